import { callsOf, type Entry, type Result } from './entries.ts';

/**
 * What a thread inherits from its parent's log: all that stands before its anchor in order of reading, then the anchor.
 * `readAt` is the anchor's number or, for a message that waited in the queue, that of its turn's start. The log must
 * reach past it, to the results of the reply that was then being written.
 */
export function threadHistory(log: readonly Entry[], anchor: Entry, readAt: number): Entry[] {
  const started = new Set(
    log.flatMap(({ seq, turnId, body }) => (body.kind === 'started' && seq <= readAt ? [turnId] : [])),
  );
  const hadStarted = log.some(
    ({ seq, turnId, body }) => body.kind === 'started' && turnId === anchor.turnId && seq < anchor.seq,
  );
  // Messages that were queued together are read together.
  const isOpening = ({ seq, turnId, body }: Entry): boolean =>
    !hadStarted && turnId === anchor.turnId && body.kind === 'message' && seq < anchor.seq;

  const standsBefore = (entry: Entry): boolean => {
    const { seq, turnId, body } = entry;
    if (seq === anchor.seq || isOpening(entry)) return false;
    if (body.kind === 'reply') return body.sawSeq < readAt && (seq < readAt || anchor.body.kind === 'message');
    // What never started a turn was discarded or is still held, and must not start one here.
    if (turnId !== null && !started.has(turnId)) return false;
    if (body.kind !== 'message') return seq <= readAt;
    if (anchor.body.kind === 'reply') return seq <= anchor.body.sawSeq;
    return seq <= (turnId === anchor.turnId ? anchor.seq : readAt);
  };

  const results = new Map(log.flatMap(({ body }) => (body.kind === 'result' ? [[body.callId, body] as const] : [])));
  const withResults = (entry: Entry): Entry[] => {
    const calls = entry.body.kind === 'reply' ? callsOf(entry.body) : [];
    return [entry, ...calls.map(({ id }) => ({ ...entry, body: results.get(id) ?? unfinished(id) }))];
  };

  const before = log.filter((entry) => entry.body.kind !== 'result' && standsBefore(entry)).flatMap(withResults);
  // With no turn to wait for, they are read when the thread's first turn starts.
  const last = [...log.filter(isOpening), anchor].map((entry) => ({ ...entry, turnId: null }));
  return [...before, ...last];
}

/** A turn that ends closes its calls, so one without a result is running, or waits for a person. */
function unfinished(callId: string): Result {
  return {
    kind: 'result',
    callId,
    status: 'interrupted',
    text: 'This call has no result yet: it is still open in the conversation that this thread hangs off. Do not repeat it.',
  };
}
