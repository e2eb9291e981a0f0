import { createHash, randomUUID } from 'node:crypto';
import type { Failure, Part, Quirk, SeenRequest, Tokens } from './steps.ts';

/** A message in any format. */
export interface Said {
  readonly role: 'user' | 'assistant' | 'tool';
  readonly text: string;
  readonly images?: number;
  readonly calls?: readonly { readonly id: string; readonly name: string }[];
  /** The id of the call that a tool message answers. */
  readonly answers?: string;
}

export interface Script {
  readonly parts: readonly Part[];
  readonly cutOff: boolean;
  readonly declined: boolean;
  readonly usage: Tokens;
  readonly has: (quirk: Quirk) => boolean;
}

/** A reply as server-sent events, in the pieces between which it can be held or broken off. */
export interface Events {
  readonly opening: string;
  readonly parts: readonly { readonly body: string; readonly end: string }[];
  readonly closing: string;
}

export interface ParsedRequest {
  readonly model: string;
  readonly system: string;
  readonly tools: string[];
  readonly messages: readonly Said[];
  write(script: Script): Events;
}

export interface Format {
  readonly name: SeenRequest['format'];
  readonly path: string;
  /** Throws for what the real API refuses. Signatures depend on the key, so another server's do not pass. */
  read(body: unknown, apiKey: string): ParsedRequest;
  errorBody(failure: Failure): object;
  errorEvent(failure: Failure): string;
  overflow(tokens: number, limit: number): Failure;
  unknownModel(model: string): Failure;
}

export function demand(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new Error(complaint);
}

export function sign(...facts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64url');
}

export function namedEvent(type: string, fields: object = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
}

/** Two pieces make a client join deltas, and cost a benchmark next to nothing. */
export function halves(text: string): string[] {
  const middle = Math.ceil(text.length / 2);
  const cut = text.slice(0, middle).isWellFormed() ? middle : middle + 1;
  return [text.slice(0, cut), text.slice(cut)].filter(Boolean);
}

export function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '').slice(0, 24)}`;
}

export function callId(prefix: string, part: { readonly name: string }, { has }: Script): string | undefined {
  if (has('missing-ids')) return undefined;
  if (has('repeated-ids')) return `${prefix}_0`;
  return has('odd-ids') ? `functions.${part.name}:${randomUUID()}|+/=` : newId(prefix);
}
