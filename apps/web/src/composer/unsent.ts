import type { Entry } from '@detent/transcript';

export interface Sending {
  readonly key: number;
  readonly text: string;
  /** The last entry that was known when it was sent. */
  readonly afterSeq: number;
  /** Known once the server has answered. */
  readonly messageId?: string;
}

/** Those that the log does not hold yet. It can have a message before the server's answer gives its id. */
export function notYetIn<Each extends Sending>(
  entries: readonly Entry[],
  sending: readonly Each[],
  authorId: string,
): Each[] {
  const claimed = new Set(sending.map(({ messageId }) => messageId));
  return sending.filter(({ text, afterSeq, messageId }) => {
    if (messageId) return !entries.some(({ id }) => id === messageId);
    const stored = entries.find(
      ({ id, seq, body }) =>
        seq > afterSeq &&
        body.kind === 'message' &&
        body.author.id === authorId &&
        body.text === text &&
        !claimed.has(id),
    );
    claimed.add(stored?.id);
    return !stored;
  });
}
