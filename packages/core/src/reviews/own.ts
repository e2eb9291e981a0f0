import { only, reviewRounds, reviews, type Transaction } from '@detent/db';
import { announceSpace, type Space } from '../spaces/space.ts';
import { loadWorktree } from '../spaces/worktree.ts';
import { changeReview, findReview, latestRound, type Review } from './review.ts';

/**
 * The review that an agent's call is about, under the space's lock. A pipeline's Review-mode space has none until its
 * agent records something. It then gets one of its own files, which no built-in reviewer visits.
 */
export async function reviewForAgent(tx: Transaction, space: Space): Promise<Review> {
  const existing = await findReview(tx, space.id);
  if (existing && existing.subject !== 'own') return existing;
  const { id: spaceId, workspaceId, name: title, createdBy: askedBy } = space;
  const {
    repoId,
    baseBranch: baseRef,
    base,
    branch: headRef,
    snapshot: headSha,
    tree,
  } = await loadWorktree(tx, spaceId);
  if (existing?.headSha === headSha) return existing;

  const values = { workspaceId, spaceId, repoId, title, askedBy, baseRef, baseSha: base, headRef, headSha };
  const review =
    existing ??
    only(
      await tx
        .insert(reviews)
        .values({ ...values, subject: 'own' })
        .returning(),
    );
  const number = ((await latestRound(tx, review))?.number ?? 0) + 1;
  const round = { workspaceId, reviewId: review.id, number, headSha, tree, mergeBase: base };
  const { id: roundId } = only(await tx.insert(reviewRounds).values(round).returning());
  await announceSpace(tx, space);
  return changeReview(tx, review, { roundId, headSha });
}
