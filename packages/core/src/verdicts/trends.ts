import { repos, reviewNodes, reviews, verdicts } from '@detent/db';
import type { VerdictOutcome } from '@detent/verdicts';
import { and, count, desc, eq, gt, notExists, type SQL, sql } from 'drizzle-orm';
import { alias, type PgColumn } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { dayIn, timeZone } from '../platform/input/time-zones.ts';
import { findingIsSound } from '../reviews/list.ts';
import type { Review } from '../reviews/review.ts';
import { costByDay, type DailyCost } from './cost.ts';
import { matching, mergedWithoutShip, verdictFilter, within } from './list.ts';

export const trendsInput = verdictFilter.extend({ timeZone });

export interface Trends {
  /** Each round counts once, by its last verdict. Days with neither a verdict nor spending are left out. */
  readonly days: (Record<VerdictOutcome, number> & DailyCost)[];
  /** What became of the findings of each reviewer, and of the scan. */
  readonly reviewers: {
    axis: string;
    found: number;
    confirmed: number;
    disputed: number;
    fixed: number;
    dismissed: number;
  }[];
  /** The latest pull requests that were merged without a current ship. */
  readonly mergedWithoutShip: (Pick<Review, 'spaceId' | 'number' | 'title' | 'mergedOn' | 'verdictId' | 'closedAt'> & {
    repoName: string;
  })[];
}

const shownMerges = 50;
const quietDay = { ship: 0, hold: 0, block: 0, knownMicros: 0, unpricedRounds: 0 };

const counting = (condition: SQL): SQL<number> => sql`count(*) filter (where ${condition})`.mapWith(Number);
const hasOpinion = (column: PgColumn, stance: string): SQL =>
  sql`exists (select from json_array_elements(${column}) as opinion where opinion->>'stance' = ${stance})`;

export async function verdictTrends(ctx: Context, input: z.output<typeof trendsInput>): Promise<Trends> {
  permit(ctx, 'inspectVerdicts');
  const { db } = ctx;
  const later = alias(verdicts, 'later');
  const isLast = notExists(
    db
      .select({ one: sql`1` })
      .from(later)
      .where(and(eq(later.roundId, verdicts.roundId), gt(later.id, verdicts.id))),
  );
  const { spaceId, number, title, mergedOn, verdictId, closedAt } = reviews;
  const [costs, outcomes, reviewers, merged] = await Promise.all([
    costByDay(ctx, input),
    db
      .select({
        day: sql<string>`${dayIn(input.timeZone, verdicts.createdAt)}::text`,
        ship: counting(eq(verdicts.outcome, 'ship')),
        hold: counting(eq(verdicts.outcome, 'hold')),
        block: counting(eq(verdicts.outcome, 'block')),
      })
      .from(verdicts)
      .innerJoin(reviews, eq(reviews.id, verdicts.reviewId))
      .where(and(matching(input), isLast))
      .groupBy(sql`1`),
    db
      .select({
        axis: sql<string>`axis`,
        found: count(),
        confirmed: counting(hasOpinion(reviewNodes.opinions, 'confirms')),
        disputed: counting(hasOpinion(reviewNodes.opinions, 'disputes')),
        fixed: counting(eq(reviewNodes.status, 'fixed')),
        dismissed: counting(eq(reviewNodes.status, 'dismissed')),
      })
      .from(reviewNodes)
      .innerJoin(reviews, eq(reviews.id, reviewNodes.reviewId))
      .crossJoin(sql`unnest(${reviewNodes.axes}) as axis`)
      .where(and(within(input, reviewNodes.createdAt), findingIsSound))
      .groupBy(sql`1`)
      .orderBy(sql`1`),
    db
      .select({ spaceId, number, title, mergedOn, verdictId, closedAt, repoName: repos.name })
      .from(reviews)
      .innerJoin(repos, eq(repos.id, reviews.repoId))
      .where(and(within(input, closedAt), mergedWithoutShip))
      .orderBy(desc(closedAt))
      .limit(shownMerges),
  ]);
  const byDay = new Map<string, Trends['days'][number]>();
  for (const figures of [...costs, ...outcomes])
    byDay.set(figures.day, { ...quietDay, ...byDay.get(figures.day), ...figures });
  const days = [...byDay.values()].sort((one, other) => one.day.localeCompare(other.day));
  return { days, reviewers, mergedWithoutShip: merged };
}
