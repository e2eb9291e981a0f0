import { type CheckRun, enqueue, isOutage } from '@detent/db';
import type { z } from 'zod';
import { type Context, permit } from '../../access/actor.ts';
import { audit } from '../../access/audit.ts';
import type { WorkerCapabilities } from '../../operations/task.ts';
import { announceWaiting } from '../../platform/announce.ts';
import { asRefusal, Refusal } from '../../platform/errors.ts';
import { filled } from '../../platform/input/fields.ts';
import type { Services } from '../../platform/services.ts';
import { loadRepo, mirrorOf } from '../../repos/repos.ts';
import { requireOpen, spaceInput } from '../../spaces/space.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import { changeRound, latestRound, loadRound, lockReview, type Review, type Round, reviewById } from '../review.ts';
import { recomputeVerdict } from '../verdict.ts';

/** `headSha` is the commit that the operator saw. */
export const confirmCheckInput = spaceInput.extend({ headSha: filled(64) });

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
    if (outcome.status === 'awaiting')
      await announceWaiting(tx, { workspaceId: review.workspaceId, subject: 'check', subjectId: roundId });
    if (round.runId) await enqueue(tx, 'advance_run', round.runId);
    await recomputeVerdict(tx, review.spaceId);
  });
}

export function confirmCheck(ctx: Context, { spaceId, headSha }: z.output<typeof confirmCheckInput>): Promise<void> {
  permit(ctx, 'runUntrustedCode');
  return ctx.db.transaction(async (tx) => {
    const { space, review } = await lockReview(tx, spaceId);
    requireOpen(space);
    const round = await latestRound(tx, review);
    if (round?.checkRun?.status !== 'awaiting' || round.headSha !== headSha) {
      throw new Refusal(
        'CONFLICT',
        'No check of that commit waits for a confirmation. Look at the review as it is now.',
      );
    }
    await changeRound(tx, round.id, { checkRun: { ...round.checkRun, status: 'running', confirmed: true } });
    await audit(tx, ctx, 'review.confirmCheck', spaceId, { headSha });
    await enqueue(tx, 'advance_check', round.id);
    await recomputeVerdict(tx, spaceId);
  });
}

async function run(
  services: Services,
  review: Review,
  { headSha }: Round,
  { command, confirmed }: CheckRun,
  { runInCopy, sandboxed }: WorkerCapabilities,
): Promise<Outcome> {
  const { isFork } = await loadWorktree(services.db, review.spaceId);
  const isUntrusted = isFork || (review.subject === 'pull' && !sandboxed);
  if (isUntrusted && !confirmed) return { status: 'awaiting' };
  const repo = await loadRepo(services.db, review.repoId);
  const state = await mirrorOf(services, repo.id).stateAt(headSha);
  const { passed, setupFailed, output } = await runInCopy({ repo, state, isFork, command });
  const failure = setupFailed ? 'setupFailed' : 'failed';
  return { status: passed ? 'passed' : failure, output };
}
