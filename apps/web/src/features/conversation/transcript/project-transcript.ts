import { detailsOf } from '@detent/tools/details';
import { callsOf, type Reply, type Result, type TurnStarted, unansweredCalls } from '@detent/transcript';
import { isResearch } from './calls.ts';
import type { CallState, Item, LiveTurn } from './items.ts';
import type { LogEntry } from './log.ts';
import { inReadingOrder, type PendingReply, type TranscriptEvent } from './order.ts';

export interface TranscriptInput {
  /** The end of the log. It may start in the middle of a turn. */
  readonly entries: readonly LogEntry[];
  /** This conversation's. They are fetched apart from the entries, so where the two disagree the entries win. */
  readonly turns: readonly LiveTurn[];
  readonly writing?: PendingReply;
  /** The calls that wait for a person. */
  readonly asking?: readonly string[];
}

interface Facts {
  readonly results: ReadonlyMap<string, Result>;
  readonly starts: ReadonlyMap<string | null, TurnStarted>;
  readonly unanswered: ReadonlyMap<string, CallState>;
  /** For each proposal, the last call that submitted it. */
  readonly submissions: ReadonlyMap<string | undefined, string>;
  /** For each call that is loaded, the notices that name it. */
  readonly preparations: ReadonlyMap<string | undefined, readonly Item[]>;
  /** How many replies each turn has made so far. */
  readonly replies: Map<string, number>;
}

/** A conversation as people read it. */
export function projectTranscript({ entries, turns, writing, asking = [] }: TranscriptInput): Item[] {
  const last = entries.findLast(({ body }) => ['started', 'reply', 'result', 'compaction'].includes(body.kind));
  const ended = entries.some(({ turnId, body }) => turnId === last?.turnId && body.kind === 'ended');
  const active = ended ? undefined : turns.find(({ id }) => id === last?.turnId);
  const facts: Facts = {
    results: new Map(entries.flatMap(({ body }) => (body.kind === 'result' ? [[body.callId, body]] : []))),
    starts: new Map(entries.flatMap(({ turnId, body }) => (body.kind === 'started' ? [[turnId, body]] : []))),
    unanswered: statesOfUnanswered(entries, active, asking),
    submissions: new Map(
      entries.flatMap(({ body }) => (body.kind === 'result' ? [[proposedBy(body), body.callId]] : [])),
    ),
    preparations: preparationsOfCalls(entries),
    replies: new Map(),
  };

  const beats = inReadingOrder(entries, turns, writing);
  const items = beats.flatMap((beat) => itemsOf(beat, facts));
  const doing = active && activityOf(active, facts, writing);
  if (active && doing) {
    const queued = new Set<string | null>(beats.flatMap((beat) => ('queued' in beat ? [beat.queued.id] : [])));
    const waits = (item: Item): boolean =>
      item.kind === 'queued' || (item.kind === 'message' && queued.has(item.entry.turnId));
    const at = items.findLastIndex((item) => (writing ? item.kind === 'writing' : !waits(item))) + 1;
    items.splice(at, 0, { kind: 'activity', key: 'activity', turnId: active.id, doing });
  }
  return withHeadings(foldResearch(items.filter(isWorthShowing)), facts);
}

/** The id of the proposal that a call stored. */
function proposedBy(result: Result | undefined): string | undefined {
  const submission = detailsOf(result, 'submit_plan', 'propose_orchestration');
  return submission?.status === 'proposed' ? submission.id : undefined;
}

function preparationsOfCalls(entries: readonly LogEntry[]): Facts['preparations'] {
  const byCall = new Map<string | undefined, Item[]>();
  for (const { id, body } of entries) {
    if (body.kind === 'reply') for (const call of callsOf(body)) byCall.set(call.id, []);
    if (body.kind === 'notice') byCall.get(body.callId)?.push({ ...body, key: id });
  }
  return byCall;
}

/** Calls run in order, except that reads which follow each other run side by side. */
function statesOfUnanswered(
  entries: readonly LogEntry[],
  turn: LiveTurn | undefined,
  asking: readonly string[],
): Map<string, CallState> {
  const calls = unansweredCalls(entries);
  const inFlight = Math.max(1, calls.every(isResearch) ? calls.length : calls.findIndex((call) => !isResearch(call)));
  const stalled = turn?.status === 'waiting' || calls.some(({ id }) => asking.includes(id));
  return new Map(
    calls.map(({ id }, at) => {
      if (asking.includes(id)) return [id, 'waiting'];
      return [id, at < inFlight && !stalled && turn?.status !== 'queued' ? 'running' : 'pending'];
    }),
  );
}

