import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';

export const paged = { getNextPageParam: (page: { nextCursor: string | null }): string | null => page.nextCursor };

/** The whole of a paged list, for a picker. */
export function useEveryPage<Item>(
  query: UseInfiniteQueryResult<InfiniteData<{ items: Item[] }>, unknown>,
): Item[] | undefined {
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = query;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
  return data?.pages.flatMap((page) => page.items);
}
