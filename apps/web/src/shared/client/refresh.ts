import type { LiveEvent } from '@detent/core/live';
import type { Query, QueryClient, QueryFilters } from '@tanstack/react-query';
import type { useTRPC } from './trpc.ts';

type Changed = Extract<LiveEvent, { type: 'changed' }>;

/** The queries that an event makes stale. */
export function staleAfter(trpc: ReturnType<typeof useTRPC>, event: Changed): QueryFilters[] {
  switch (event.topic) {
    case 'workspace':
      return [{}];
    case 'runs':
      return [trpc.proposal, trpc.pipeline, trpc.run, trpc.ticket, trpc.project, trpc.inbox, trpc.tour].map((path) =>
        path.pathFilter(),
      );
    case 'conversation':
      return [trpc.conversation.entries.pathFilter(), trpc.conversation.usage.pathFilter()];
    case 'files':
      return [trpc.space.branch, trpc.space.changes, trpc.space.fileDiff, trpc.space.fileLines, trpc.space.inspect].map(
        (query) => query.queryFilter({ spaceId: event.spaceId }),
      );
    case 'review':
      return [
        ...[trpc.review.list, trpc.verdict, trpc.inbox, trpc.tour].map((path) => path.pathFilter()),
        trpc.review.get.queryFilter({ spaceId: event.spaceId }),
      ];
    case 'space':
      return [
        ...[
          trpc.space.list,
          trpc.review.list,
          trpc.inbox,
          trpc.approval,
          trpc.question,
          trpc.rule,
          trpc.plan,
          trpc.orchestration,
          trpc.proposal,
          trpc.pipeline.getRun,
          trpc.tour,
        ].map((path) => path.pathFilter()),
        ...[trpc.space.get, trpc.review.get, trpc.space.branch, trpc.space.inspect].map((query) =>
          query.queryFilter({ spaceId: event.spaceId }),
        ),
      ];
  }
}

/** A query follows this many events at once, and after them one for each pause. */
const burst = 8;
const pauseMs = 1000;

/**
 * Queries again after an event. A fetch that is already under way may have read too early, so another follows it.
 * It is never cancelled: a burst of events would then keep every answer from arriving.
 * Each turn of a workspace makes every tab's lists stale, so they are paced. `meta: { unpaced: true }` opts out.
 */
export function createRefresher(queryClient: QueryClient): (filters: QueryFilters) => void {
  const due = new Set<string>();
  const paidUntil = new WeakMap<Query, number>();
  const waitFor = (query: Query): number => {
    if (query.meta?.unpaced || !query.isActive()) return 0;
    const now = performance.now();
    const until = Math.max(now, paidUntil.get(query) ?? 0) + pauseMs;
    paidUntil.set(query, until);
    return until - burst * pauseMs - now;
  };
  return (filters) => {
    for (const query of queryClient.getQueryCache().findAll(filters)) {
      if (due.has(query.queryHash)) continue;
      due.add(query.queryHash);
      const settled = query.state.fetchStatus === 'fetching' ? query.promise : undefined;
      void Promise.allSettled([settled]).then(() => {
        // TanStack Query stores an answer just after its promise settles.
        setTimeout(() => {
          due.delete(query.queryHash);
          void queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true });
        }, waitFor(query));
      });
    }
  };
}
