import type { Delta } from '@detent/db';

/**
 * Gives one watcher each stream's text once and in order, although notifications start in mid-stream, get lost, and are
 * repeated for other watchers.
 */
export class StreamOrder {
  readonly #requestReplay: () => void;
  /** A conversation has one stream at a time. */
  #current: { readonly stream: string; passed: number; awaitsReplay: boolean } | undefined;

  constructor(requestReplay: () => void) {
    this.#requestReplay = requestReplay;
  }

  /** The part of a delta that goes on from what has been passed, if any. */
  unheard(delta: Delta): Delta | undefined {
    const { stream, offset, text, keptFrom } = delta;
    if (this.#current?.stream !== stream) this.#current = { stream, passed: 0, awaitsReplay: false };
    const current = this.#current;
    const next = Math.max(current.passed, keptFrom);
    if (offset > next) {
      if (!current.awaitsReplay) this.#requestReplay();
      current.awaitsReplay = true;
      return undefined;
    }
    if (offset + text.length <= next) return undefined;
    current.passed = offset + text.length;
    current.awaitsReplay = false;
    return { ...delta, offset: next, text: text.slice(next - offset) };
  }

  /** For a watcher that may have missed anything. */
  startOver(): void {
    this.#current = undefined;
    this.#requestReplay();
  }
}
