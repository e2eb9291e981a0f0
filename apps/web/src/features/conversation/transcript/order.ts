import type { LiveTurn } from './items.ts';
import type { LogEntry } from './log.ts';

/** A reply that is still being written, and the last entry before it began. */
export interface PendingReply {
  readonly turnId: string;
  readonly afterSeq: number;
}

export type TranscriptEvent =
  | { readonly entry: LogEntry }
  | { readonly writing: PendingReply }
  | { readonly queued: LiveTurn }
  | { readonly cancelled: LogEntry };

/**
 * The log is in order of arrival, and people read in order of cause. A message stands where its turn begins, or at
 * the bottom until then, and a reply stands before whatever arrived while it was being written.
 */
export function inReadingOrder(
  entries: readonly LogEntry[],
  turns: readonly LiveTurn[],
  writing?: PendingReply,
): TranscriptEvent[] {
  const { begins, ran } = beginnings(entries);
  const queued = turns.filter(({ id, mode }) => mode === null && !begins.has(id) && !ran.has(id));
  for (const [at, { id }] of queued.entries()) begins.set(id, (entries.at(-1)?.seq ?? 0) + at + 1);

  const lastOwn = new Map<string | null, number>();
  const after = (turnId: string | null, seq: number): number => Math.max(seq, lastOwn.get(turnId) ?? 0) + 0.5;
  const placed = entries.map((entry): [number, TranscriptEvent] => {
    const { seq, turnId, body } = entry;
    const place = body.kind === 'reply' ? after(turnId, body.sawSeq) : Math.max(seq, begins.get(turnId) ?? 0);
    if (body.kind !== 'message') lastOwn.set(turnId, place);
    const cancelled = body.kind === 'ended' && body.status === 'stopped' && begins.has(turnId) && !ran.has(turnId);
    return [place, cancelled ? { cancelled: entry } : { entry }];
  });
  if (writing) placed.push([after(writing.turnId, writing.afterSeq), { writing }]);
  for (const turn of queued) placed.push([begins.get(turn.id) ?? 0, { queued: turn }]);
  return placed.sort(([one], [other]) => one - other).map(([, beat]) => beat);
}

/** Where each turn started, or was cancelled before it could, and which ones are known to have run. */
function beginnings(entries: readonly LogEntry[]): { begins: Map<string | null, number>; ran: Set<string | null> } {
  const begins = new Map<string | null, number>();
  const ran = new Set<string | null>();
  const asked = new Set<string | null>();
  for (const { seq, turnId, body } of entries) {
    if (body.kind === 'started' || (body.kind === 'ended' && asked.has(turnId) && !ran.has(turnId))) {
      begins.set(turnId, seq);
    }
    if (body.kind === 'message' || body.kind === 'notice') asked.add(turnId);
    else if (body.kind !== 'ended') ran.add(turnId);
  }
  return { begins, ran };
}
