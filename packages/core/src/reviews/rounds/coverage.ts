import { detailsOf } from '@detent/tools/details';
import {
  type Call,
  callsOf,
  describeTruncation,
  type EntryBody,
  type Reply,
  type Result,
  textOf,
} from '@detent/transcript';
import type { Report } from '@detent/verdicts';
import { excerpt } from '../../platform/input/fields.ts';

// What a reviewer's turns, which have ended, are worth as evidence. It is read off their log, never off what the model claims.

type Log = readonly EntryBody[];

export const cannotRecord = 'The space’s autonomy is Propose only, so the reviewer could not record findings.';

const maxQuotedChars = 160;

/** How local models write a call that their server fails to parse. Each family has a format of its own. */
const findingAsText = new RegExp(
  [
    // The tool's name, after a mark that opens a call.
    /(?:name["']?\s*[:=]\s*["']?|function=|\[TOOL_CALLS]|<tool_call>\s*)[\w.]{0,30}add_review_node/,
    // As a function call.
    /add_review_node\s*(?:\{|\(\s*(?:\{|\w+\s*=))/,
    // In any other format, one of its arguments follows soon, as a key or a tag.
    /(?<!<\/)add_review_node.{0,80}?["'<](?:kind|priority|confidence|title|body|anchor)(?:["']\s*:|["']?>)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gs',
);

/** A pass needs a sign-off from a model that got all of its diff, and whose every word and finding arrived. */
export function coverageOf(log: Log): Report {
  const shortfall = flawIn(log) ?? lostFindingIn(log) ?? missingSignOffIn(log);
  return shortfall ?? { state: 'pass', detail: 'The reviewer read every changed hunk, and signed off.' };
}

/** Whether the reviewer only stopped too soon. Where a sign-off would prove nothing, no reminder is paid for. */
export function isWorthReminding(log: Log): boolean {
  return signOffIn(log) === undefined && !flawIn(log);
}

/** The summary that the reviewer last signed off with. */
export function signOffIn(log: Log): string | undefined {
  return log.flatMap((body) => detailsOf(body, 'sign_off') ?? []).at(-1)?.summary;
}

/** What no later reply can make up for. */
function flawIn(log: Log): Report | undefined {
  const replies = repliesIn(log);
  const ending = log.findLast((body) => body.kind === 'ended');
  const why = ending?.error ?? 'It was stopped.';
  if (ending?.status !== 'completed' && replies.length === 0) {
    return { state: 'unavailable', detail: `The reviewer could not run. ${why}` };
  }
  if (callsIn(log).some(({ name, status }) => name === 'add_review_node' && isForbidden(status))) {
    return { state: 'unavailable', detail: 'The reviewer was not allowed to record its findings.' };
  }
  const [truncation] = replies.flatMap((reply) => reply.truncation ?? []);
  if (truncation) return partial(describeTruncation(truncation, 'the reviewer missed part of the request'));
  if (replies.some(({ cutShort }) => cutShort === 'refused')) {
    return partial('The model refused to review the change, or its provider’s content filter ended the reply.');
  }
  if (replies.some(({ cutShort }) => cutShort === 'length')) {
    return partial('A reply of the reviewer was cut off at the model’s output limit.');
  }
  if (log.find((body) => body.kind === 'compaction' || isWholeReply(body))?.kind === 'compaction') {
    return partial(
      'The diff did not fit in the model’s context, so the reviewer read only a summary of it. Enter the context size in the provider’s settings.',
    );
  }
  // As with a ticket, an error after the work was handed in takes nothing back.
  const isFinished = ending?.status === 'completed' || (ending?.status === 'failed' && signOffIn(log) !== undefined);
  return isFinished ? undefined : partial(`The reviewer did not finish. ${why}`);
}

function lostFindingIn(log: Log): Report | undefined {
  // A call under a mangled name, such as one with a prefix, was meant as a finding too.
  const adds = callsIn(log).filter(({ name }) => name.includes('add_review_node'));
  if (adds.some((add, at) => add.status !== 'ok' && !adds.slice(at).some((later) => mends(later, add)))) {
    return partial('One of the reviewer’s findings was refused, and never mended.');
  }
  const recorded = new Set(adds.flatMap(({ id, status }) => (status === 'ok' ? id : [])));
  const replies = repliesIn(log);
  const recordedFrom = (at: number): number =>
    replies
      .slice(at)
      .flatMap(callsOf)
      .filter(({ id }) => recorded.has(id)).length;
  const isLost = replies.some((reply, at) => (textOf(reply).match(findingAsText)?.length ?? 0) > recordedFrom(at));
  if (!isLost) return undefined;
  return partial(
    'The reviewer wrote a finding as text instead of calling the tool, so it was not recorded. Check that the model’s server supports tool calls.',
  );
}

function missingSignOffIn(log: Log): Report | undefined {
  if (signOffIn(log) !== undefined) return undefined;
  const said = repliesIn(log)
    .map((reply) => excerpt(textOf(reply).trim(), maxQuotedChars))
    .findLast(Boolean);
  const words = said ? `Its last words were: “${said}”` : 'It said nothing.';
  return partial(`The reviewer ended without signing off, also after a reminder. ${words}`);
}

type AnsweredCall = Call & { readonly status?: Result['status'] };

const partial = (detail: string): Report => ({ state: 'partial', detail });

const isForbidden = (status: AnsweredCall['status']): boolean => status === 'denied' || status === 'refused';

const repliesIn = (log: Log): Reply[] => log.filter((body) => body.kind === 'reply');

function isWholeReply(body: EntryBody): boolean {
  return body.kind === 'reply' && !body.cutShort && (callsOf(body).length > 0 || textOf(body).trim() !== '');
}

function callsIn(log: Log): AnsweredCall[] {
  const statuses = new Map(
    log.flatMap((body) => (body.kind === 'result' ? [[body.callId, body.status] as const] : [])),
  );
  return repliesIn(log)
    .flatMap(callsOf)
    .map((call) => ({ ...call, status: statuses.get(call.id) }));
}

function argumentOf({ input }: Call, name: string): unknown {
  return input && typeof input === 'object' && !Array.isArray(input) ? input[name] : undefined;
}

/** Where the refused call had no title to know it by, any later finding is taken for it. */
function mends(later: AnsweredCall, refused: AnsweredCall): boolean {
  const [title, body] = [argumentOf(refused, 'title'), argumentOf(refused, 'body')];
  const isSame = argumentOf(later, 'title') === title || (Boolean(body) && argumentOf(later, 'body') === body);
  return later.status === 'ok' && (isSame || typeof title !== 'string' || !title.trim());
}
