import { enqueueOnce, reviews, spaces } from '@detent/db';
import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import { findConnection } from '../../github/connection.ts';
import type { Services } from '../../platform/services.ts';
import type { Repo } from '../../repos/repos.ts';
import { makeDue } from '../change.ts';
import { changeReview, lockReview } from '../review.ts';
import { whyHeldBack } from '../rounds/why-held-back.ts';

/** Makes the rounds due that were held back and may start now: a day has passed, or an admin has changed a setting. */
export async function resumeHeldBack({ db }: Services, repo: Repo): Promise<void> {
  const waiting = await db
    .select({ review: reviews })
    .from(reviews)
    .innerJoin(spaces, eq(spaces.id, reviews.spaceId))
    .where(
      and(
        eq(reviews.repoId, repo.id),
        eq(reviews.state, 'open'),
        isNotNull(reviews.heldBack),
        isNull(spaces.archivedAt),
      ),
    )
    .orderBy(reviews.id);
  if (waiting.length === 0) return;
  const connection = await findConnection(db, repo.workspaceId);
  for (const { review: seen } of waiting) {
    const askedBy = seen.subject === 'pull' ? connection?.connectedBy : seen.askedBy;
    if (!askedBy) continue;
    const wish = { askedBy, unasked: true };
    const held = await whyHeldBack(db, { ...seen, ...wish }, repo);
    if (held?.problem === seen.problem) continue;
    await db.transaction(async (tx) => {
      const { review } = await lockReview(tx, seen.spaceId);
      if (!review.heldBack) return;
      if (!held) return void (await makeDue(tx, review, { ...wish, due: 'changes' }));
      await changeReview(tx, review, held);
      await enqueueOnce(tx, 'report_review', review.id);
    });
  }
}
