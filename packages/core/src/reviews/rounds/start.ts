import { enqueueOnce, isOutage, type Transaction } from '@detent/db';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { loadRepo } from '../../repos/repos.ts';
import type { Space } from '../../spaces/space.ts';
import { betweenRoundStarts, changeReview, lockReview, type Review, reviewById } from '../review.ts';
import { cancelRound } from './cancel.ts';
import { prepareRound } from './prepare.ts';
import { storeRound } from './store.ts';
import { lockDailyCap, whyHeldBack } from './why-held-back.ts';

/** Starts the round that is due, if one is, in place of any that is running. */
export async function advanceReview(services: Services, reviewId: string): Promise<void> {
  await betweenRoundStarts(services, await reviewById(services.db, reviewId), async (services, seen) => {
    const { db, log } = services;
    if (!seen.due) return;
    await db.transaction((tx) => cancelRound(tx, seen));
    try {
      const repo = await loadRepo(db, seen.repoId);
      const held = await whyHeldBack(db, seen, repo);
      if (held) {
        await unlessOvertaken(services, seen, (tx, { review }) => changeReview(tx, review, { due: null, ...held }));
        return;
      }
      const prepared = await prepareRound(services, seen, repo);
      await unlessOvertaken(services, seen, async (tx, { space, review }) => {
        await lockDailyCap(tx, repo.id);
        const obstacle = space.archivedAt
          ? { problem: 'The space was archived.' }
          : await whyHeldBack(tx, review, repo);
        if (obstacle) await changeReview(tx, review, { due: null, ...obstacle });
        else await storeRound(tx, { space, review, repo }, prepared);
      });
    } catch (error) {
      if (isOutage(error)) throw error;
      const refusal = asRefusal(error);
      if (!refusal) log.error({ err: error, reviewId }, 'A round failed to start');
      const problem = refusal?.message ?? "The worker's log has the cause.";
      await unlessOvertaken(services, seen, (tx, { review }) => changeReview(tx, review, { due: null, problem }));
    }
  });
}

/** Preparing a round takes a while. If the change has moved meanwhile, it is prepared again. */
function unlessOvertaken(
  { db }: Services,
  seen: Review,
  settle: (tx: Transaction, now: { space: Space; review: Review }) => Promise<unknown>,
): Promise<void> {
  return db.transaction(async (tx) => {
    const now = await lockReview(tx, seen.spaceId);
    const fields = ['headSha', 'baseRef', 'baseSha', 'due', 'unasked', 'askedBy'] as const;
    if (fields.some((field) => now.review[field] !== seen[field])) return enqueueOnce(tx, 'advance_review', seen.id);
    await settle(tx, now);
    await enqueueOnce(tx, 'report_review', seen.id);
  });
}
