import { notify, type Transaction } from '@detent/db';
import { abandonRun } from '../../runs/abandon.ts';
import { lockRun } from '../../runs/run.ts';
import { announceReview, changeRound, latestRound, loadRound, lockReview, type Review } from '../review.ts';

/** Stops the reviewers and the check command of the latest round. Call it before taking the review's lock. */
export async function cancelRound(tx: Transaction, review: Review): Promise<void> {
  const round = await latestRound(tx, review);
  if (!round?.runId) return;
  const run = await lockRun(tx, round.runId);
  await lockReview(tx, review.spaceId);
  if (!run.endedAt) await abandonRun(tx, run);
  const { checkRun } = await loadRound(tx, round.id);
  if (checkRun?.status === 'running') {
    await changeRound(tx, round.id, { checkRun: { ...checkRun, status: 'stopped' } });
    await notify(tx, 'detent_stop', { id: round.id });
  }
  await announceReview(tx, review);
}
