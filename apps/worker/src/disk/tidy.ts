import { setTimeout as sleep } from 'node:timers/promises';
import type { WorkerContext } from '@detent/harness';
import { removeFolder } from '@detent/sandbox';
import { discardCheckouts } from './checkouts.ts';
import { findLeftovers } from './leftovers.ts';

/** Each worker looks after its own disk, so one that was away catches up. A job would reach only one of them. */
export async function keepTidy(services: WorkerContext, everyMs: number, signal: AbortSignal): Promise<void> {
  const warn = (err: unknown): void => services.log.warn({ err }, 'The disk could not be tidied');
  while (!signal.aborted) {
    try {
      await discardCheckouts(services);
      for (const folder of await findLeftovers(services)) await removeFolder(folder).catch(warn);
    } catch (error) {
      if (!signal.aborted) warn(error);
    }
    await sleep(everyMs, undefined, { signal }).catch(() => undefined);
  }
}
