import { stillMay } from '@detent/core/worker';
import type { HostAnswers, Target } from '@detent/modes';
import type { RunningTurn } from '../turn.ts';

/** A granted call may wait in the queue for long. The turn's own person has just been checked. */
export async function grantStands({ worker, attempt }: RunningTurn, grantedBy: string | null): Promise<boolean> {
  if (grantedBy === attempt.startedBy) return true;
  return grantedBy !== null && stillMay(worker.db, attempt.workspaceId, grantedBy, 'confirmAnyCall');
}

/** For the rest of a turn, a grant covers the command line that was shown, and any other answer every command. */
export async function hostAnswers(turn: RunningTurn, command: string): Promise<HostAnswers> {
  const granted: Target[] = [];
  const declined: Target[] = [];
  for (const { ask, status, answeredBy } of turn.context.requests) {
    if (ask.kind !== 'confirmation' || !ask.hosts) continue;
    if (status !== 'granted') declined.push(...ask.hosts.targets);
    else if (ask.command === command && (await grantStands(turn, answeredBy))) granted.push(...ask.hosts.targets);
  }
  return { granted, declined };
}
