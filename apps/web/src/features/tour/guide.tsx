import { useQuery } from '@tanstack/react-query';
import { RotateCcw, X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Confirm } from '~/shared/form/confirm.tsx';
import { IconButton } from '~/shared/ui/button.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { asking, moments } from './moments.ts';
import { NextStep } from './next-step.tsx';
import { Stepper } from './stepper.tsx';
import { useStartTour } from './use-start-tour.ts';

/** Stands above every page of a tour. */
export function TourGuide({ homeId }: { homeId: string }): ReactNode {
  const { workspaceId } = useWorkspace();
  const router = useRouter();
  const startOver = useStartTour();
  const { data: progress, error } = useQuery(useTRPC().tour.get.queryOptions({ workspaceId }));
  const words = progress && (progress.asks ? asking : moments[progress.moment]);

  function leave(): void {
    router.push(paths.workspace(homeId));
    toast('The tour keeps your place. The workspace menu leads back to it.');
  }

  return (
    <section aria-label="Tour" className="@container shrink-0 border-b bg-sunken px-3 pt-1.5 pb-2.5 md:px-5">
      <div className="flex items-center gap-1">
        <Stepper done={progress ? moments[progress.moment].done : -1} />
        <Badge className="mr-1 ml-auto">
          Scripted<span className="@max-sm:sr-only"> model</span>
        </Badge>
        <DialogButton
          icon={RotateCcw}
          label="Start the tour over"
          dialog={(close) => (
            <Confirm title="Start over?" verb="Start over" onConfirm={() => startOver.mutateAsync()} onClose={close}>
              You get a fresh copy of the sample project, and this one is closed. Your own workspace is not touched.
            </Confirm>
          )}
        />
        <IconButton icon={X} label="Leave the tour" onClick={leave} />
      </div>
      <div className="flex min-h-10 gap-x-6 gap-y-2 @max-2xl:flex-col @2xl:items-center">
        <p aria-live="polite" className="min-w-0 flex-1 text-sm">
          <strong className="font-semibold @2xl:block">{words?.title}</strong>{' '}
          <span className="text-muted">{words?.text ?? error?.message}</span>
        </p>
        <div className="flex shrink-0 flex-wrap gap-2 empty:hidden">
          {progress && <NextStep progress={progress} homeId={homeId} />}
        </div>
      </div>
    </section>
  );
}
