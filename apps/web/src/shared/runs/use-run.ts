import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';

type StoredRun = Outputs['pipeline']['getRun'];

export type RunStep = StoredRun['steps'][number] & {
  /** It is done only once its work is on the run's branch. */
  readonly merges: boolean;
  /** Its agent is under way, and gets no further while the run is paused. */
  readonly paused: boolean;
};
export type Run = Omit<StoredRun, 'steps'> & { readonly steps: RunStep[] };

/** Live events keep its steps fresh. No event tells of spending, so it is also polled while it runs. */
export function useRun(runId: string | null): UseQueryResult<Run, { message: string }> {
  return useQuery({
    ...useTRPC().pipeline.getRun.queryOptions(runId ? { runId } : skipToken),
    refetchInterval: ({ state }) => state.data?.status === 'running' && 2000,
    select: markSteps,
  });
}

function markSteps(run: StoredRun): Run {
  const merges = (body: string): boolean => run.branch !== null && (body === 'ticket' || body === 'merge');
  const steps = run.steps.map((step) => ({
    ...step,
    merges: merges(step.body),
    paused: run.status === 'paused' && step.activity === 'working' && step.body !== 'command',
  }));
  return { ...run, steps };
}
