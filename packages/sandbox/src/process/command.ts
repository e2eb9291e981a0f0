import type { Readable } from 'node:stream';
import { explainStart } from '../error.ts';
import type { Watch } from '../limits/watchdog.ts';
import type { Ending } from '../sandbox.ts';
import { type Launch, type Started, startProcess } from './start.ts';

export interface Prepared {
  readonly launch: Launch;
  readonly watch: Watch;
}

/** Without a sandbox, a daemon that left the process group can hold the output open for ever. */
const drainMs = 500;

/** One command, from its preparation to its end. It can be stopped at any point of that. */
export class Command {
  /** Undefined if it was stopped before it started. */
  readonly started: Promise<Started | undefined>;
  readonly ending: Promise<Ending>;
  #stopped: 'timeout' | 'aborted' | undefined;
  #kill: (() => void) | undefined;

  constructor(prepare: () => Promise<Prepared>, signal: AbortSignal | undefined) {
    const abort = (): void => this.stop('aborted');
    signal?.addEventListener('abort', abort);
    if (signal?.aborted) abort();
    const prepared = prepare();
    this.started = prepared
      .then(({ launch }) => (this.#stopped ? undefined : startProcess(launch)))
      .catch((error: unknown) => Promise.reject(explainStart(error)));
    this.ending = this.started
      .then(async (started) => this.#follow(started, (await prepared).watch))
      .finally(() => signal?.removeEventListener('abort', abort));
  }

  stop(reason: 'timeout' | 'aborted'): void {
    this.#stopped ??= reason;
    this.#kill?.();
  }

  /** Passes on the output of a command line, and resolves once that and the command have ended. */
  async read(onText: (text: string) => void): Promise<Ending> {
    const started = await this.started;
    if (!started) return this.ending;
    const output = started.outputs[0] as Readable;
    let drain: NodeJS.Timeout | undefined;
    const exited = started.exitCode.then(() => {
      drain = setTimeout(() => setImmediate(() => output.destroy()), drainMs);
    });
    try {
      for await (const text of output.setEncoding('utf8')) onText(text);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') {
        this.stop('aborted');
        throw error;
      }
    } finally {
      await exited;
      clearTimeout(drain);
    }
    return this.ending;
  }

  async #follow(started: Started | undefined, watch: Watch): Promise<Ending> {
    if (!started) return { ended: this.#stopped ?? 'aborted', exitCode: null };
    this.#kill = started.kill;
    if (this.#stopped) started.kill();
    // A stop that comes after the exit, during the last look at the disk, has stopped nothing.
    const exit = started.exitCode.then(
      (exitCode): Ending => (this.#stopped ? { ended: this.#stopped, exitCode: null } : { ended: 'exited', exitCode }),
    );
    const limit = await watch.follow(started);
    return limit ? { ended: 'limit', exitCode: null, limit } : exit;
  }
}
