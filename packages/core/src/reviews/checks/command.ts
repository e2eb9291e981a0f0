import { type CheckRun, enqueue, isOutage } from '@detent/db';
import type { WorkerCapabilities } from '../../operations/task.ts';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { mirrorOf } from '../../repos/repos.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import { changeRound, loadRound, lockReview, type Review, type Round, reviewById } from '../review.ts';
import { recomputeVerdict } from '../verdict.ts';
import { askToConfirm, isConfirmed } from './confirmation.ts';

type Outcome = Pick<CheckRun, 'status' | 'output'>;

/** Runs a round's check command in a throwaway copy, so it is harmless to do twice. */
export async function performCheck(
  services: Services,
  roundId: string,
  capabilities: WorkerCapabilities,
): Promise<void> {
  const { db } = services;
  const round = await loadRound(db, roundId);
  if (round.checkRun?.status !== 'running') return;
  const review = await reviewById(db, round.reviewId);
  const outcome = await run(services, review, round, round.checkRun, capabilities).catch((error: unknown): Outcome => {
    if (isOutage(error)) throw error;
    const refusal = asRefusal(error);
    if (!refusal && !capabilities.signal.aborted) services.log.error({ err: error, roundId }, 'A check failed to run');
    return {
      status: 'setupFailed',
      output: refusal?.message ?? "It could not be run. The worker's log has the cause.",
    };
  });
  // Either the round was cancelled, and the next job finds nothing to do, or this worker is shutting down.
  if (capabilities.signal.aborted) return enqueue(db, 'advance_check', roundId);
  await db.transaction(async (tx) => {
    await lockReview(tx, review.spaceId);
    const { checkRun } = await loadRound(tx, roundId);
    if (checkRun?.status !== 'running') return;
    await changeRound(tx, roundId, { checkRun: { ...checkRun, ...outcome } });
    if (outcome.status === 'awaiting') await askToConfirm(tx, review, roundId);
    if (round.runId) await enqueue(tx, 'advance_run', round.runId);
    await recomputeVerdict(tx, review.spaceId);
  });
}

async function run(
  services: Services,
  review: Review,
  { id: roundId, headSha }: Round,
  { command }: CheckRun,
  { runInCopy, sandboxed }: WorkerCapabilities,
): Promise<Outcome> {
  const worktree = await loadWorktree(services.db, review.spaceId);
  const isUntrusted = worktree.isFork || (review.subject === 'pull' && !sandboxed);
  if (isUntrusted && !(await isConfirmed(services.db, roundId))) return { status: 'awaiting' };
  const state = await mirrorOf(services, review.repoId).stateAt(headSha);
  const { passed, setupFailed, output } = await runInCopy({ purpose: 'review-check', worktree, state, command });
  const failure = setupFailed ? 'setupFailed' : 'failed';
  return { status: passed ? 'passed' : failure, output };
}
