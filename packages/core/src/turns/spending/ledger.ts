import { modelRequests, only, type Queryable, turns } from '@detent/db';
import type { Usage } from '@detent/providers';
import { and, eq, gte, type SQL, sql } from 'drizzle-orm';

// Every figure of spending, on any screen or in any export, is a sum of `totals`. So they all agree.

const { state, inputTokens, outputTokens, costMicros } = modelRequests;

/** A model request's line in the ledger: first its worst case, then under the same id what it really used. */
export interface Charge extends Usage {
  readonly id: string;
  readonly providerId: string;
  readonly model: string;
  readonly state: typeof modelRequests.$inferSelect.state;
  readonly costMicros: number | null;
}

export interface Spending {
  readonly requests: number;
  readonly tokens: number;
  /** Of the requests whose price is known. */
  readonly knownMicros: number;
  /** Null if any price is unknown. */
  readonly costMicros: number | null;
}

type Totals = { readonly [Figure in keyof Spending]: SQL<Spending[Figure]> };

export const nothingSpent: Spending = { requests: 0, tokens: 0, knownMicros: 0, costMicros: 0 };

/** A request counts once it has ended, however it ended, unless it was refused. */
export const isSpent = sql`${state} in ('settled', 'estimated')`;

export const isUnpriced = sql`(${isSpent} and ${costMicros} is null)`;

export const totals = totalsWhere(isSpent);

/** What caps, budgets and the ceiling are held to: every try, and each one in flight at its worst case. */
export const committedTotals = totalsWhere(sql`true`);

function totalsWhere(counts: SQL): Totals {
  const sum = (amount: SQL): SQL<number> => sql`coalesce(sum(${amount}) filter (where ${counts}), 0)::float8`;
  const knownMicros = sum(sql`${costMicros}`);
  return {
    requests: sum(sql`1`),
    tokens: sum(sql`${inputTokens} + ${outputTokens}`),
    knownMicros,
    costMicros: sql`case when count(*) filter (where ${counts} and ${costMicros} is null) = 0 then ${knownMicros} end`,
  };
}

/** Adds up the requests that match a condition on the ledger or on their turns. */
export async function spending(db: Queryable, where: SQL | undefined, figures = totals): Promise<Spending> {
  return only(
    await db.select(figures).from(modelRequests).innerJoin(turns, eq(turns.id, modelRequests.turnId)).where(where),
  );
}

export function thisMonth(workspaceId: string): SQL | undefined {
  const start = sql`date_trunc('month', now(), 'UTC')`;
  return and(eq(modelRequests.workspaceId, workspaceId), gte(modelRequests.createdAt, start));
}

/** For a turn whose worker is gone. Nobody will learn what its last request used, so the worst case stands. */
export async function bookLostRequests(db: Queryable, turnId: string): Promise<void> {
  await db
    .update(modelRequests)
    .set({ state: 'estimated' })
    .where(and(eq(modelRequests.turnId, turnId), eq(state, 'reserved')));
}
