import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { AnswerButton, AnswerForm, useAnswerForm } from './answer-form.tsx';
import type { ShownRequest } from './use-shown-requests.ts';

export interface Choice {
  readonly label: string;
  readonly decision: 'grant' | 'reject';
  readonly remember?: 'space' | 'run' | 'repository';
}

export function DecisionForm({ request, choices }: { request: ShownRequest; choices: readonly Choice[] }): ReactNode {
  const client = useTRPCClient();
  const form = useAnswerForm(request, async (note, label) => {
    const choice = choices.find((each) => each.label === label);
    if (!choice) throw new Error('Decide with one of the buttons.');
    await client.approval.decide.mutate({
      approvalId: request.id,
      decision: choice.decision,
      remember: choice.remember,
      note,
    });
  });
  return (
    <AnswerForm request={request} form={form} label="Note" placeholder={`Note for ${request.agentName} (optional)`}>
      <div className="flex flex-wrap gap-2">
        {choices.map(({ label }, at) => (
          <AnswerButton
            key={label}
            request={request}
            form={form}
            intent={label}
            variant={at === 0 ? 'primary' : 'secondary'}
            className="max-sm:grow"
          >
            {label}
          </AnswerButton>
        ))}
      </div>
    </AnswerForm>
  );
}
