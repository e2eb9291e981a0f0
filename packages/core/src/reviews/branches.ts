import { reviews, spaces, worktrees } from '@detent/db';
import type { Mirror } from '@detent/git';
import { and, eq, isNull, or } from 'drizzle-orm';
import type { Services } from '../platform/services.ts';
import { fetchedMirror, type Repo } from '../repos/repos.ts';
import { reviewChange } from './change.ts';
import { changeReview, isRunning, latestRound, lockReview, type Review } from './review.ts';

/** Notices pushes to the branches that have a review. */
export async function pollBranches(services: Services, repo: Repo): Promise<void> {
  const watched = await services.db
    .select({ review: reviews })
    .from(reviews)
    .innerJoin(spaces, eq(spaces.id, reviews.spaceId))
    .where(and(eq(reviews.repoId, repo.id), eq(reviews.subject, 'branch'), isNull(spaces.archivedAt)));
  if (watched.length === 0) return;
  const mirror = await fetchedMirror(services, repo);
  // One listing spares two runs of git for each branch that has not moved.
  const heads = await mirror.branchHeads();
  for (const { review } of watched) {
    if (heads.get(review.headRef) !== review.headSha) await followBranch(services, mirror, review);
  }
}

/**
 * A branch that has moved is reviewed again if its round is still running, or if the push came from a space. Any other
 * push only makes the verdict stale: someone who asked once has not asked to pay for every commit.
 */
async function followBranch(services: Services, mirror: Mirror, review: Review): Promise<void> {
  const { db } = services;
  const { repoId, workspaceId, askedBy, title, baseRef, headRef } = review;
  const [baseSha, headSha] = await Promise.all([mirror.findCommit(baseRef), mirror.findCommit(headRef)]);
  if (!baseSha || !headSha || headSha === review.headSha) return;
  // A space records its push only after it has landed, so its head counts too.
  const isAtHead = or(eq(worktrees.pushed, headSha), eq(worktrees.head, headSha));
  const pushers = await db.$count(
    worktrees,
    and(eq(worktrees.repoId, repoId), eq(worktrees.branch, headRef), isAtHead),
  );
  if (pushers > 0 || review.due || (await isRunning(db, await latestRound(db, review)))) {
    const change = { repoId, subject: 'branch', title, baseRef, baseSha, headRef, headSha } as const;
    await reviewChange(services, { actor: { kind: 'system' }, workspaceId, askedBy }, change, false);
    return;
  }
  await db.transaction(async (tx) => {
    const { review: now } = await lockReview(tx, review.spaceId);
    if (now.headSha === review.headSha && !now.due) await changeReview(tx, now, { headSha });
  });
}
