import type { Entry, EntryBody } from '@detent/transcript';

export type LogEntry<Body extends EntryBody = EntryBody> = Entry<Body> & { readonly createdAt: string };

/** Entries without a gap, oldest first. The cursor leads to earlier ones. */
export interface Log {
  readonly items: readonly LogEntry[];
  readonly nextCursor: number | null;
}

export type ReadPage = (page: { cursor?: number; limit?: number }) => Promise<Log>;

/** Most refreshes find an entry or two. */
const glance = 8;

export function lastSeq(entries: readonly Entry[]): number {
  return entries.at(-1)?.seq ?? 0;
}

/** Reads back from the newest entry until it meets what is known. The log only grows, so the rest is never read again. */
export async function readSince(known: Log | undefined, read: ReadPage): Promise<Log> {
  if (!known?.items.length) return read({});
  let fresh = await read({ limit: glance });
  while (fresh.nextCursor !== null && fresh.nextCursor > lastSeq(known.items) + 1) {
    fresh = join(await read({ cursor: fresh.nextCursor }), fresh);
  }
  return fresh;
}

/** Two parts of a log that touch or overlap, the earlier one first. */
export function join(earlier: Log | undefined, later: Log): Log {
  if (!earlier?.items.length) return later;
  const added = later.items.filter(({ seq }) => seq > lastSeq(earlier.items));
  return added.length > 0 ? { ...earlier, items: [...earlier.items, ...added] } : earlier;
}
