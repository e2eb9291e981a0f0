import { execFile } from 'node:child_process';
import { lstatSync, type Stats, statSync } from 'node:fs';
import { chmod, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { SessionFolders } from './sandbox.ts';

export function sessionFolders(folder: string): SessionFolders {
  return { home: join(folder, 'home'), tmp: join(folder, 'tmp'), output: join(folder, 'output') };
}

/**
 * Makes the path a folder that its owner can use, whatever a command left there. It follows no symlink. The look is
 * synchronous because each command waits for several, and a turn through the thread pool takes far longer.
 */
export async function repairFolder(path: string): Promise<void> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return unlock(path, stats);
  if (stats) await rm(path, { force: true });
  await mkdir(path, { recursive: true, mode: 0o700 });
}

/** For a folder that the caller names, which an admin may have moved behind a symlink. */
export async function provideFolder(path: string): Promise<void> {
  const stats = statSync(path, { throwIfNoEntry: false });
  await (stats?.isDirectory() ? unlock(path, stats) : mkdir(path, { recursive: true }));
}

async function unlock(path: string, { mode, uid }: Stats): Promise<void> {
  if ((mode & 0o700) !== 0o700 && uid === process.getuid?.()) await chmod(path, mode | 0o700);
}

export async function removeFolder(folder: string): Promise<void> {
  const run = promisify(execFile);
  await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(async () => {
    // Commands leave folders that their owner may not write, and paths too long for Node. Neither follows a symlink.
    await run('chmod', ['-R', 'u+rwX', folder]).catch(() => undefined);
    await run('rm', ['-rf', folder]);
  });
}
