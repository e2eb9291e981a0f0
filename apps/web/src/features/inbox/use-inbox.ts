import { useInfiniteQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { byCursor, itemsOf, type PagedQuery } from '~/shared/ui/paged.tsx';

export type WaitingProposal = Outputs['inbox']['proposals']['items'][number];
export type DisputedFinding = Outputs['inbox']['disputes']['items'][number];
export type WaitingRun = Outputs['inbox']['runs']['items'][number];

interface Inbox {
  readonly requests: PagedQuery<Outputs['inbox']['list']['items'][number]>;
  /** These four wait for operators alone. */
  readonly runs?: PagedQuery<WaitingRun>;
  readonly proposals?: PagedQuery<WaitingProposal>;
  readonly disputes?: PagedQuery<DisputedFinding>;
  readonly reviews?: PagedQuery<Outputs['inbox']['reviews']['items'][number]>;
  /** Such as "3" or "100+". Undefined when nothing waits. */
  readonly count: string | undefined;
}

/** A hidden tab has no stream, and its title must still count. */
const polling = { ...byCursor, refetchInterval: 20_000, refetchIntervalInBackground: true };

export function useInbox(): Inbox {
  const trpc = useTRPC();
  const { workspaceId } = useWorkspace();
  const enabled = !useWhyNot('approve');
  const requests = useInfiniteQuery(trpc.inbox.list.infiniteQueryOptions({ workspaceId }, polling));
  const runs = useInfiniteQuery(trpc.inbox.runs.infiniteQueryOptions({ workspaceId }, { ...polling, enabled }));
  const proposals = useInfiniteQuery(
    trpc.inbox.proposals.infiniteQueryOptions({ workspaceId }, { ...polling, enabled }),
  );
  const disputes = useInfiniteQuery(trpc.inbox.disputes.infiniteQueryOptions({ workspaceId }, { ...polling, enabled }));
  const reviews = useInfiniteQuery(trpc.inbox.reviews.infiniteQueryOptions({ workspaceId }, { ...polling, enabled }));
  const lists: PagedQuery<unknown>[] = enabled ? [requests, runs, proposals, disputes, reviews] : [requests];
  const total = lists.flatMap((list) => itemsOf(list) ?? []).length;
  const count = total > 0 ? `${total}${lists.some(({ hasNextPage }) => hasNextPage) ? '+' : ''}` : undefined;
  return { requests, count, ...(enabled && { runs, proposals, disputes, reviews }) };
}