function activityOf(turn: LiveTurn, facts: Facts, writing?: PendingReply): Item<'activity'>['doing'] | undefined {
  if (turn.stopRequested) return 'stopping';
  if (turn.status === 'queued' && turn.mode !== null) return 'resuming';
  if (turn.waitingOn === 'run') return 'paused';
  if (turn.waitingOn === 'person' && !writing) return undefined;
  return writing || facts.unanswered.size === 0 ? 'working' : undefined;
}

function itemsOf(beat: TranscriptEvent, facts: Facts): Item[] {
  if ('queued' in beat) return [{ kind: 'queued', key: `queued:${beat.queued.id}`, turn: beat.queued }];
  if ('cancelled' in beat) return [{ kind: 'cancelled', key: beat.cancelled.id }];
  if ('writing' in beat) {
    return [{ kind: 'writing', key: nextReplyKey(beat.writing.turnId, facts), turnId: beat.writing.turnId }];
  }
  const { id: key, body, createdAt } = beat.entry;
  const turnId = beat.entry.turnId ?? '';
  switch (body.kind) {
    case 'message':
      return [{ kind: 'message', key, entry: { ...beat.entry, body } }];
    case 'started':
      return [{ kind: 'heading', key, turnId, started: body, at: createdAt }];
    case 'reply':
      return itemsOfReply(key, turnId, body, facts);
    case 'result':
      return [];
    case 'notice':
      return facts.preparations.has(body.callId) ? [] : [{ ...body, key }];
    case 'compaction':
      return [{ kind: 'compaction', key, summary: body.summary }];
    case 'ended':
      return [{ kind: 'end', key, turnId, ended: body, mode: facts.starts.get(turnId)?.mode }];
  }
}

function itemsOfReply(id: string, turnId: string, reply: Reply, facts: Facts): Item[] {
  const textOfType = (type: 'text' | 'reasoning'): string =>
    reply.parts.flatMap((part) => (part.type === type && part.text.trim() ? [part.text] : [])).join('\n\n');
  const calls = callsOf(reply).flatMap((call): Item[] => {
    const result = facts.results.get(call.id);
    const state = result?.status ?? facts.unanswered.get(call.id) ?? 'interrupted';
    const proposalId = proposedBy(result);
    const replaced = proposalId !== undefined && facts.submissions.get(proposalId) !== call.id;
    return [
      ...(facts.preparations.get(call.id) ?? []),
      { kind: 'call', key: call.id, turnId, call, result, state, replaced },
    ];
  });
  const answer = calls.length === 0 ? id : undefined;
  return [
    { kind: 'reasoning', key: id, turnId, text: textOfType('reasoning') },
    { kind: 'text', key: nextReplyKey(turnId, facts), turnId, text: textOfType('text'), answer },
    ...calls,
  ];
}

function nextReplyKey(turnId: string, { replies }: Facts): string {
  const count = (replies.get(turnId) ?? 0) + 1;
  replies.set(turnId, count);
  return `${turnId}:${count}`;
}

function isWorthShowing(item: Item, at: number, items: readonly Item[]): boolean {
  if (item.kind === 'text' || item.kind === 'reasoning') return item.text !== '';
  // Shift+Tab passes through modes on its way to one.
  const isSwitch = (other: Item | undefined): boolean => other?.kind === 'notice' && other.topic === 'mode';
  return !(isSwitch(item) && isSwitch(items[at + 1]));
}

/** Reads that follow each other, and the reasoning between them, become one row. One that went wrong keeps its own. */
function foldResearch(items: readonly Item[]): Item[] {
  const folded: Item[] = [];
  let steps: Item<'call' | 'reasoning'>[] = [];
  const close = (): void => {
    const [first, second] = steps.filter(({ kind }) => kind === 'call');
    if (first && second) folded.push({ kind: 'research', key: `research:${first.key}`, turnId: first.turnId, steps });
    else folded.push(...steps);
    steps = [];
  };
  for (const item of items) {
    const isRead = item.kind === 'call' && isResearch(item.call) && (item.state === 'ok' || item.state === 'running');
    if (isRead || item.kind === 'reasoning') {
      steps.push(item);
    } else {
      close();
      folded.push(item);
    }
  }
  close();
  return folded;
}

/** An agent's name comes again wherever someone has spoken in the middle of its turn. */
function withHeadings(items: readonly Item[], { starts }: Facts): Item[] {
  let speaker: string | undefined;
  return items.flatMap((item): Item[] => {
    const { kind, key, turnId } = item;
    const resumes = turnId !== undefined && turnId !== speaker && kind !== 'heading';
    if (turnId || kind === 'message') speaker = turnId;
    return resumes ? [{ kind: 'heading', key: `heading:${key}`, turnId, started: starts.get(turnId) }, item] : [item];
  });
}
