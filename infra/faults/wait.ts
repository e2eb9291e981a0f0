import { setTimeout as sleep } from 'node:timers/promises';

/** Twice the longest that any recovery may take. */
const patienceMs = 120_000;

/** Thrown by a look to end the wait: the answer will not change. */
export class StopWaiting extends Error {}

/** Whether a server gave a considered no, rather than being away or failing. */
export function isRefusal(error: unknown): boolean {
  const status = (error as { data?: { httpStatus?: number } }).data?.httpStatus;
  return status !== undefined && status < 500;
}

/** Looks until there is a value. A look that fails is made again, unless it was refused. */
export async function until<Value>(
  what: string,
  look: () => Promise<Value | undefined | null | false> | Value | undefined | false,
  pollMs = 250,
): Promise<Value> {
  let last = '';
  for (const end = performance.now() + patienceMs; performance.now() < end; await sleep(pollMs)) {
    try {
      const value = await look();
      if (value) return value;
    } catch (error) {
      last = ` ${(error as Error).message}`;
      if (error instanceof StopWaiting || isRefusal(error)) throw new Error(`While waiting for ${what}:${last}`);
    }
  }
  throw new Error(`Waited ${patienceMs / 1000} s for ${what}.${last}`);
}
