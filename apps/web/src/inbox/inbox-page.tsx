'use client';

import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWhyNot } from '~/client/workspace.ts';
import { useListKeys } from '~/shell/list-keys.ts';
import { Page } from '~/shell/page.tsx';
import { itemsOf, Paged, type PagedQuery } from '~/ui/paged.tsx';
import { Empty, Loading } from '~/ui/states.tsx';
import { ProposalItem, RequestItem, RunItem } from './items.tsx';
import { ReviewItem } from './review-item.tsx';
import { useInbox } from './use-inbox.ts';

/** What holds up an agent comes first, then what holds up a run, then what has yet to start or to be published. */
export function InboxPage(): ReactNode {
  const listKeys = useListKeys();
  const whyNot = useWhyNot('answerOwnQuestion');
  const { requests, runs, proposals, reviews, count } = useInbox();
  const lists = [requests, runs, proposals, reviews].filter((list) => list !== undefined);

  if (lists.some(({ isPending }) => isPending)) {
    return (
      <Page title="Inbox">
        <Loading />
      </Page>
    );
  }
  return (
    <Page title="Inbox">
      {!count && lists.every(({ data }) => data) ? (
        <Empty icon={Inbox} title="Nothing waits for you">
          {whyNot ?? 'When an agent has a question or needs your approval, you can answer it here.'}
        </Empty>
      ) : (
        <div ref={listKeys} className="grid grid-cols-1 gap-9">
          <Group title="Waiting for you" query={requests} item={(each) => <RequestItem request={each} />} />
          <Group title="Paused runs" query={runs} item={(each) => <RunItem run={each} />} />
          <Group title="Plans to decide" query={proposals} item={(each) => <ProposalItem proposal={each} />} />
          <Group title="Reviews" query={reviews} item={(each) => <ReviewItem review={each} />} />
        </div>
      )}
    </Page>
  );
}

interface GroupProps<Item> {
  readonly title: string;
  readonly query: PagedQuery<Item> | undefined;
  readonly item: (item: Item) => ReactNode;
}

function Group<Item extends { id: string }>({ title, query, item }: GroupProps<Item>): ReactNode {
  if (!query || itemsOf(query)?.length === 0) return null;
  return (
    <section>
      <h2 className="mb-3 font-medium text-muted text-xs">{title}</h2>
      <Paged query={query}>
        {(items) => (
          <ul aria-label={title} className="grid grid-cols-1 gap-4">
            {items.map((each) => (
              <li
                key={each.id}
                data-row
                tabIndex={-1}
                className="scroll-my-6 rounded-xl focus-visible:outline-offset-4"
              >
                {item(each)}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}
