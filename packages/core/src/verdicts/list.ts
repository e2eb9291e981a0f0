import { modelRequests, repos, reviewRounds, reviews, turns, verdicts } from '@detent/db';
import { verdictOutcomes } from '@detent/verdicts';
import { and, eq, gte, lt, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { id, type Page, paging, period, workspaceInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import type { Review } from '../reviews/review.ts';
import type { Verdict } from '../reviews/verdict.ts';
import { totals } from '../turns/spending/ledger.ts';

export const verdictFilter = workspaceInput.extend({
  repoId: id.optional(),
  outcome: z.enum(verdictOutcomes).optional(),
  ...period,
});
export const listVerdictsInput = verdictFilter.extend(paging);

export type VerdictFilter = z.output<typeof verdictFilter>;

export type VerdictSummary = Pick<Verdict, 'id' | 'outcome' | 'headSha' | 'mergeBase' | 'warnings' | 'createdAt'> &
  Pick<Review, 'spaceId' | 'number' | 'title' | 'state'> & {
    readonly repoName: string;
    readonly round: number;
    readonly rule: string;
    /** No later verdict of its review exists. */
    readonly isLatest: boolean;
    readonly mergedWithoutShip: boolean;
    /** Of its whole round, which other verdicts may share. Null if a price is unknown. */
    readonly roundCostMicros: number | null;
    /** The part of that whose price is known. */
    readonly roundKnownMicros: number;
  };

export const mergedWithoutShip = sql<boolean>`(${reviews.state} = 'merged' and ${reviews.mergedOn} is distinct from 'ship')`;

/** What the round in the surrounding query has cost. */
const ofRound = <Value>(total: SQL<Value>): SQL<Value> =>
  sql`(select ${total} from ${modelRequests} join ${turns} on ${eq(turns.id, modelRequests.turnId)}
    where ${eq(turns.runId, reviewRounds.runId)})`;

/** The filter's repository and period, for any table that is joined to the reviews. */
export function within({ workspaceId, repoId, from, to }: VerdictFilter, moment: PgColumn): SQL | undefined {
  return and(
    eq(reviews.workspaceId, workspaceId),
    repoId ? eq(reviews.repoId, repoId) : undefined,
    from && gte(moment, from),
    to && lt(moment, to),
  );
}

export function matching(filter: VerdictFilter): SQL | undefined {
  return and(
    eq(verdicts.workspaceId, filter.workspaceId),
    within(filter, verdicts.createdAt),
    filter.outcome && eq(verdicts.outcome, filter.outcome),
  );
}

export const verdictSummaries = ({ db }: Context) =>
  db
    .select({
      id: verdicts.id,
      outcome: verdicts.outcome,
      headSha: verdicts.headSha,
      mergeBase: verdicts.mergeBase,
      warnings: verdicts.warnings,
      createdAt: verdicts.createdAt,
      spaceId: reviews.spaceId,
      number: reviews.number,
      title: reviews.title,
      state: reviews.state,
      repoName: repos.name,
      round: reviewRounds.number,
      rule: sql<string>`${verdicts.judgement}->>'rule'`,
      isLatest: sql<boolean>`${reviews.verdictId} = ${verdicts.id}`,
      mergedWithoutShip,
      roundCostMicros: ofRound(totals.costMicros),
      roundKnownMicros: ofRound(totals.knownMicros),
    })
    .from(verdicts)
    .innerJoin(reviews, eq(reviews.id, verdicts.reviewId))
    .innerJoin(repos, eq(repos.id, reviews.repoId))
    .innerJoin(reviewRounds, eq(reviewRounds.id, verdicts.roundId));

/** Newest first. */
export function listVerdicts(ctx: Context, input: z.output<typeof listVerdictsInput>): Promise<Page<VerdictSummary>> {
  permit(ctx, 'inspectVerdicts');
  return page(verdictSummaries(ctx), { by: verdicts.id, where: matching(input), newestFirst: true }, input);
}
