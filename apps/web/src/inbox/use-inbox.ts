import { useInfiniteQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { byCursor, itemsOf, type PagedQuery } from '~/ui/paged.tsx';

export type InboxItem = Outputs['inbox']['list']['items'][number];

/** A hidden tab has no stream, and its title must still count. */
const polling = { refetchInterval: 20_000, refetchIntervalInBackground: true };

export function useInbox(): PagedQuery<InboxItem> {
  const { workspaceId } = useWorkspace();
  return useInfiniteQuery(useTRPC().inbox.list.infiniteQueryOptions({ workspaceId }, { ...byCursor, ...polling }));
}

/** Such as "3" or "100+". Undefined when nothing waits. */
export function useInboxCount(): string | undefined {
  const inbox = useInbox();
  const count = itemsOf(inbox)?.length;
  return count ? `${count}${inbox.hasNextPage ? '+' : ''}` : undefined;
}
