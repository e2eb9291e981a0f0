'use client';

import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardStateKey, useShownRequests } from '~/features/conversation/requests/use-shown-requests.ts';
import { type InboxItem, useInbox } from '~/features/inbox/use-inbox.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { Page } from '~/shared/layout/page.tsx';
import { ClickGuardedCard, ClickGuardedList } from '~/shared/ui/click-guard.tsx';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { itemsOf, Paged } from '~/shared/ui/paged.tsx';
import { Empty } from '~/shared/ui/states.tsx';
import { DisputeItem } from './dispute-item.tsx';
import { ProposalItem, RequestItem, RunItem } from './items.tsx';
import { ReviewItem } from './review-item.tsx';

export function InboxPage(): ReactNode {
  const listKeys = useListKeys();
  const whyNot = useWhyNot('answerOwnQuestion');
  const { query } = useInbox();
  const items = itemsOf(query) ?? [];
  const others = items.filter((item) => item.section !== 'requests');
  const cards = useShownRequests({
    open: items.filter((item) => item.section === 'requests'),
    // Requests come first, so all of them are here once anything else is.
    isComplete: query.isSuccess && (!query.hasNextPage || others.length > 0),
  });
  const groups = (
    <div ref={listKeys} className="grid grid-cols-1 gap-9">
      <Group title="Waiting for you" items={cards} item={(each) => <RequestItem request={each} />} />
      {Object.entries(titles).map(([section, title]) => (
        <Group key={section} title={title} items={others.filter((item) => item.section === section)} item={cardOf} />
      ))}
    </div>
  );
  const nothing = (
    <Empty icon={Inbox} title="Nothing waits for you">
      {whyNot ?? 'When an agent has a question or needs your approval, you can answer it here.'}
    </Empty>
  );
  return (
    <Page title="Inbox">
      <ClickGuardedList ids={[...cards.map(cardStateKey), ...others.map(({ id }) => id)]}>
        <Paged query={query} empty={cards.length > 0 ? groups : nothing}>
          {() => groups}
        </Paged>
      </ClickGuardedList>
    </Page>
  );
}

const titles = {
  runs: 'Paused and failed runs',
  proposals: 'Plans to decide',
  disputes: 'Disputed findings',
  reviews: 'Reviews',
};

function cardOf(item: InboxItem<keyof typeof titles>): ReactNode {
  if (item.section === 'proposals') return <ProposalItem proposal={item} />;
  return (
    <ClickGuardedCard>
      {item.section === 'runs' && <RunItem run={item} />}
      {item.section === 'disputes' && <DisputeItem finding={item} />}
      {item.section === 'reviews' && <ReviewItem review={item} />}
    </ClickGuardedCard>
  );
}

interface GroupProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly item: (item: Item) => ReactNode;
}

function Group<Item extends { id: string }>({ title, items, item }: GroupProps<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <section>
      <h2 className="mb-3 font-medium text-muted text-xs">{title}</h2>
      <ul aria-label={title} className="grid grid-cols-1 gap-4">
        {items.map((each) => (
          <li key={each.id} data-row tabIndex={-1} className="scroll-my-6 rounded-xl focus-visible:outline-offset-4">
            {item(each)}
          </li>
        ))}
      </ul>
    </section>
  );
}
