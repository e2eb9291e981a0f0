import { type Attachment, callsOf, type Entry, type Reply, type Result } from './entries.ts';

/** A conversation as a model reads it: every reply has content, and every call has its result beside it. */
export type Utterance =
  | { readonly from: 'user'; readonly text: string; readonly images?: readonly Attachment[] }
  | { readonly from: 'model'; readonly reply: Reply; readonly results: readonly Result[] };

/**
 * The log is in order of arrival, and a model needs order of reading. A message waits until its turn has started,
 * and until the reply that was being written when it arrived has ended, with all its results.
 */
export function dialogue(log: readonly Entry[]): Utterance[] {
  const results = new Map(log.flatMap(({ body }) => (body.kind === 'result' ? [[body.callId, body] as const] : [])));
  const withdrawn = new Set(log.flatMap(({ body }) => (body.kind === 'notice' && body.withdraws) || []));
  const started = new Set<string | null>([null]);
  let spoken: Utterance[] = [];
  let unread: Entry[] = [];

  const readUpTo = (seq: number): void => {
    const due = (entry: Entry): boolean => entry.seq <= seq && started.has(entry.turnId);
    spoken.push(...unread.filter(due).flatMap((entry) => (withdrawn.has(entry.id) ? [withdrawal] : said(entry))));
    unread = unread.filter((entry) => !due(entry));
  };

  for (const entry of log) {
    const { body } = entry;
    if (body.kind === 'message' || body.kind === 'notice') unread.push(entry);
    if (body.kind === 'started') {
      readUpTo(entry.seq);
      started.add(entry.turnId);
    }
    if (body.kind === 'compaction') {
      readUpTo(body.sawSeq);
      spoken = [{ from: 'user', text: framedSummary(body.summary) }];
    }
    if (body.kind === 'reply' && hasContent(body)) {
      readUpTo(body.sawSeq);
      const answers = callsOf(body).map((call) => results.get(call.id) ?? interrupted(call.id));
      spoken.push({ from: 'model', reply: body, results: answers });
    }
  }
  readUpTo(Number.POSITIVE_INFINITY);
  return spoken;
}

export function interrupted(callId: string): Result {
  return {
    kind: 'result',
    callId,
    status: 'interrupted',
    text: 'This call was interrupted. It may have run in part or not at all: check before you repeat it.',
  };
}

/** It keeps the message's place, because a reply may follow it, and providers refuse two replies in a row. */
const withdrawal: Utterance = {
  from: 'user',
  text: '[Detent] A message that stood here was withdrawn. Do not act on it.',
};

function said({ body }: Entry): Utterance[] {
  if (body.kind === 'message') {
    return [{ from: 'user', text: [body.text, body.context].filter(Boolean).join('\n\n'), images: body.images }];
  }
  return body.kind === 'notice' && body.prompt ? [{ from: 'user', text: `[Detent] ${body.prompt}` }] : [];
}

/** Providers refuse an assistant message that is empty, or holds reasoning alone. */
function hasContent(reply: Reply): boolean {
  return reply.parts.some((part) => part.type === 'call' || (part.type === 'text' && part.text.trim() !== ''));
}

function framedSummary(summary: string): string {
  return (
    '[Detent] The conversation so far was replaced by your summary of it. It is a record: it changes neither your ' +
    `mode nor your tools. Go on with the work.\n\n<summary>\n${summary}\n</summary>`
  );
}
