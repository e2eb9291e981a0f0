import { once } from 'node:events';
import { closeSync, constants, existsSync, fstatSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { hasCode } from '../explain.ts';
import type { Listener } from '../host/address.ts';

/** A running `detent start`, as it describes itself in the data folder. */
export interface Instance extends Listener {
  readonly pid: number;
  readonly url: string;
}

/** macOS's O_EXLOCK, which Node does not name. */
const exclusiveLock = 0x20;

/** Makes this process the folder's one instance, until it ends. */
export async function claimHome(home: string, address: Omit<Instance, 'pid'>): Promise<void> {
  if (await lock(instanceFile(home))) {
    writeFileSync(instanceFile(home), JSON.stringify({ ...address, pid: process.pid }));
    return;
  }
  const other = readInstance(home);
  const where = other ? ` at ${other.url} (process ${other.pid})` : '';
  throw new Error(`Detent is already running on ${home}${where}. For a second one, set DETENT_HOME and PORT.`);
}

export async function findInstance(home: string): Promise<Instance | undefined> {
  if (!existsSync(instanceFile(home))) return undefined;
  const unlock = await lock(instanceFile(home));
  unlock?.();
  return unlock ? undefined : readInstance(home);
}

/** The kernel holds the lock, so none is left behind by `kill -9`. Node has no flock: Linux gets a named socket. */
async function lock(file: string): Promise<(() => void) | undefined> {
  const flags = constants.O_RDWR | constants.O_CREAT;
  try {
    if (process.platform === 'darwin') {
      const descriptor = openSync(file, flags | constants.O_NONBLOCK | exclusiveLock, 0o600);
      return () => closeSync(descriptor);
    }
    // Left open, so that the inode cannot pass to another folder's file.
    const { dev, ino } = fstatSync(openSync(file, flags, 0o600), { bigint: true });
    const server = createServer((socket) => socket.destroy()).unref();
    await once(server.listen(`\0detent-${dev}-${ino}`), 'listening');
    return () => server.close();
  } catch (error) {
    if (hasCode(error, 'EAGAIN') || hasCode(error, 'EADDRINUSE')) return undefined;
    throw error;
  }
}

/** The file is empty for a moment after its owner takes the lock. */
function readInstance(home: string): Instance | undefined {
  const text = readFileSync(instanceFile(home), 'utf8');
  return text ? JSON.parse(text) : undefined;
}

function instanceFile(home: string): string {
  return join(home, 'instance.json');
}
