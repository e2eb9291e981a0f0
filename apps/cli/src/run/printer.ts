import { excerpt } from '@detent/core/platform';
import type { Delta } from '@detent/db';
import { type Call, callsOf, type Entry, type EntryBody, textOf } from '@detent/transcript';
import type { Terminal } from './terminal.ts';

const lineLength = 160;

/** The arguments that say what a call is about, the most telling first. */
const subjects = ['command', 'pattern', 'path', 'url', 'message', 'question', 'goal'];

/** Prints a turn as it goes. The log is the record: live text only gets ahead of it, and may have gaps. */
export class Printer {
  /** The last entry that was printed or passed over. */
  seq: number;
  /** The turn's entries so far. */
  readonly log: EntryBody[] = [];
  readonly #terminal: Terminal;
  #replySeq = 0;
  #live: Pick<Delta, 'stream' | 'afterSeq' | 'text'> | undefined;
  /** As much of the next reply as is on the screen. */
  #shown = '';

  constructor(terminal: Terminal, afterSeq: number) {
    this.#terminal = terminal;
    this.seq = afterSeq;
  }

  stream({ stream, afterSeq, offset, text, callId }: Delta): void {
    if (callId) return;
    const before = this.#live?.stream === stream ? this.#live.text : '';
    if (offset === before.length) this.#live = { stream, afterSeq, text: before + text };
    this.#showLive();
  }

  add(entries: readonly Entry[], turnId: string): void {
    for (const entry of entries) {
      this.seq = entry.seq;
      if (entry.turnId === turnId) this.#print(entry.body);
    }
    this.#showLive();
  }

  #print(body: EntryBody): void {
    this.log.push(body);
    if (body.kind === 'reply') {
      this.#show(textOf(body));
      this.#terminal.endLine();
      this.#shown = '';
      this.#replySeq = this.seq;
      for (const call of callsOf(body)) this.#quiet(`▸ ${call.name} ${subjectOf(call)}`);
    }
    if (body.kind === 'result' && body.status !== 'ok') this.#quiet(`✗ ${body.text}`);
    if (body.kind === 'notice') this.#quiet(body.text);
    if (body.kind === 'compaction') this.#quiet('Compacted the conversation');
    if (body.kind === 'ended' && body.receipt) {
      this.#quiet(body.receipt.before === body.receipt.after ? '✓ Worktree unchanged' : '✗ The worktree has changed');
    }
  }

  /** Not before the entries that it follows, and not after its own. */
  #showLive(): void {
    const live = this.#live;
    if (!live || live.afterSeq > this.seq || live.afterSeq < this.#replySeq) return;
    // A piece may end in the middle of a character.
    this.#show(live.text.replace(/[\ud800-\udbff]$/, ''));
  }

  #show(text: string): void {
    const goesOn = text.startsWith(this.#shown);
    if (!goesOn) this.#terminal.endLine();
    this.#terminal.write(goesOn ? text.slice(this.#shown.length) : text);
    this.#shown = text;
  }

  #quiet(text: string): void {
    this.#terminal.quiet(excerpt(text, lineLength));
  }
}

function subjectOf({ input }: Call): string {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return '';
  return subjects.map((name) => input[name]).find((value) => typeof value === 'string') ?? '';
}
