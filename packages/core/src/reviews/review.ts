import { notify, only, type Queryable, reviewRounds, reviews, runs, type Transaction } from '@detent/db';
import { and, eq, isNull } from 'drizzle-orm';
import { Refusal } from '../platform/errors.ts';
import { withLock } from '../platform/locks.ts';
import type { Services } from '../platform/services.ts';
import { lockSpace, type Space } from '../spaces/space.ts';

export type Review = typeof reviews.$inferSelect;
export type Round = typeof reviewRounds.$inferSelect;

export async function findReview(db: Queryable, spaceId: string): Promise<Review | undefined> {
  return (await db.select().from(reviews).where(eq(reviews.spaceId, spaceId)))[0];
}

export async function loadReview(db: Queryable, spaceId: string): Promise<Review> {
  const review = await findReview(db, spaceId);
  if (!review) throw new Refusal('NOT_FOUND', 'This space has no review.');
  return review;
}

export async function reviewById(db: Queryable, reviewId: string): Promise<Review> {
  return only(await db.select().from(reviews).where(eq(reviews.id, reviewId)));
}

/** A review's lock is its space's. Where a round's run is locked too, that comes first. */
export async function lockReview(tx: Transaction, spaceId: string): Promise<{ space: Space; review: Review }> {
  return { space: await lockSpace(tx, spaceId), review: await loadReview(tx, spaceId) };
}

/** Runs `work` while no other process is starting a round, on the review as it is by then. */
export function betweenRoundStarts(
  services: Services,
  { id }: Review,
  work: (services: Services, review: Review) => Promise<void>,
): Promise<void> {
  return withLock(services, `round ${id}`, async (services) => work(services, await reviewById(services.db, id)));
}

export async function changeReview(tx: Transaction, review: Review, changes: Partial<Review>): Promise<Review> {
  await announceReview(tx, review);
  return only(await tx.update(reviews).set(changes).where(eq(reviews.id, review.id)).returning());
}

export async function loadRound(db: Queryable, roundId: string): Promise<Round> {
  return only(await db.select().from(reviewRounds).where(eq(reviewRounds.id, roundId)));
}

export async function latestRound(db: Queryable, { roundId }: Review): Promise<Round | undefined> {
  return roundId ? loadRound(db, roundId) : undefined;
}

export async function isRunning(db: Queryable, round: Round | undefined): Promise<boolean> {
  return Boolean(round?.runId && (await db.$count(runs, and(eq(runs.id, round.runId), isNull(runs.endedAt)))));
}

export async function changeRound(tx: Transaction, roundId: string, changes: Partial<Round>): Promise<Round> {
  return only(await tx.update(reviewRounds).set(changes).where(eq(reviewRounds.id, roundId)).returning());
}

export function announceReview(db: Queryable, { workspaceId, spaceId }: Review): Promise<void> {
  return notify(db, 'detent_live', { type: 'changed', topic: 'review', workspaceId, spaceId });
}

export function linkTo({ config }: Services, { workspaceId, spaceId }: Review): string {
  return `${config.url}/w/${workspaceId}/spaces/${spaceId}`;
}
