import { outcomeLabels } from '@detent/verdicts';
import { useMutation } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Outputs, useTRPCClient } from '~/shared/client/trpc.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { OutcomeBadge } from '../badges.tsx';
import type { Verdict } from './verdict.ts';

/** The outcome and its rule, which anyone who doubts them can replay. */
export function Ruling({ verdict }: { verdict: Verdict }): ReactNode {
  const client = useTRPCClient();
  const { data, isPending, mutate } = useMutation({
    mutationFn: () => client.verdict.replay.query({ verdictId: verdict.id }),
  });
  return (
    <div className="grid grid-cols-1 gap-3 rounded-lg border p-4">
      <div className="flex flex-wrap items-center gap-3">
        <div className="min-w-0 flex-1 basis-64">
          <p className="mb-1.5 text-muted text-xs">The rule that decided</p>
          <p className="flex items-start gap-2.5 font-medium leading-5">
            <OutcomeBadge outcome={verdict.outcome} />
            {verdict.rule}
          </p>
        </div>
        <Button
          icon={RotateCw}
          hint="Judges the stored findings and evidence again. No model is asked, and nothing changes."
          busy={isPending}
          onClick={() => mutate()}
        >
          Replay
        </Button>
      </div>
      {data && <Callout tone={data.matches ? 'good' : 'bad'}>{describe(data, verdict)}</Callout>}
    </div>
  );
}

function describe({ matches, judgement: { outcome, rule } }: Outputs['verdict']['replay'], stored: Verdict): string {
  const given = outcomeLabels[outcome];
  if (matches) return `The stored inputs give the same verdict: ${given}.`;
  const difference =
    outcome === stored.outcome
      ? `The stored inputs still give ${given}, but a finding or an axis now counts differently.`
      : `The stored inputs give ${given}, but the record says ${outcomeLabels[stored.outcome]}.`;
  return `${difference} ${rule}\nEither the record was altered, or Detent’s rules have changed since.`;
}
