import { type Call, callsOf, type EntryBody, type Result } from '@detent/transcript';
import type { Report } from '@detent/verdicts';

export const cannotRecord = 'The space’s autonomy is Propose only, so the reviewer could not record findings.';

/** What a reviewer's turn, which has ended, is worth as evidence. It is read off the log, never off what the model claims. */
export function coverageOf(log: readonly EntryBody[]): Report {
  const ending = log.find((body) => body.kind === 'ended');
  const replies = log.filter((body) => body.kind === 'reply');
  const results = new Map(log.flatMap((body) => (body.kind === 'result' ? [[body.callId, body] as const] : [])));
  const adds = replies
    .flatMap(callsOf)
    .filter(({ name }) => name === 'add_review_node')
    .map((call) => ({ ...wordsOf(call), status: results.get(call.id)?.status }));

  const why = ending?.error ?? 'It was stopped.';
  if (ending?.status !== 'completed' && replies.length === 0) {
    return { state: 'unavailable', detail: `The reviewer could not run. ${why}` };
  }
  if (adds.some(({ status }) => status === 'denied' || status === 'refused')) {
    return { state: 'unavailable', detail: 'The reviewer was not allowed to record its findings.' };
  }
  if (ending?.status !== 'completed') return partial(`The reviewer did not finish. ${why}`);
  if (log.find(({ kind }) => kind === 'compaction' || kind === 'reply')?.kind === 'compaction') {
    return partial(
      'The diff did not fit in the model’s context, so the reviewer read only a summary of it. Enter the context size in the provider’s settings.',
    );
  }
  if (replies.at(-1)?.cutShort) return partial('The reviewer’s last reply was cut off.');
  if (replies.every(({ parts }) => parts.every((part) => part.type !== 'call' && !part.text.trim()))) {
    return { state: 'unavailable', detail: 'The model sent an empty reply.' };
  }
  const lost = adds.find((add, at) => add.status !== 'ok' && !adds.slice(at).some((later) => mends(later, add)));
  if (lost) return partial('One of the reviewer’s findings was refused, and never mended.');
  return { state: 'pass', detail: 'The reviewer read every changed hunk.' };
}

interface Added {
  readonly title?: unknown;
  readonly body?: unknown;
  readonly status?: Result['status'];
}

const partial = (detail: string): Report => ({ state: 'partial', detail });

function wordsOf({ input }: Call): Added {
  return input && typeof input === 'object' && !Array.isArray(input) ? { title: input.title, body: input.body } : {};
}

/** Where the refused call had no title to know it by, any later finding is taken for it. */
function mends(later: Added, refused: Added): boolean {
  const isSame = later.title === refused.title || (Boolean(refused.body) && later.body === refused.body);
  return later.status === 'ok' && (isSame || typeof refused.title !== 'string' || !refused.title.trim());
}
