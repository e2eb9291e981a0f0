import { isDeepStrictEqual } from 'node:util';
import type { AuditKind } from './kinds.ts';

/** What an event's target id names. The target of a `request` is shown as its space. */
export type TargetType =
  'space' | 'request' | 'proposal' | 'run' | 'pipeline' | 'finding' | 'person' | 'repo' | 'agent';

/** It follows the actor's name: `did`, then the target as a link, then `rest`. */
export interface Words {
  readonly did: string;
  readonly rest?: string;
  /** What the person wrote with it. */
  readonly note?: string;
  /** For a target that has no row to look up, or has lost it: its name, and its page in Settings. */
  readonly setting?: { readonly name: string; readonly page: string };
}

export interface Wording<Details> {
  readonly kind: AuditKind;
  readonly target: TargetType | null;
  readonly say: (details: Details) => Words;
}

/** What `say` takes is what the action has to record. A text alone is the `did` of an action that records nothing. */
export function worded<Details extends object = Record<never, never>>(
  kind: AuditKind,
  target: TargetType | null,
  say: string | ((details: Details) => Words),
): Wording<Details> {
  return { kind, target, say: typeof say === 'string' ? () => ({ did: say }) : say };
}

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

/** The fields of `given` that differ from `stored`, since a form sends all of its fields. */
export function changedFrom<Given extends object>(stored: object, given: Given): Partial<Given> {
  const before = new Map(Object.entries(stored));
  const differing = Object.entries(given).filter(
    ([field, value]) => value !== undefined && !isDeepStrictEqual(before.get(field), value),
  );
  return Object.fromEntries(differing) as Partial<Given>;
}

/** Only the names, for settings whose values may hold a secret: a command, an address, instructions. */
export function fieldsChanged<Given extends object>(stored: object, given: Given): (keyof Given)[] {
  return Object.keys(changedFrom(stored, given)) as (keyof Given)[];
}
