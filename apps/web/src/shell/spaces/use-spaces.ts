import { useInfiniteQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { byCursor, type PagedQuery } from '~/ui/paged.tsx';

export type SpaceSummary = Outputs['space']['list']['items'][number];

export function useSpaces({ archived = false } = {}): PagedQuery<SpaceSummary> {
  const { workspaceId } = useWorkspace();
  return useInfiniteQuery(useTRPC().space.list.infiniteQueryOptions({ workspaceId, archived }, byCursor));
}
