import { type CheckedStep, checkPipeline, namedIds, type References } from '@detent/plans';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { readSource } from './source.ts';

export interface Check {
  /** Undefined while the text is no graph of steps. */
  readonly steps: CheckedStep[] | undefined;
  readonly problems: readonly string[];
  /** False until the agents, spaces and tickets that it names have been looked up. */
  readonly isComplete: boolean;
}

/** What saving would say about a pipeline's text. */
export function usePipelineCheck(source: string): Check {
  const { workspaceId } = useWorkspace();
  const { nodes, problems } = useMemo(() => readSource(source), [source]);
  const ids = namedIds(nodes ?? []);
  const namesAny = Object.values(ids).flat().length > 0;
  const { data: found } = useQuery(
    useTRPC().pipeline.references.queryOptions(namesAny ? { workspaceId, ...ids } : skipToken),
  );
  const steps = useMemo(() => nodes && checkPipeline(nodes, found ?? presumed(namedIds(nodes))), [nodes, found]);
  return {
    steps,
    problems: steps?.flatMap((step) => step.problems) ?? problems,
    isComplete: !namesAny || Boolean(found),
  };
}

/** So that nothing is called missing before the server has answered. */
function presumed({ agents, spaces, tickets }: ReturnType<typeof namedIds>): References {
  return {
    agents: agents.map((id) => ({ id })),
    spaces: spaces.map((id) => ({ id, mode: 'chat', isArchived: false })),
    tickets: tickets.map((id) => ({ id, followsRun: false })),
  };
}
