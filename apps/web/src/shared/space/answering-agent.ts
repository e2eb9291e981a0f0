import { createContext } from 'react';
import { useEveryItem } from '~/shared/ui/paged.tsx';
import { type Agent, useAgents } from '~/shared/workspace/lists.ts';

/** Who answers the next message, which the composer knows and the inspector needs. */
export const AnsweringAgentContext = createContext<
  readonly [string | undefined, (agentId: string | undefined) => void]
>([undefined, () => undefined]);

/** Those that a run hired are offered only where they already work. */
export function useOfferedAgents(atWorkId: string | undefined): Agent[] {
  return useEveryItem(useAgents())?.filter(({ id, runId }) => !runId || id === atWorkId) ?? [];
}
