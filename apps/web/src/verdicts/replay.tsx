import { outcomeLabels } from '@detent/verdicts';
import { useMutation } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Outputs, useTRPCClient } from '~/client/trpc.ts';
import { Section } from '~/settings/section.tsx';
import { Button } from '~/ui/button.tsx';
import { Callout } from '~/ui/status.tsx';
import type { Verdict } from './verdict.ts';

export function Replay({ verdict }: { verdict: Verdict }): ReactNode {
  const client = useTRPCClient();
  const { data, isPending, mutate } = useMutation({
    mutationFn: () => client.verdict.replay.query({ verdictId: verdict.id }),
  });
  return (
    <Section
      title="Check the record"
      description="Judges the stored findings and evidence again. No model is asked, and nothing changes."
      action={
        <Button icon={RotateCw} busy={isPending} onClick={() => mutate()}>
          Replay
        </Button>
      }
    >
      {data && <Callout tone={data.matches ? 'good' : 'bad'}>{describe(data, verdict)}</Callout>}
    </Section>
  );
}

function describe({ matches, judgement: { outcome, rule } }: Outputs['verdict']['replay'], stored: Verdict): string {
  const given = outcomeLabels[outcome];
  if (matches) return `The stored inputs give the same verdict: ${given}. ${rule}`;
  const difference =
    outcome === stored.outcome
      ? `The stored inputs still give ${given}, but a finding or an axis now counts differently.`
      : `The stored inputs give ${given}, but the record says ${outcomeLabels[stored.outcome]}.`;
  return `${difference} ${rule}\nEither the record was altered, or Detent’s rules have changed since.`;
}
