import { modelRequests, reviewRounds, reviews, turns, verdicts } from '@detent/db';
import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { dayIn } from '../platform/time-zones.ts';
import { isSpent, isUnpriced, totals } from '../turns/ledger.ts';
import { type VerdictFilter, within } from './list.ts';

export interface DailyCost {
  readonly day: string;
  readonly knownMicros: number;
  /** Those that used a model with no known price. People's questions to the reviewers count as one more. */
  readonly unpricedRounds: number;
}

/**
 * All that was spent in reviews, on the day on which it was spent: rounds, cancelled ones too, and people's questions
 * to the reviewers. With an outcome in the filter, only the rounds whose last verdict has it.
 */
export function costByDay({ db }: Context, filter: VerdictFilter & { timeZone: string }): Promise<DailyCost[]> {
  const lastOutcome = db
    .select({ outcome: verdicts.outcome })
    .from(verdicts)
    .innerJoin(reviewRounds, eq(reviewRounds.id, verdicts.roundId))
    .where(and(eq(reviewRounds.reviewId, reviews.id), eq(reviewRounds.runId, turns.runId)))
    .orderBy(desc(verdicts.id))
    .limit(1);
  return db
    .select({
      day: sql<string>`${dayIn(filter.timeZone, modelRequests.createdAt)}::text`,
      knownMicros: totals.knownMicros,
      unpricedRounds: sql<number>`(count(distinct coalesce(${turns.runId}, ${turns.spaceId})) filter (where ${isUnpriced}))::int`,
    })
    .from(modelRequests)
    .innerJoin(turns, eq(turns.id, modelRequests.turnId))
    .innerJoin(reviews, eq(reviews.spaceId, turns.spaceId))
    .where(
      and(
        eq(modelRequests.workspaceId, filter.workspaceId),
        within(filter, modelRequests.createdAt),
        isSpent,
        filter.outcome && sql`${lastOutcome} = ${filter.outcome}`,
      ),
    )
    .groupBy(sql`1`);
}

/** What the review in the surrounding query spent between its verdict and the one before, so that no request counts twice. */
export function sinceLastVerdict<Value>(total: SQL<Value>): SQL<Value> {
  const before = sql`select max(earlier.created_at) from ${verdicts} as earlier
    where earlier.review_id = ${verdicts.reviewId} and earlier.id < ${verdicts.id}`;
  return sql`(select ${total} from ${modelRequests} join ${turns} on ${eq(turns.id, modelRequests.turnId)}
    where ${eq(turns.spaceId, reviews.spaceId)} and ${modelRequests.createdAt} <= ${verdicts.createdAt}
      and ${modelRequests.createdAt} > coalesce((${before}), '-infinity'))`;
}
