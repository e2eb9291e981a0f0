import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { byCursor, type PagedQuery } from '~/shared/ui/paged.tsx';

export type SpaceSummary = Outputs['space']['list']['items'][number];

export function useSpaces({ archived = false, search = '' } = {}): PagedQuery<SpaceSummary> {
  const { workspaceId } = useWorkspace();
  const options = { ...byCursor, placeholderData: keepPreviousData };
  return useInfiniteQuery(useTRPC().space.list.infiniteQueryOptions({ workspaceId, archived, search }, options));
}
