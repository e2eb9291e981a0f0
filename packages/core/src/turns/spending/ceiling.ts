import { modelRequests, only, type Queryable } from '@detent/db';
import { and, gte, type SQL, sql } from 'drizzle-orm';
import { committedTotals, thisMonth } from './ledger.ts';

const { costMicros, createdAt } = modelRequests;

/** A request as old as this has long been settled. */
const settledMs = 60 * 60_000;

/** By workspace, what its month had cost up to some moment. Without it, each request would add up the whole month. */
const subtotals = new Map<string, { readonly until: Date; readonly micros: number }>();

/**
 * Whether the month's spending, with the worst case of every request in flight, is within the ceiling. Each worker
 * stores its reservation before it asks, so of any that race, the last sees every one.
 */
export async function isWithinCeiling(db: Queryable, workspaceId: string, ceilingMicros: number): Promise<boolean> {
  const ofMonth = thisMonth(workspaceId);
  const until = new Date(Date.now() - settledMs);
  const known = subtotals.get(workspaceId);
  if (known && until.getTime() - known.until.getTime() < settledMs) {
    const { all } = await sums(db, and(ofMonth, gte(createdAt, known.until)), until);
    // The subtotal may be last month's, so it never refuses.
    if (known.micros + all <= ceilingMicros) return true;
  }
  const { all, settled } = await sums(db, ofMonth, until);
  subtotals.set(workspaceId, { until, micros: settled });
  return all <= ceilingMicros;
}

async function sums(db: Queryable, where: SQL | undefined, until: Date): Promise<{ all: number; settled: number }> {
  const settled = sql`coalesce(sum(${costMicros}) filter (where ${createdAt} < ${until}), 0)`.mapWith(Number);
  return only(await db.select({ all: committedTotals.knownMicros, settled }).from(modelRequests).where(where));
}
