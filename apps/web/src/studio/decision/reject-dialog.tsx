import type { ReactNode } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import type { StoredProposal } from '~/proposals/proposal.ts';
import { Dialog } from '~/ui/dialog.tsx';
import { Textarea } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { useSeen } from './seen.tsx';

export function RejectDialog({ proposal, onClose }: { proposal: StoredProposal; onClose: () => void }): ReactNode {
  const { id: proposalId, kind, runId } = proposal;
  const client = useTRPCClient();
  const { revision, whyNot, warning } = useSeen(proposal);
  const reject = (typed: Typed): Promise<void> =>
    client.proposal.reject.mutate({ proposalId, revision, note: typed('note') }).then(onClose);
  const submit = (
    <Submit variant="danger" whyNot={whyNot}>
      {runId ? 'Drop the rest' : 'Reject'}
    </Submit>
  );
  return (
    <Dialog
      title={runId ? `Drop the rest of this ${kind}?` : `Reject this ${kind}?`}
      description={
        runId
          ? 'The run finishes what is approved, and sums it up. Nothing more can be added to it.'
          : 'Nothing is built, and it can no longer be edited or approved. To have it revised, request changes instead.'
      }
      onClose={onClose}
    >
      <Form onSubmit={reject} actions={submit}>
        <FormField name="note" label="Note (optional)">
          <Textarea maxLength={4000} />
        </FormField>
        {warning}
      </Form>
    </Dialog>
  );
}
