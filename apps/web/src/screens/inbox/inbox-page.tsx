'use client';

import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardStateKey, useShownRequests } from '~/features/conversation/requests/use-shown-requests.ts';
import { useInbox } from '~/features/inbox/use-inbox.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { Page } from '~/shared/layout/page.tsx';
import { ClickGuardedCard, ClickGuardedList } from '~/shared/ui/click-guard.tsx';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { itemsOf, Paged, type PagedQuery } from '~/shared/ui/paged.tsx';
import { Empty, Loading } from '~/shared/ui/states.tsx';
import { DisputeItem } from './dispute-item.tsx';
import { ProposalItem, RequestItem, RunItem } from './items.tsx';
import { ReviewItem } from './review-item.tsx';

/** What holds up an agent comes first, then what holds up a run, then what has yet to start or to be published. */
export function InboxPage(): ReactNode {
  const listKeys = useListKeys();
  const whyNot = useWhyNot('answerOwnQuestion');
  const { requests, runs, proposals, disputes, reviews, count } = useInbox();
  const lists = [requests, runs, proposals, disputes, reviews].filter((list) => list !== undefined);
  const cards = useShownRequests({
    open: itemsOf(requests) ?? [],
    isComplete: requests.isSuccess && !requests.hasNextPage,
  });
  const others: (PagedQuery<{ id: string }> | undefined)[] = [runs, proposals, disputes, reviews];
  const places = [
    ...cards.map(cardStateKey),
    ...others.flatMap((list) => (list && itemsOf(list)) ?? []).map(({ id }) => id),
  ];

  if (lists.some(({ isPending }) => isPending)) {
    return (
      <Page title="Inbox">
        <Loading />
      </Page>
    );
  }
  return (
    <Page title="Inbox">
      <ClickGuardedList ids={places}>
        {!count && cards.length === 0 && lists.every(({ data }) => data) ? (
          <Empty icon={Inbox} title="Nothing waits for you">
            {whyNot ?? 'When an agent has a question or needs your approval, you can answer it here.'}
          </Empty>
        ) : (
          <div ref={listKeys} className="grid grid-cols-1 gap-9">
            <Group
              title="Waiting for you"
              query={requests}
              items={cards}
              item={(each) => <RequestItem request={each} />}
            />
            <Group
              title="Paused and failed runs"
              query={runs}
              items={runs && itemsOf(runs)}
              item={(each) => (
                <ClickGuardedCard>
                  <RunItem run={each} />
                </ClickGuardedCard>
              )}
            />
            <Group
              title="Plans to decide"
              query={proposals}
              items={proposals && itemsOf(proposals)}
              item={(each) => <ProposalItem proposal={each} />}
            />
            <Group
              title="Disputed findings"
              query={disputes}
              items={disputes && itemsOf(disputes)}
              item={(each) => (
                <ClickGuardedCard>
                  <DisputeItem finding={each} />
                </ClickGuardedCard>
              )}
            />
            <Group
              title="Reviews"
              query={reviews}
              items={reviews && itemsOf(reviews)}
              item={(each) => (
                <ClickGuardedCard>
                  <ReviewItem review={each} />
                </ClickGuardedCard>
              )}
            />
          </div>
        )}
      </ClickGuardedList>
    </Page>
  );
}

interface GroupProps<Item> {
  readonly title: string;
  readonly query: PagedQuery<unknown> | undefined;
  readonly items: readonly Item[] | undefined;
  readonly item: (item: Item) => ReactNode;
}

function Group<Item extends { id: string }>({ title, query, items, item }: GroupProps<Item>): ReactNode {
  if (!query || (query.data && items?.length === 0)) return null;
  const list = (
    <ul aria-label={title} className="grid grid-cols-1 gap-4">
      {items?.map((each) => (
        <li key={each.id} data-row tabIndex={-1} className="scroll-my-6 rounded-xl focus-visible:outline-offset-4">
          {item(each)}
        </li>
      ))}
    </ul>
  );
  return (
    <section>
      <h2 className="mb-3 font-medium text-muted text-xs">{title}</h2>
      <Paged query={query} empty={list}>
        {() => list}
      </Paged>
    </section>
  );
}
