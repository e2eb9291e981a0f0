import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ChevronDown, CornerDownRight, MessageSquare, MessagesSquare, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { Button } from '~/ui/button.tsx';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '~/ui/menu.tsx';
import { useSpaceAddress } from './address.ts';
import { type Space, useWhyNotHere } from './space.ts';
import { isNarrow } from './split.tsx';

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
            {titleOf(current)}
          </>
        ) : (
          'Conversations'
        )}
      </span>
      <ChevronDown aria-hidden className="@max-xl:hidden size-3" />
    </Button>
  );

  return (
    <Menu trigger={trigger} align="end">
      {withThreads(space.conversations, null).map((conversation) => (
        <MenuChoice
          key={conversation.id}
          icon={conversation.parentId ? CornerDownRight : MessageSquare}
          description={activityOf(space, conversation)}
          checked={conversation.id === conversationId}
          onSelect={() => open(conversation.id)}
        >
          {titleOf(conversation)}
        </MenuChoice>
      ))}
      <MenuSeparator />
      <MenuItem icon={Plus} whyNot={whyNot} onSelect={() => create.mutate({ spaceId: space.id })}>
        New conversation
      </MenuItem>
    </Menu>
  );
}

/** Each conversation, followed by the threads that hang off it. */
function withThreads(all: readonly Listed[], parentId: string | null): Listed[] {
  return all.filter((one) => one.parentId === parentId).flatMap((one) => [one, ...withThreads(all, one.id)]);
}

function titleOf({ title, parentId }: Listed): string {
  return title ?? (parentId ? 'Empty thread' : 'Empty conversation');
}

function activityOf({ turns }: Space, { id }: Listed): string | undefined {
  const turn = turns.find(({ conversationId }) => conversationId === id);
  return turn && (turn.status === 'waiting' || turn.held ? 'Waiting for an answer' : 'Working');
}
