import { explain } from '../explain.ts';
import { pause } from './signals.ts';

/** A process, from one start to its end. */
export interface RunningProcess {
  /** Says how it ended. */
  readonly ended: Promise<string>;
  stop(): Promise<void>;
}

export interface Supervised {
  /** Says what ended, and how, when the first process ends. */
  readonly firstEnd: Promise<string>;
  /** Ends the present process. Unless Detent is stopping, another follows. */
  stop(): Promise<void>;
}

const firstDelayMs = 250;
/** Work waits while no worker runs, and each restart of the database ends them all. */
const longestDelayMs = 2_000;
/** After a process has run this long, its end is no longer part of a series. */
const steadyMs = 5_000;

/** Starts a process, and again whenever it ends, until `stopping` aborts. Only the first start can throw. */
export async function supervise(
  name: string,
  begin: () => Promise<RunningProcess>,
  stopping: AbortSignal,
): Promise<Supervised> {
  let current = begin();
  const first = await current;

  async function keepAlive(): Promise<void> {
    for (let delay = firstDelayMs; ; delay = Math.min(delay * 2, longestDelayMs)) {
      const { ended } = await current;
      const began = performance.now();
      const how = await ended;
      if (stopping.aborted) return;
      if (performance.now() - began > steadyMs) delay = firstDelayMs;
      console.error(`${name} ${how}. Restarting it in ${delay / 1000} s.`);
      await pause(delay, stopping);
      if (stopping.aborted) return;
      current = begin().catch(failedToStart);
    }
  }

  void keepAlive();
  return { firstEnd: first.ended.then((how) => `${name} ${how}`), stop: async () => (await current).stop() };
}

function failedToStart(error: unknown): RunningProcess {
  return { ended: Promise.resolve(`could not start (${explain(error)})`), stop: async () => undefined };
}
