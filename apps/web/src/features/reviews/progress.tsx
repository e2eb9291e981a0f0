import { useMutation } from '@tanstack/react-query';
import { LoaderCircle, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNotHere } from '~/shared/space/space.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Meter } from '~/shared/ui/meter.tsx';
import { currentRound, type ReviewProps } from './review.ts';

export function Progress({ space, review }: ReviewProps): ReactNode {
  const stop = useMutation(useTRPC().review.stop.mutationOptions());
  const whyNot = useWhyNotHere(space, 'openReview');
  const steps = currentRound(review)?.steps ?? [];
  const active = steps.filter(({ status }) => status === 'running');
  const done = steps.filter(({ status }) => status !== 'running' && status !== 'pending').length;
  return (
    <div className="grid grid-cols-1 gap-2.5 p-3">
      <div className="flex items-center gap-2 text-sm">
        <LoaderCircle aria-hidden className="size-4 shrink-0 animate-spin text-mode" />
        <p role="status" className="shrink-0 font-semibold">
          Reviewing
        </p>
        <p className="min-w-0 flex-1 truncate text-muted">
          {steps.length > 0
            ? [`${done} of ${steps.length} steps done`, ...active.map(({ title }) => title)].join(' · ')
            : 'Reading the change'}
        </p>
        <Button
          size="sm"
          icon={Square}
          busy={stop.isPending}
          whyNot={whyNot}
          hint="Ends the round, with a verdict on the evidence so far"
          onClick={() => stop.mutate({ spaceId: space.id })}
        >
          Stop
        </Button>
      </div>
      <Meter label="Steps done" tone="mode" value={done} max={steps.length} />
    </div>
  );
}
