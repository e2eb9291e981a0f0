import { type Delta, isOutage, Listener } from '@detent/db';
import { pause } from '../supervision/signals.ts';
import type { Backend } from './backend.ts';

/** Notifications can be lost, and a worker that dies sends none. */
const lookAgainMs = 1000;
const outageSeconds = 30;
const windDownSeconds = 10;

/** Waits for a worker to get something done. */
export class Watcher {
  readonly #backend: Backend;
  readonly #interrupted: AbortSignal;
  readonly #listener: Listener<'detent_live'>;
  #news = new AbortController();
  #deadline = Number.POSITIVE_INFINITY;

  constructor(backend: Backend, place: { spaceId: string; conversationId?: string }, interrupted: AbortSignal) {
    this.#backend = backend;
    this.#interrupted = interrupted;
    this.#listener = new Listener(backend.services.config.databaseUrl, 'detent_live').on('event', (event) => {
      if (event.type === 'delta') return;
      const isOurs =
        'spaceId' in event
          ? event.spaceId === place.spaceId
          : event.topic === 'conversation' && event.conversationId === place.conversationId;
      if (isOurs) this.#news.abort();
    });
    interrupted.addEventListener('abort', () => this.#news.abort());
  }

  onText(turnId: string, show: (delta: Delta) => void): void {
    this.#listener.on('event', (event) => {
      if (event.type === 'delta' && event.turnId === turnId) show(event);
    });
  }

  /** Looks whenever something has changed, until there is a value. It sits out a restart of the database. */
  async until<Value>(look: () => Promise<Value | undefined>): Promise<Value> {
    for (let reached = performance.now(); ; ) {
      this.#news = new AbortController();
      try {
        const value = await look();
        if (value) return value;
        await this.#backend.provideWorker();
        reached = performance.now();
      } catch (error) {
        if (!isOutage(error)) throw error;
        if (performance.now() - reached > outageSeconds * 1000) {
          throw new Error(`The database has been away for ${outageSeconds} seconds. The work goes on when it is back.`);
        }
      }
      this.#giveUpAfterInterrupt();
      await pause(lookAgainMs, this.#news.signal);
    }
  }

  close(): Promise<void> {
    return this.#listener.close();
  }

  #giveUpAfterInterrupt(): void {
    if (!this.#interrupted.aborted) return;
    this.#deadline = Math.min(this.#deadline, performance.now() + windDownSeconds * 1000);
    if (performance.now() > this.#deadline) {
      throw new Error(`Stopped waiting ${windDownSeconds} seconds after Ctrl-C. The space shows how its work ended.`);
    }
  }
}
