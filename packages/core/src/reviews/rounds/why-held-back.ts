import { type Queryable, reviewRounds, reviews, type Transaction } from '@detent/db';
import { and, count, eq, gt, sql } from 'drizzle-orm';
import { actionBehind, stillMay } from '../../access/authority.ts';
import { type Repo, reviewSettingsOf } from '../../repos/repos.ts';
import type { Review } from '../review.ts';

export interface HeldBack {
  readonly heldBack: NonNullable<Review['heldBack']>;
  /** Short enough for a commit status. */
  readonly problem: string;
}

/** Why the round that is due may not start by itself. Every round passes here, whichever event made it due. */
export async function whyHeldBack(db: Queryable, review: Review, repo: Repo): Promise<HeldBack | undefined> {
  const { workspaceId, askedBy, unasked, subject, byOutsider } = review;
  const run = { reviewId: review.id, isUnaskedPullRound: unasked && subject === 'pull' };
  if (!(await stillMay(db, workspaceId, askedBy, actionBehind({ run })))) {
    const problem = run.isUnaskedPullRound
      ? 'Whoever connected GitHub is no longer an admin.'
      : 'Whoever asked may no longer do so.';
    return { heldBack: 'noOwner', problem };
  }
  if (!unasked) return undefined;

  const { outsiders, perDay, outsidersPerDay } = reviewSettingsOf(repo).unasked;
  if (byOutsider && !outsiders && !(await wasEverAskedFor(db, review))) {
    return { heldBack: 'outsider', problem: 'Its author is outside the team.' };
  }
  const started = await unaskedRoundsOfLastDay(db, repo);
  const reached = (cap: string): HeldBack => ({
    heldBack: 'dailyCap',
    problem: `The daily cap on ${cap} is reached.`,
  });
  if (started.all >= perDay) return reached(`unasked reviews (${perDay})`);
  if (byOutsider && started.ofOutsiders >= outsidersPerDay) return reached(`outsiders’ reviews (${outsidersPerDay})`);
  return undefined;
}

/** Held until the round is stored, so that two reviews cannot both take the day's last place. */
export async function lockDailyCap(tx: Transaction, repoId: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`detent.daily-cap ${repoId}`}))`);
}

async function wasEverAskedFor(db: Queryable, { id }: Review): Promise<boolean> {
  return (await db.$count(reviewRounds, and(eq(reviewRounds.reviewId, id), eq(reviewRounds.unasked, false)))) > 0;
}

/** The last 24 hours, so that no time zone's midnight allows twice the cap. A cancelled round has spent too. */
async function unaskedRoundsOfLastDay(db: Queryable, repo: Repo): Promise<{ all: number; ofOutsiders: number }> {
  const groups = await db
    .select({ byOutsider: reviews.byOutsider, rounds: count() })
    .from(reviewRounds)
    .innerJoin(reviews, eq(reviews.id, reviewRounds.reviewId))
    .where(
      and(
        eq(reviewRounds.workspaceId, repo.workspaceId),
        sql`${reviewRounds.unasked}`,
        gt(reviewRounds.createdAt, sql`now() - interval '24 hours'`),
        eq(reviews.repoId, repo.id),
      ),
    )
    .groupBy(reviews.byOutsider);
  return {
    all: groups.reduce((sum, { rounds }) => sum + rounds, 0),
    ofOutsiders: groups.find(({ byOutsider }) => byOutsider)?.rounds ?? 0,
  };
}
