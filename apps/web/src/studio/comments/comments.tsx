import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import type { StoredProposal } from '~/proposals/proposal.ts';
import { Avatar } from '~/ui/avatar.tsx';
import { IconButton } from '~/ui/button.tsx';
import { Textarea } from '~/ui/field.tsx';
import { Form, Submit } from '~/ui/form.tsx';
import { Loaded } from '~/ui/states.tsx';
import { Badge } from '~/ui/status.tsx';
import { Time } from '~/ui/time.tsx';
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
  if (!proposal.undecided && own.length === 0) return null;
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
      {proposal.undecided && <NewComment key={nodeKey} proposal={proposal} nodeKey={nodeKey} />}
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

function NewComment({ proposal, nodeKey }: NodeCommentsProps): ReactNode {
  const client = useTRPCClient();
  // What was typed outlasts a look at another node, and a reload.
  const storageKey = `plan-comment:${useWorkspace().user.id}:${proposal.id}:${nodeKey}`;
  const [text, setText] = useState(() => sessionStorage.getItem(storageKey) ?? '');
  useEffect(
    () => (text ? sessionStorage.setItem(storageKey, text) : sessionStorage.removeItem(storageKey)),
    [storageKey, text],
  );
  const field = useRef<HTMLTextAreaElement>(null);
  const isSaved = proposal.content.tickets.some(({ key }) => key === nodeKey);
  const whyNot = useWhyNot('editPlan') ?? (isSaved ? undefined : 'Save your edits first.');
  const cannotAdd = whyNot ?? (!text.trim() && 'Write a comment first.');

  async function add(): Promise<void> {
    await client.proposal.comment.mutate({ proposalId: proposal.id, nodeKey, text });
    // The field may have left the page by now.
    if (sessionStorage.getItem(storageKey) === text) sessionStorage.removeItem(storageKey);
    setText((now) => (now === text ? '' : now));
  }
  function submitOnEnter({ key, metaKey, ctrlKey }: KeyboardEvent): void {
    if (key === 'Enter' && (metaKey || ctrlKey) && !cannotAdd) field.current?.form?.requestSubmit();
  }

  const actions = (
    <>
      <p className="flex-1 text-muted text-xs">{whyNot ?? 'The agent gets it with Request changes.'}</p>
      <Submit size="sm" variant="secondary" whyNot={cannotAdd}>
        Comment
      </Submit>
    </>
  );
  return (
    <Form onSubmit={add} actions={actions} className="gap-1">
      <Textarea
        ref={field}
        aria-label="New comment"
        placeholder="What should change here?"
        maxLength={4000}
        className="min-h-14"
        disabled={whyNot !== undefined}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={submitOnEnter}
      />
    </Form>
  );
}
