import { useInfiniteQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { byCursor, itemsOf, type PagedQuery } from '~/shared/ui/paged.tsx';

type AnyItem = Outputs['inbox']['all']['items'][number];
export type InboxItem<Section = AnyItem['section']> = Extract<AnyItem, { section: Section }>;

/** `count` is such as "3" or "100+", and undefined when nothing waits. */
export function useInbox(): { query: PagedQuery<InboxItem>; count: string | undefined } {
  const { workspaceId } = useWorkspace();
  const query = useInfiniteQuery(useTRPC().inbox.all.infiniteQueryOptions({ workspaceId }, byCursor));
  const total = itemsOf(query)?.length;
  return { query, count: total ? `${total}${query.hasNextPage ? '+' : ''}` : undefined };
}
