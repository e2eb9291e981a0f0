import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { useSpaceAddress } from '~/shared/space/address.ts';
import type { ButtonProps } from '~/shared/ui/button.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Textarea } from '~/shared/ui/field.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import type { StoredProposal } from '../../proposal.ts';
import { type Comment, useComments } from '../comments/use-comments.ts';
import { decisionDraft } from '../draft/draft-names.ts';
import { FeedbackList } from './feedback-list.tsx';
import { OutdatedNotice } from './outdated-notice.tsx';
import { whyDecided } from './use-seen-revision.ts';

/** The button with its dialog. */
export function RequestChanges({ proposal, ...button }: ButtonProps & { proposal: StoredProposal }): ReactNode {
  return (
    <DialogButton
      icon={MessageSquareText}
      dialog={(close) => <RequestChangesDialog proposal={proposal} onClose={close} />}
      {...button}
    >
      <RequestChangesLabel proposalId={proposal.id} />
    </DialogButton>
  );
}

export function RequestChangesLabel({ proposalId }: { proposalId: string }): ReactNode {
  const unsent = useUnsentComments(proposalId);
  return (
    <>
      Request changes
      {unsent.length > 0 && (
        <Badge tone="mode" className="-mr-1 tabular-nums">
          {unsent.length}
        </Badge>
      )}
    </>
  );
}

function useUnsentComments(proposalId: string): Comment[] {
  return useComments(proposalId).data?.filter(({ sentAt }) => !sentAt) ?? [];
}

interface RequestChangesDialogProps {
  readonly proposal: StoredProposal;
  readonly onClose: () => void;
}

export function RequestChangesDialog({ proposal, onClose }: RequestChangesDialogProps): ReactNode {
  const { id: proposalId, kind, content, conversationId } = proposal;
  const client = useTRPCClient();
  const { address, go } = useSpaceAddress();
  const whyNot = whyDecided(proposal);
  const unsent = useUnsentComments(proposalId);
  const commented = unsent.length > 0;
  const form = useForm({
    initial: { note: '' },
    draft: decisionDraft(proposalId, 'request-changes'),
    async onSubmit({ values }) {
      await client.proposal.requestChanges.mutate({ proposalId, ...values });
      if (address.conversation !== conversationId) go({ conversation: conversationId });
      onClose();
    },
  });

  return (
    <Dialog
      title="Request changes"
      description={`The agent gets ${commented ? `${count(unsent.length, 'comment')} and ` : ''}your note as one message, and revises the ${kind}.`}
      onClose={onClose}
    >
      <Form form={form} actions={<Submit whyNot={whyNot}>Send to the agent</Submit>}>
        {commented && <FeedbackList label="Comments" content={content} items={unsent} />}
        <FormField name="note" label={commented ? 'Note (optional)' : 'What should change'}>
          <Textarea required={!commented} />
        </FormField>
        <OutdatedNotice whyNot={whyNot} />
      </Form>
    </Dialog>
  );
}
