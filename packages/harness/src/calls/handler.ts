import type { Progress, Request } from '@detent/core/worker';
import type { Ask, Preview } from '@detent/db';
import type { Act, GuardPreset } from '@detent/modes';
import type { Result } from '@detent/transcript';
import { Failure } from '../failure.ts';
import type { RunningTurn } from '../turn.ts';
import type { Bench } from '../workbench/bench.ts';

export interface CallContext {
  readonly turn: RunningTurn;
  readonly callId: string;
  /** With the rules as they are at this call. */
  readonly preset: GuardPreset;
  /** What this call asked a person before the turn waited, with the answer. */
  readonly asked: Request | undefined;
}

/** The turn waits, and makes the same call again once a person has answered. */
export interface Wait {
  readonly callId: string;
  readonly ask: Ask;
}

export type Output = Pick<Result, 'text'> & Partial<Omit<Result, 'kind' | 'callId'>> & Pick<Progress, 'files'>;

/** What a tool does. Whether it may is settled before: no handler looks at the mode. */
export interface Handler<Input> {
  run(input: Input, context: CallContext): Promise<Output | Wait>;
  /** What a person is asked to confirm. */
  preview?(input: Input, context: CallContext): Promise<Preview>;
  /** What the call does beyond what its arguments show. */
  extraActs?(context: CallContext): Promise<Act[]>;
}

export const json = (value: object): Output => ({ text: JSON.stringify(value) });

export function benchOf({ turn }: CallContext): Promise<Bench> {
  if (!turn.workbench) throw new Failure('This space has no repository.');
  return turn.workbench.open();
}
