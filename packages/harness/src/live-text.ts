import { newId, notify } from '@detent/db';
import type { RunningTurn } from './turn.ts';

const batchMs = 40;

/** Even with every character escaped, a notification then stays under PostgreSQL's 8,000 bytes. */
const maxChars = 1200;

/** Shows text to open browsers while it is being written. Nothing is stored: the entry that follows is the record. */
export class LiveText {
  readonly #turn: RunningTurn;
  readonly #stream: { stream: string; afterSeq: number; callId?: string };
  #unsent = '';
  #length = 0;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  /** With a call's id it is a command's output, of which a flood shows only its end. */
  constructor(turn: RunningTurn, callId?: string) {
    this.#turn = turn;
    this.#stream = { stream: newId(), afterSeq: turn.journal.seq, callId };
  }

  /** Characters so far. */
  get length(): number {
    return this.#length;
  }

  readonly write = (text: string): void => {
    this.#length += text.length;
    this.#unsent = this.#stream.callId ? (this.#unsent + text).slice(-maxChars) : this.#unsent + text;
    this.#timer ??= setTimeout(() => void this.#send(), batchMs);
  };

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  async #send(): Promise<void> {
    const { host, attempt } = this.#turn;
    const { id: turnId, workspaceId, conversationId } = attempt;
    const offset = this.#length - this.#unsent.length;
    const text = this.#unsent.slice(0, maxChars);
    this.#unsent = this.#unsent.slice(maxChars);
    await notify(host.db, 'detent_live', {
      type: 'delta',
      workspaceId,
      conversationId,
      turnId,
      ...this.#stream,
      offset,
      text,
    }).catch((error: unknown) => host.log.debug({ err: error }, 'A piece of live text was lost'));
    this.#timer = this.#unsent && !this.#closed ? setTimeout(() => void this.#send(), batchMs) : undefined;
  }
}
