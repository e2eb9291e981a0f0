import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { z } from 'zod';

// Only Node is asked about zones. Which names PostgreSQL knows depends on its host, and it takes some, such as CET,
// for abbreviations that have no summer time.

const minuteMs = 60_000;
/** No zone changes its clocks twice in this time. */
const stepMs = 2 ** 13 * minuteMs;
/** Before anything that Detent has recorded. */
const firstMs = Date.UTC(2020, 0);

/** In which days are counted: any name or alias of the tz database, in any letter case. */
export const timeZone = z
  .string()
  .max(100)
  .refine(isTimeZone, 'This is not a time zone. Name one such as Europe/Paris, or UTC.')
  .default('UTC');

/** The date that a moment has in a zone. */
export function dayIn(zone: string, moment: SQLWrapper): SQL<string> {
  const { changes, offsets } = offsetsOf(zone);
  const period = sql`width_bucket(${moment}, ${sql.param(changes)}::timestamptz[]) + 1`;
  return sql`(${moment} at time zone 'UTC' + (${sql.param(offsets)}::interval[])[${period}])::date`;
}

/** The moments at which the zone's clocks changed, and its offset from UTC before, between and after them. */
function offsetsOf(zone: string): { changes: Date[]; offsets: string[] } {
  const clock = clockOf(zone);
  const offsetAt = (ms: number): string => /[+-][\d:]+$/.exec(clock.format(ms))?.[0] ?? '+00:00';
  const changes: Date[] = [];
  const offsets = [offsetAt(firstMs)];
  for (let from = firstMs; from < Date.now() + stepMs; from += stepMs) {
    const next = offsetAt(from + stepMs);
    if (next === offsets.at(-1)) continue;
    let changedBy = from + stepMs;
    for (let span = stepMs / 2; span >= minuteMs; span /= 2) {
      if (offsetAt(changedBy - span) === next) changedBy -= span;
    }
    changes.push(new Date(changedBy));
    offsets.push(next);
  }
  return { changes, offsets };
}

function clockOf(zone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
}

function isTimeZone(name: string): boolean {
  try {
    clockOf(name);
    return true;
  } catch {
    return false;
  }
}
