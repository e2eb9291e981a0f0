import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '~/shared/ui/button.tsx';
import { ModeBadge } from '~/shared/ui/mode.tsx';
import { useStartTour } from './use-start-tour.ts';

const modes = ['plan', 'review', 'chat', 'orchestrate'] as const;

/** For an admin whose workspace has no model yet. */
export function TourOffer(): ReactNode {
  const start = useStartTour();
  return (
    <section
      aria-label="Tour"
      className="mt-6 flex flex-wrap items-center gap-x-6 gap-y-4 rounded-xl border bg-sunken p-4 sm:p-5"
    >
      <div className="min-w-0 flex-1 basis-72">
        <h3 className="font-medium">No key at hand? See it work first.</h3>
        <p className="mt-0.5 text-muted text-sm">
          A scripted model takes a sample project through all four modes, in about three minutes.
        </p>
        <div className="mt-3 flex flex-wrap gap-1.5">
          {modes.map((mode) => (
            <ModeBadge key={mode} mode={mode} />
          ))}
        </div>
      </div>
      <Button variant="primary" size="lg" icon={Play} busy={start.isPending} onClick={() => start.mutate()}>
        Take the tour
      </Button>
    </section>
  );
}
