import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo } from 'react';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Control } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { type FormState, useForm } from '~/shared/form/use-form.ts';
import { Avatar } from '~/shared/ui/avatar.tsx';
import { IconButton } from '~/shared/ui/button.tsx';
import { Textarea } from '~/shared/ui/field.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { Time } from '~/shared/ui/time.tsx';
import type { StoredProposal } from '../../proposal.ts';
import { whyDecided } from '../decision/use-seen-revision.ts';
import { commentDraft } from '../draft/draft-names.ts';
import { type Comment, useComments } from './use-comments.ts';

interface NodeCommentsProps {
  readonly proposal: StoredProposal;
  readonly nodeKey: string;
}

/** How many comments each node has that the agent has yet to see. */
export function useCommentCounts(proposalId: string): ReadonlyMap<string, number> {
  const { data: comments } = useComments(proposalId);
  return useMemo(() => {
    const counts = new Map<string, number>();
    for (const { nodeKey, sentAt } of comments ?? []) {
      if (!sentAt) counts.set(nodeKey, (counts.get(nodeKey) ?? 0) + 1);
    }
    return counts;
  }, [comments]);
}

export function NodeComments({ proposal, nodeKey }: NodeCommentsProps): ReactNode {
  const query = useComments(proposal.id);
  const own = query.data?.filter((comment) => comment.nodeKey === nodeKey) ?? [];
  const client = useTRPCClient();
  const form = useForm({
    initial: { text: '' },
    draft: commentDraft(proposal.id, nodeKey),
    onSubmit: ({ values }) => client.proposal.comment.mutate({ proposalId: proposal.id, nodeKey, ...values }),
  });
  // Someone may decide the proposal while a comment is being typed.
  const hasField = proposal.undecided || form.values.text !== '';
  if (!hasField && own.length === 0) return null;
  return (
    <section aria-label="Comments" className="grid grid-cols-1 gap-3">
      <h3 className="font-medium text-sm">Comments</h3>
      <Loaded query={query}>
        {() => (
          <ul className="grid grid-cols-1 gap-3 empty:hidden">
            {own.map((comment) => (
              <CommentRow key={comment.id} comment={comment} />
            ))}
          </ul>
        )}
      </Loaded>
      {hasField && <NewComment proposal={proposal} nodeKey={nodeKey} form={form} />}
    </section>
  );
}

function CommentRow({ comment: { id, userId, authorName, text, createdAt, sentAt } }: { comment: Comment }): ReactNode {
  const isOwn = useWorkspace().user.id === userId;
  const whyNot = useWhyNot('editPlan');
  const remove = useMutation(useTRPC().proposal.removeComment.mutationOptions());
  return (
    <li>
      <div className="flex h-7 items-center gap-2">
        <Avatar name={authorName} />
        <span className="truncate font-medium text-sm">{authorName}</span>
        <Time at={createdAt} />
        {sentAt && <Badge className="ml-auto">Sent</Badge>}
        {!sentAt && isOwn && (
          <span className="ml-auto flex">
            <IconButton
              icon={Trash2}
              label="Remove comment"
              busy={remove.isPending}
              whyNot={whyNot}
              onClick={() => remove.mutate({ commentId: id })}
            />
          </span>
        )}
      </div>
      <p className="wrap-anywhere whitespace-pre-line pl-8 text-sm">{text}</p>
    </li>
  );
}

function NewComment({ proposal, nodeKey, form }: NodeCommentsProps & { form: FormState<{ text: string }> }): ReactNode {
  const isSaved = proposal.content.tickets.some(({ key }) => key === nodeKey);
  const whyNot = useWhyNot('editPlan') ?? (isSaved ? undefined : 'Save your edits first.');
  const obstacle = whyNot ?? whyDecided(proposal);
  const cannotAdd = obstacle ?? (!form.values.text.trim() && 'Write a comment first.');

  function submitOnEnter({ key, metaKey, ctrlKey }: KeyboardEvent): void {
    if (key === 'Enter' && (metaKey || ctrlKey) && !cannotAdd) void form.submit();
  }

  const actions = (
    <>
      <p className="flex-1 text-muted text-xs">{obstacle ?? 'The agent gets it with Request changes.'}</p>
      <Submit size="sm" variant="secondary" whyNot={cannotAdd}>
        Comment
      </Submit>
    </>
  );
  return (
    <Form form={form} actions={actions} className="gap-1">
      <Control name="text">
        <Textarea
          aria-label="New comment"
          placeholder="What should change here?"
          maxLength={4000}
          className="min-h-14"
          disabled={whyNot !== undefined}
          onKeyDown={submitOnEnter}
        />
      </Control>
    </Form>
  );
}
