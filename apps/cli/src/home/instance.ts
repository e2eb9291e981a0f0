import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Listener } from '../host/address.ts';
import { tryLock } from './lock.ts';

/** A running `detent start`, as it describes itself in the data folder. */
export interface Instance extends Listener {
  readonly pid: number;
  readonly url: string;
}

/** Makes this process the folder's one instance, until it ends. */
export async function claimHome(home: string, address: Omit<Instance, 'pid'>): Promise<void> {
  if (await tryLock(instanceFile(home))) {
    writeFileSync(instanceFile(home), JSON.stringify({ ...address, pid: process.pid }));
    return;
  }
  const other = readInstance(home);
  const where = other ? ` at ${other.url} (process ${other.pid})` : '';
  throw new Error(`Detent is already running on ${home}${where}. For a second one, set DETENT_HOME and PORT.`);
}

export async function findInstance(home: string): Promise<Instance | undefined> {
  if (!existsSync(instanceFile(home))) return undefined;
  const unlock = await tryLock(instanceFile(home));
  unlock?.();
  return unlock ? undefined : readInstance(home);
}

/** The file is empty for a moment after its owner takes the lock. */
function readInstance(home: string): Instance | undefined {
  const text = readFileSync(instanceFile(home), 'utf8');
  return text ? JSON.parse(text) : undefined;
}

function instanceFile(home: string): string {
  return join(home, 'instance.json');
}
