import type { Call, EntryBody, Json, ReplyPart, Result, TurnEnded } from '@detent/transcript';
import type { LogEntry } from './log.ts';

/** Numbers the lines from 1. Each is a turn's id, and what happened in it. */
export function logOf(...lines: (readonly [string | null, EntryBody])[]): LogEntry[] {
  return lines.map(([turnId, body], at) => ({
    id: `entry-${at + 1}`,
    seq: at + 1,
    turnId,
    body,
    createdAt: '2026-01-01T00:00:00Z',
  }));
}

export const started: EntryBody = { kind: 'started', mode: 'chat', agent: { id: 'agent', name: 'builder' } };

export function message(text: string, authorId = 'person'): EntryBody {
  return { kind: 'message', author: { id: authorId, name: 'Admin' }, text };
}

export function reply(sawSeq: number, ...parts: (ReplyPart | string)[]): EntryBody {
  const whole = parts.map((part): ReplyPart => (typeof part === 'string' ? { type: 'text', text: part } : part));
  return { kind: 'reply', providerId: 'provider', sawSeq, parts: whole };
}

export function call(id: string, name: string, input: Json = {}): Call {
  return { type: 'call', id, name, input };
}

export function result(callId: string, status: Result['status'] = 'ok', text = ''): Result {
  return { kind: 'result', callId, status, text };
}

export function ended(status: TurnEnded['status'] = 'completed'): EntryBody {
  return { kind: 'ended', status, outcome: null, changedFiles: false };
}
