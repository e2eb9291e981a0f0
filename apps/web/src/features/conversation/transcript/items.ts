import type { Mode } from '@detent/modes';
import type { Call, Message, Notice, Result, TurnEnded, TurnStarted } from '@detent/transcript';
import type { Outputs } from '~/shared/client/trpc.ts';
import type { LogEntry } from './log.ts';

export type LiveTurn = Outputs['space']['get']['turns'][number];

export type CallState = Result['status'] | 'running' | 'waiting' | 'pending';

interface ItemFields {
  message: { entry: LogEntry<Message> };
  /** Without `started` where the turn began on a page that has not been loaded. */
  heading: { started?: TurnStarted; at?: string };
  /** `answer`: the reply that this text is, if it is a final one. */
  text: { text: string; answer?: string };
  /** A reply that is being written. It has the key that its stored text will have. */
  writing: object;
  reasoning: { text: string };
  /** `replaced`: it submitted a proposal that a later call submits again. */
  call: { call: Call; result?: Result; state: CallState; replaced?: boolean };
  research: { steps: readonly Item<'call' | 'reasoning'>[] };
  notice: Pick<Notice, 'text' | 'topic' | 'detail' | 'markdown' | 'setup'>;
  compaction: { summary: string };
  activity: { doing: 'working' | 'stopping' | 'resuming' | 'paused' };
  end: { turnId: string; ended: TurnEnded; mode?: Mode };
  queued: { turn: LiveTurn };
  cancelled: object;
}

/** One row of the screen. `turnId` is set on those that stand under an agent's name. */
export type Item<Kind extends keyof ItemFields = keyof ItemFields> = {
  [Each in Kind]: Readonly<{ kind: Each; key: string; turnId?: string } & ItemFields[Each]>;
}[Kind];
