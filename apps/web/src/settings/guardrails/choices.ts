import { useInfiniteQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { type SpaceSummary, useSpaces } from '~/shell/spaces/use-spaces.ts';
import { byCursor, useEveryItem } from '~/ui/paged.tsx';

type Agent = Outputs['agent']['list']['items'][number];

/** The agents and spaces that a rule or a probe can name. Each list is empty until all of it has come. */
export function useChoices(): { agents: Agent[]; spaces: SpaceSummary[] } {
  const { workspaceId } = useWorkspace();
  const agents = useInfiniteQuery(useTRPC().agent.list.infiniteQueryOptions({ workspaceId }, byCursor));
  return { agents: useEveryItem(agents) ?? [], spaces: useEveryItem(useSpaces()) ?? [] };
}
