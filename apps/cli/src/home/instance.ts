import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Listener } from '../host/address.ts';
import { tryLock, whileLocked } from './lock.ts';

/** A running `detent start`, as it describes itself in the data folder. */
export interface Instance extends Listener {
  readonly pid: number;
  readonly url: string;
}

/** Makes this process the folder's one instance, until it ends. */
export function claimHome(home: string, address: Omit<Instance, 'pid'>): Promise<void> {
  return oneAtATime(home, async () => {
    if (await tryLock(instanceFile(home))) {
      writeFileSync(instanceFile(home), JSON.stringify({ ...address, pid: process.pid }));
      return;
    }
    const { url, pid } = readInstance(home);
    throw new Error(
      `Detent is already running on ${home} at ${url} (process ${pid}). For a second one, set DETENT_HOME and PORT.`,
    );
  });
}

export async function findInstance(home: string): Promise<Instance | undefined> {
  if (!existsSync(instanceFile(home))) return undefined;
  return oneAtATime(home, async () => {
    const unlock = await tryLock(instanceFile(home));
    unlock?.();
    return unlock ? undefined : readInstance(home);
  });
}

/** Whoever looks for an instance holds its lock for a moment, and must not be taken for one meanwhile. */
function oneAtATime<Result>(home: string, work: () => Promise<Result>): Promise<Result> {
  return whileLocked(join(home, 'instance.lock'), work);
}

function readInstance(home: string): Instance {
  return JSON.parse(readFileSync(instanceFile(home), 'utf8'));
}

function instanceFile(home: string): string {
  return join(home, 'instance.json');
}
