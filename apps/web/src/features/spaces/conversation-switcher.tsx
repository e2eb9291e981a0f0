import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Bot, ChevronDown, CornerDownRight, type LucideIcon, MessageSquare, MessagesSquare, Plus } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { isNarrow } from '~/shared/layout/split.tsx';
import { useSpaceAddress } from '~/shared/space/address.ts';
import { type Space, useWhyNotHere } from '~/shared/space/space.ts';
import { Button } from '~/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '~/shared/ui/menu.tsx';

type Listed = Space['conversations'][number];

export function ConversationSwitcher({ space, conversationId }: { space: Space; conversationId: string }): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const { go } = useSpaceAddress();
  const open = (conversation: string): void => go(isNarrow() ? { conversation, tab: undefined } : { conversation });
  const whyNot = useWhyNotHere(space, 'talk');
  const create = useMutation(
    trpc.conversation.create.mutationOptions({
      async onSuccess({ id }) {
        await queryClient.invalidateQueries(trpc.space.get.queryFilter({ spaceId: space.id }));
        open(id);
      },
    }),
  );
  const current = space.conversations.find(({ id }) => id === conversationId);

  const trigger = (
    <Button variant="ghost" size="sm" icon={MessagesSquare} busy={create.isPending} className="@max-xl:px-2">
      <span className="@max-xl:sr-only max-w-44 truncate">
        {current && space.conversations.length > 1 ? (
          <>
            <span className="sr-only">Conversations: </span>
            {titleOf(space, current)}
          </>
        ) : (
          'Conversations'
        )}
      </span>
      <ChevronDown aria-hidden className="@max-xl:hidden size-3" />
    </Button>
  );

  const roots = space.conversations.filter(({ parentId }) => !parentId);
  const rounds = new Set(roots.flatMap(({ reviewer }) => reviewer?.round ?? []).toReversed());
  const choices = (round?: number): ReactNode =>
    roots
      .filter(({ reviewer }) => reviewer?.round === round)
      .flatMap((root) => withThreads(space.conversations, root))
      .map((conversation) => (
        <MenuChoice
          key={conversation.id}
          icon={iconOf(conversation)}
          description={activityOf(space, conversation)}
          checked={conversation.id === conversationId}
          onSelect={() => open(conversation.id)}
        >
          {titleOf(space, conversation)}
        </MenuChoice>
      ));

  // People's own conversations come first, because a large review has dozens of reviewers' in each round.
  return (
    <Menu trigger={trigger} align="end">
      {choices()}
      <MenuSeparator />
      <MenuItem icon={Plus} whyNot={whyNot} onSelect={() => create.mutate({ spaceId: space.id })}>
        New conversation
      </MenuItem>
      {[...rounds].map((round) => (
        <Fragment key={round}>
          <MenuSeparator />
          <p className="px-2 py-1 font-medium text-muted text-xs">Reviewers of round {round}</p>
          {choices(round)}
        </Fragment>
      ))}
    </Menu>
  );
}

/** A conversation, followed by the threads that hang off it. */
function withThreads(all: readonly Listed[], root: Listed): Listed[] {
  return [root, ...all.filter(({ parentId }) => parentId === root.id).flatMap((thread) => withThreads(all, thread))];
}

function iconOf({ parentId, reviewer }: Listed): LucideIcon {
  if (parentId) return CornerDownRight;
  return reviewer ? Bot : MessageSquare;
}

function titleOf({ hasReview, conversationId }: Space, { id, title, parentId }: Listed): string {
  if (hasReview && id === conversationId) return 'Discussion';
  return title ?? (parentId ? 'Empty thread' : 'Empty conversation');
}

function activityOf({ turns }: Space, { id }: Listed): string | undefined {
  const turn = turns.find(({ conversationId }) => conversationId === id);
  if (turn?.waitingOn === 'run') return 'Paused with its run';
  return turn && (turn.waitingOn === 'person' || turn.held ? 'Waiting for an answer' : 'Working');
}
