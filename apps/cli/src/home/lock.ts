import { once } from 'node:events';
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../explain.ts';

/** macOS's O_EXLOCK, which Node does not name. */
const exclusiveLock = 0x20;
const retryMs = 50;

/** The kernel holds the lock, so none is left behind by `kill -9`. Node has no flock: Linux gets a named socket. */
export async function tryLock(file: string): Promise<(() => void) | undefined> {
  const flags = constants.O_RDWR | constants.O_CREAT;
  try {
    if (process.platform === 'darwin') {
      const descriptor = openSync(file, flags | constants.O_NONBLOCK | exclusiveLock, 0o600);
      return () => closeSync(descriptor);
    }
    return await lockBySocket(openSync(file, flags, 0o600));
  } catch (error) {
    if (hasCode(error, 'EAGAIN') || hasCode(error, 'EADDRINUSE')) return undefined;
    throw error;
  }
}

export async function whileLocked<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    const unlock = await tryLock(file);
    if (unlock) return work().finally(unlock);
    await sleep(retryMs);
  }
}

/** The file stays open while the lock is held, so that its inode cannot pass to another folder's file. */
async function lockBySocket(descriptor: number): Promise<() => void> {
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  const server = createServer((socket) => socket.destroy()).unref();
  const unlock = (): void => {
    server.close();
    closeSync(descriptor);
  };
  await once(server.listen(`\0detent-${dev}-${ino}`), 'listening').catch((error) => {
    unlock();
    throw error;
  });
  return unlock;
}
