import { type AnyColumn, eq, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { Refusal } from '../errors.ts';

// An edit is an update `where hasVersion(…)` that sets `nextVersion(…)`, so of two that start together, one is refused.
// Every save counts, even one that changes nothing: a form knows its own by that, as the version after the one it sent.

/** The version that an edit started from: 0 where there was nothing yet. Without it, the edit applies to any. */
export const version = z.int32().min(0).optional();

interface Versioned {
  readonly version: AnyColumn;
}

export function hasVersion(table: Versioned, seen: number | undefined): SQL | undefined {
  return seen === undefined ? undefined : eq(table.version, seen);
}

export function nextVersion(table: Versioned): { version: SQL } {
  return { version: sql`${table.version} + 1` };
}

/** The row that an edit returned. It returns none when someone else's edit came first. */
export function unlessStale<Row>([row]: readonly Row[], what: string): Row {
  if (row !== undefined) return row;
  throw new Refusal(
    'CONFLICT',
    `Someone else changed ${what} while you were editing, so nothing was saved. Check their change, and save again.`,
  );
}
