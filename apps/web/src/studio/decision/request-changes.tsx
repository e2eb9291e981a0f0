import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { FormField } from '~/form/fields.tsx';
import { Form, Submit } from '~/form/form.tsx';
import { useForm } from '~/form/use-form.ts';
import type { StoredProposal } from '~/proposals/proposal.ts';
import { useSpaceAddress } from '~/space/address.ts';
import type { ButtonProps } from '~/ui/button.tsx';
import { count } from '~/ui/count.ts';
import { Dialog } from '~/ui/dialog.tsx';
import { DialogButton } from '~/ui/dialog-button.tsx';
import { Textarea } from '~/ui/field.tsx';
import { Badge } from '~/ui/status.tsx';
import { type Comment, useComments } from '../comments/use-comments.ts';

export function RequestChanges({ proposal, ...button }: ButtonProps & { proposal: StoredProposal }): ReactNode {
  const unsent = useComments(proposal.id).data?.filter(({ sentAt }) => !sentAt) ?? [];
  return (
    <DialogButton
      icon={MessageSquareText}
      dialog={(close) => <RequestDialog proposal={proposal} unsent={unsent} onClose={close} />}
      {...button}
    >
      Request changes
      {unsent.length > 0 && (
        <Badge tone="mode" className="-mr-1 tabular-nums">
          {unsent.length}
        </Badge>
      )}
    </DialogButton>
  );
}

interface RequestDialogProps {
  readonly proposal: StoredProposal;
  readonly unsent: readonly Comment[];
  readonly onClose: () => void;
}

function RequestDialog({ proposal, unsent, onClose }: RequestDialogProps): ReactNode {
  const { id: proposalId, kind, content, conversationId } = proposal;
  const client = useTRPCClient();
  const { address, go } = useSpaceAddress();
  const commented = unsent.length > 0;
  const form = useForm({
    initial: { note: '' },
    draft: `request-changes:${proposalId}`,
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
      <Form form={form} actions={<Submit>Send to the agent</Submit>}>
        {commented && (
          <ul aria-label="Comments" className="divide-y rounded-lg border text-sm">
            {unsent.map(({ id, nodeKey, authorName, text }) => (
              <li key={id} className="wrap-anywhere px-3 py-2">
                <p className="text-muted text-xs">
                  {authorName} on{' '}
                  <span className="font-medium text-ink">
                    {content.tickets.find(({ key }) => key === nodeKey)?.title ?? 'a part that was removed'}
                  </span>
                </p>
                <p className="whitespace-pre-line">{text}</p>
              </li>
            ))}
          </ul>
        )}
        <FormField name="note" label={commented ? 'Note (optional)' : 'What should change'}>
          <Textarea required={!commented} />
        </FormField>
      </Form>
    </Dialog>
  );
}
