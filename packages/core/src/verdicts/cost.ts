import { modelRequests, repos, reviewRounds, reviews, turns, verdicts } from '@detent/db';
import { and, asc, desc, eq, gte, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { dayIn } from '../platform/input/time-zones.ts';
import { isSpent, isUnpriced, type Spending, totals } from '../turns/spending/ledger.ts';
import { matching, type VerdictFilter, type VerdictSummary, within } from './list.ts';

export interface DailyCost {
  readonly day: string;
  readonly knownMicros: number;
  /** Those that used a model with no known price. People's questions to the reviewers count as one more. */
  readonly unpricedRounds: number;
}

/** A part of a review's cost, and the verdict that it is booked to. */
export interface CostShare
  extends Pick<VerdictSummary, 'spaceId' | 'number' | 'title' | 'state' | 'repoName'>,
    Pick<Spending, 'costMicros' | 'knownMicros'> {
  /** Null if the review has no verdict that the filter matches. */
  readonly verdictId: string | null;
}

/** Each request counts on the day on which it was made. */
export function costByDay(ctx: Context, filter: VerdictFilter & { timeZone: string }): Promise<DailyCost[]> {
  return ctx.db
    .select({
      day: sql<string>`${dayIn(filter.timeZone, modelRequests.createdAt)}::text`,
      knownMicros: totals.knownMicros,
      unpricedRounds: sql<number>`(count(distinct coalesce(${turns.runId}, ${turns.spaceId})) filter (where ${isUnpriced}))::int`,
    })
    .from(modelRequests)
    .innerJoin(turns, eq(turns.id, modelRequests.turnId))
    .innerJoin(reviews, eq(reviews.spaceId, turns.spaceId))
    .where(spentInReviews(ctx, filter))
    .groupBy(sql`1`);
}

/** The same requests as `costByDay`. Each is booked to the next verdict of its review that matches, else to the last. */
export function costByVerdict(ctx: Context, filter: VerdictFilter): Promise<CostShare[]> {
  const { db } = ctx;
  const verdictWhere = (condition: SQL | undefined, order: SQL): SQL =>
    db
      .select({ id: verdicts.id })
      .from(verdicts)
      .where(and(eq(verdicts.reviewId, reviews.id), matching(filter), condition))
      .orderBy(order)
      .limit(1)
      .getSQL();
  const next = verdictWhere(gte(verdicts.createdAt, modelRequests.createdAt), asc(verdicts.id));
  const last = verdictWhere(undefined, desc(verdicts.id));
  const { spaceId, number, title, state } = reviews;
  const { costMicros, knownMicros } = totals;
  return db
    .select({
      verdictId: sql<string | null>`coalesce((${next}), (${last}))`,
      ...{ spaceId, number, title, state, repoName: repos.name, costMicros, knownMicros },
    })
    .from(modelRequests)
    .innerJoin(turns, eq(turns.id, modelRequests.turnId))
    .innerJoin(reviews, eq(reviews.spaceId, turns.spaceId))
    .innerJoin(repos, eq(repos.id, reviews.repoId))
    .where(spentInReviews(ctx, filter))
    .groupBy(sql`1`, reviews.id, repos.id)
    .orderBy(desc(reviews.id));
}

/**
 * All that was spent in reviews: rounds, cancelled ones too, and people's questions to the reviewers. With an outcome
 * in the filter, only the rounds whose last verdict has it.
 */
function spentInReviews({ db }: Context, filter: VerdictFilter): SQL | undefined {
  const lastOutcome = db
    .select({ outcome: verdicts.outcome })
    .from(verdicts)
    .innerJoin(reviewRounds, eq(reviewRounds.id, verdicts.roundId))
    .where(and(eq(reviewRounds.reviewId, reviews.id), eq(reviewRounds.runId, turns.runId)))
    .orderBy(desc(verdicts.id))
    .limit(1);
  return and(
    eq(modelRequests.workspaceId, filter.workspaceId),
    within(filter, modelRequests.createdAt),
    isSpent,
    filter.outcome && sql`${lastOutcome} = ${filter.outcome}`,
  );
}
