import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';
import { byCursor, useEveryItem } from '~/shared/ui/paged.tsx';

export type Comment = Outputs['proposal']['comments']['items'][number];

interface Comments {
  readonly data: Comment[] | undefined;
  readonly error: { readonly message: string } | null;
  refetch(): unknown;
}

/** All of them, oldest first. The list keeps its identity until it changes, since a whole graph is drawn from it. */
export function useComments(proposalId: string): Comments {
  const query = useInfiniteQuery(useTRPC().proposal.comments.infiniteQueryOptions({ proposalId }, byCursor));
  const pages = useEveryItem(query) && query.data?.pages;
  const data = useMemo(() => pages?.flatMap(({ items }) => items), [pages]);
  return { data, error: query.error, refetch: query.refetch };
}
