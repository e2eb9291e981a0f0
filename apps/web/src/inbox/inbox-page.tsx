'use client';

import { ArrowUpRight, Inbox } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { RequestCard } from '~/requests/request-card.tsx';
import { useListKeys } from '~/shell/list-keys.ts';
import { Page } from '~/shell/page.tsx';
import { Paged } from '~/ui/paged.tsx';
import { Empty } from '~/ui/states.tsx';
import { type InboxItem, useInbox } from './use-inbox.ts';

export function InboxPage(): ReactNode {
  const listKeys = useListKeys();
  const empty = (
    <Empty icon={Inbox} title="Nothing waits for you">
      {useWhyNot('answerOwnQuestion') ?? 'When an agent has a question or needs your approval, you can answer it here.'}
    </Empty>
  );
  return (
    <Page title="Inbox">
      <Paged query={useInbox()} empty={empty}>
        {(items) => (
          <ul ref={listKeys} aria-label="Waiting for you" className="grid grid-cols-1 gap-7">
            {items.map((item) => (
              <Item key={item.id} item={item} />
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}

function Item({ item }: { item: InboxItem }): ReactNode {
  const { workspaceId, user } = useWorkspace();
  const asker = item.startedBy.id === user.id ? item.agentName : `${item.agentName}, for ${item.startedBy.name}`;
  return (
    <li data-row tabIndex={-1} className="scroll-my-6 rounded-lg focus-visible:outline-offset-8">
      <div className="mb-2 flex items-center gap-2 text-sm">
        <Link
          href={paths.space(workspaceId, item.spaceId, { conversation: item.conversationId })}
          className="flex min-w-0 items-center gap-1 rounded font-medium hover:underline"
        >
          <span className="truncate">{item.spaceName}</span>
          <ArrowUpRight aria-hidden className="size-3.5 shrink-0 text-muted" />
        </Link>
        <span className="min-w-14 flex-1 truncate text-muted">{asker}</span>
      </div>
      <RequestCard request={item} />
    </li>
  );
}
