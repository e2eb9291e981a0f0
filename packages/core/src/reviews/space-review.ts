import { only, type Queryable, reviewRounds, reviews, type Transaction } from '@detent/db';
import { announceSpace, lockSpace, type Space } from '../spaces/space.ts';
import { loadWorktree } from '../spaces/worktree.ts';
import { changeReview, findReview, latestRound, type Review } from './review.ts';

// A pipeline's Review-mode space has a review of its own files, which no built-in reviewer visits. It is made when
// first needed.

/** The review that an agent's call is about, under the space's lock. Each state of its own files is a round. */
export async function reviewForAgent(tx: Transaction, space: Space): Promise<Review> {
  const review = await reviewOf(tx, space);
  if (review.subject !== 'own') return review;
  const { base: mergeBase, snapshot: headSha, tree } = await loadWorktree(tx, space.id);
  const last = await latestRound(tx, review);
  if (last?.headSha === headSha && last.mergeBase === mergeBase) return review;
  const round = { workspaceId: space.workspaceId, reviewId: review.id, number: (last?.number ?? 0) + 1 };
  const { id: roundId } = only(
    await tx
      .insert(reviewRounds)
      .values({ ...round, headSha, tree, mergeBase })
      .returning(),
  );
  await announceSpace(tx, space);
  return changeReview(tx, review, { roundId, headSha, mergeBase });
}

/** So that a Review-mode space in which nothing was recorded shows an empty review, not an error. */
export async function provideReview(db: Queryable, spaceId: string): Promise<void> {
  if (await findReview(db, spaceId)) return;
  await db.transaction(async (tx) => {
    const space = await lockSpace(tx, spaceId);
    if (space.mode === 'review') await reviewOf(tx, space);
  });
}

async function reviewOf(tx: Transaction, { id: spaceId, workspaceId, name, createdBy }: Space): Promise<Review> {
  const existing = await findReview(tx, spaceId);
  if (existing) return existing;
  const { repoId, baseBranch, base, branch, snapshot } = await loadWorktree(tx, spaceId);
  const commits = { baseRef: baseBranch, baseSha: base, headRef: branch, headSha: snapshot, mergeBase: base };
  const values = { ...commits, workspaceId, spaceId, repoId, title: name, askedBy: createdBy };
  return only(
    await tx
      .insert(reviews)
      .values({ ...values, subject: 'own' })
      .returning(),
  );
}
