import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Textarea } from '~/shared/ui/field.tsx';
import type { StoredProposal } from '../../proposal.ts';
import { decisionDraft } from '../draft/draft-names.ts';
import { OutdatedNotice } from './outdated-notice.tsx';
import { useSeenRevision } from './use-seen-revision.ts';

export function RejectDialog({ proposal, onClose }: { proposal: StoredProposal; onClose: () => void }): ReactNode {
  // As it was on opening: a run that someone starts meanwhile must not turn this into another question.
  const [{ id: proposalId, kind, runId }] = useState(proposal);
  const client = useTRPCClient();
  const { revision, whyNot } = useSeenRevision(proposal);
  const form = useForm({
    initial: { note: '' },
    draft: decisionDraft(proposalId, 'reject'),
    onSubmit: ({ values }) => client.proposal.reject.mutate({ proposalId, revision, ...values }).then(onClose),
  });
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
      <Form form={form} actions={submit}>
        <FormField name="note" label="Note (optional)">
          <Textarea maxLength={4000} />
        </FormField>
        <OutdatedNotice whyNot={whyNot} />
      </Form>
    </Dialog>
  );
}
