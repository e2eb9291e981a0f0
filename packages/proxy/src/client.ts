import { setMaxListeners } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

/** How long a connection may stay without a whole request. */
export const idleMs = 60_000;
const maxPipelinedRequests = 32;

/** A connection from a command. Node times requests only on a server that listens, so that is done here. */
export class Client {
  readonly socket: Duplex;
  readonly #closing = new AbortController();
  readonly #idleTimer: NodeJS.Timeout;
  #relays = 0;
  #responses = 0;

  constructor(socket: Duplex) {
    this.socket = socket;
    socket.allowHalfOpen = true;
    setMaxListeners(0, this.closed);
    this.#idleTimer = setTimeout(() => this.#relays === 0 && socket.destroy(), idleMs).unref();
    socket.once('close', () => {
      clearTimeout(this.#idleTimer);
      this.#closing.abort();
    });
  }

  /** Node does not tell the responses that wait their turn that their connection has closed. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** Whether to answer this request. A client that sends too many ahead is cut off. */
  queue(response: ServerResponse): boolean {
    this.#responses++;
    response.once('close', () => this.#responses--);
    if (this.#responses > maxPipelinedRequests) this.socket.destroy();
    return !this.socket.destroyed;
  }

  /** Whether the connection can leave HTTP, with `head` still to be read. It cannot while responses are owed on it. */
  takeOver(head: Buffer): boolean {
    if (this.#responses > 0) this.socket.destroy();
    else this.socket.unshift(head);
    return !this.socket.destroyed;
  }

  /** A host may be silent for as long as the command cares to wait. */
  async whileRelaying(relay: () => Promise<void>): Promise<void> {
    this.#relays++;
    await relay().finally(() => {
      this.#relays--;
      if (!this.socket.destroyed) this.#idleTimer.refresh();
    });
  }
}
