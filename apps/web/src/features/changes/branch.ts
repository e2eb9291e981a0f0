import type { Outputs } from '~/shared/client/trpc.ts';
import { type Space, useWhyNotHere } from '~/shared/space/space.ts';

export type Branch = Outputs['space']['branch'];

export interface BranchProps {
  readonly space: Space;
  readonly branch: Branch;
}

/** One operation at a time, because only the last one is on screen. */
export function useWhyNotOperate({ space, branch }: BranchProps): string | undefined {
  const status = branch.lastOperation?.status;
  const busy = status === 'queued' || status === 'running';
  return (
    useWhyNotHere(space, 'changeBranch') ?? (busy ? 'Wait for the last action on this branch to finish.' : undefined)
  );
}
