import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Button } from './button.tsx';
import { Loaded } from './states.tsx';

export type PagedQuery<Item> = UseInfiniteQueryResult<InfiniteData<{ items: Item[] }>, { message: string }>;

/** The options that every `list` procedure takes in `infiniteQueryOptions`. */
export const byCursor = { getNextPageParam: (page: { nextCursor: string | null }): string | null => page.nextCursor };

export function itemsOf<Item>(query: PagedQuery<Item>): Item[] | undefined {
  return query.data?.pages.flatMap((page) => page.items);
}

interface PagedProps<Item> {
  readonly query: PagedQuery<Item>;
  readonly empty?: ReactNode;
  readonly children: (items: Item[]) => ReactNode;
}

/** A list in all its states, with a button for the rest of it. */
export function Paged<Item>({ query, empty, children }: PagedProps<Item>): ReactNode {
  return (
    <Loaded query={{ data: itemsOf(query), error: query.error, refetch: query.refetch }}>
      {(items) => (
        <>
          {items.length > 0 ? children(items) : empty}
          {query.hasNextPage && (
            <Button
              variant="ghost"
              className="mt-1 w-full"
              busy={query.isFetchingNextPage}
              onClick={() => query.fetchNextPage()}
            >
              Show more
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

/** For a menu of choices, which needs the whole list. Undefined until the last page has come. */
export function useEveryItem<Item>(query: PagedQuery<Item>): Item[] | undefined {
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
  return hasNextPage ? undefined : itemsOf(query);
}
