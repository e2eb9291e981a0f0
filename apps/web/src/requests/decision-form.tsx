import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { Button } from '~/ui/button.tsx';
import { Input } from '~/ui/field.tsx';
import type { OpenRequest } from './request-frame.tsx';

export interface Choice {
  readonly label: string;
  readonly decision: 'grant' | 'reject';
  readonly remember?: true | 'run';
}

/** No HTML form, so that Enter in the note decides nothing. */
export function DecisionForm({ request, choices }: { request: OpenRequest; choices: readonly Choice[] }): ReactNode {
  const [note, setNote] = useState('');
  const decide = useMutation(useTRPC().approval.decide.mutationOptions());
  const sent = decide.isPending || decide.isSuccess ? decide.variables : undefined;
  return (
    <>
      <Input
        aria-label="Note"
        placeholder={`Note for ${request.agentName} (optional)`}
        className="h-8"
        disabled={Boolean(request.cannotAnswer)}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <div className="flex flex-wrap gap-2">
        {choices.map(({ label, decision, remember }, at) => (
          <Button
            key={label}
            variant={at === 0 ? 'primary' : 'secondary'}
            className="max-sm:grow"
            busy={sent?.decision === decision && sent.remember === remember}
            whyNot={request.cannotAnswer ?? (sent && 'Your decision is on its way.')}
            // In the inbox the next card moves up, and must not get the second half of a double click.
            onClick={({ detail }) => detail < 2 && decide.mutate({ approvalId: request.id, decision, remember, note })}
          >
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
