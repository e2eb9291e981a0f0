import { explain } from '../explain.ts';
import { pause } from './signals.ts';

/** One life of a process. */
export interface Life {
  /** Says how it ended. */
  readonly ended: Promise<string>;
  stop(): Promise<void>;
}

export interface Supervised {
  /** Says what ended, and how, after its first life. */
  readonly firstEnd: Promise<string>;
  /** Ends its present life. Unless Detent is stopping, another follows. */
  stop(): Promise<void>;
}

const firstDelayMs = 250;
/** Work waits while no worker runs, and each restart of the database ends them all. */
const longestDelayMs = 2_000;
/** After a life this long, a death is no longer part of a series. */
const steadyMs = 5_000;

/** Starts a process, and again whenever it ends, until `stopping` aborts. Only the first start can throw. */
export async function supervise(name: string, begin: () => Promise<Life>, stopping: AbortSignal): Promise<Supervised> {
  let life = begin();
  const first = await life;

  async function keepAlive(): Promise<void> {
    for (let delay = firstDelayMs; ; delay = Math.min(delay * 2, longestDelayMs)) {
      const { ended } = await life;
      const began = performance.now();
      const how = await ended;
      if (stopping.aborted) return;
      if (performance.now() - began > steadyMs) delay = firstDelayMs;
      console.error(`${name} ${how}. Restarting it in ${delay / 1000} s.`);
      await pause(delay, stopping);
      if (stopping.aborted) return;
      life = begin().catch(stillborn);
    }
  }

  void keepAlive();
  return { firstEnd: first.ended.then((how) => `${name} ${how}`), stop: async () => (await life).stop() };
}

function stillborn(error: unknown): Life {
  return { ended: Promise.resolve(`could not start (${explain(error)})`), stop: async () => undefined };
}
