import { modelRequests, only, type Queryable, turns } from '@detent/db';
import type { Usage } from '@detent/providers';
import { and, count, eq, gte, type SQL, sql } from 'drizzle-orm';

/** A model request's line in the ledger: first its worst case, then under the same id what it really used. */
export interface Charge extends Usage {
  readonly id: string;
  readonly providerId: string;
  readonly model: string;
  readonly state: 'reserved' | 'settled' | 'estimated';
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

export const nothingSpent: Spending = { requests: 0, tokens: 0, knownMicros: 0, costMicros: 0 };

export const totals = {
  requests: count(),
  tokens: sql`coalesce(sum(${modelRequests.inputTokens} + ${modelRequests.outputTokens}), 0)`.mapWith(Number),
  knownMicros: sql`coalesce(sum(${modelRequests.costMicros}), 0)`.mapWith(Number),
  costMicros: sql<number | null>`case when count(*) = count(${modelRequests.costMicros})
    then coalesce(sum(${modelRequests.costMicros}), 0)::float8 end`,
};

/** Adds up the requests that match a condition on the ledger or on their turns. */
export async function spending(db: Queryable, where: SQL | undefined): Promise<Spending> {
  return only(
    await db.select(totals).from(modelRequests).innerJoin(turns, eq(turns.id, modelRequests.turnId)).where(where),
  );
}

export function thisMonth(workspaceId: string): SQL | undefined {
  const start = sql`date_trunc('month', now(), 'UTC')`;
  return and(eq(modelRequests.workspaceId, workspaceId), gte(modelRequests.createdAt, start));
}
