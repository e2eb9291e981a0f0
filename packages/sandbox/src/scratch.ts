import { mkdir, mkdtemp } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { removeFolder } from './folders.ts';
import { entriesOf } from './host/paths.ts';

/** A private folder, named for this process so that it can be swept up after a crash. */
export async function claimFolder(dataDir: string): Promise<string> {
  const parent = join(dataDir, 'scratch');
  await mkdir(parent, { recursive: true, mode: 0o700 });
  return mkdtemp(join(parent, `${hostname()}_${process.pid}_`));
}

/** Removes what dead processes of this machine left behind. What cannot go now is tried again at the next start. */
export async function sweepScratch(dataDir: string): Promise<void> {
  const abandoned = (await entriesOf(join(dataDir, 'scratch'))).filter((folder) => {
    const [, machine, pid] = /^(.*)_(\d+)_\w+$/.exec(basename(folder)) ?? [];
    return machine === hostname() && !isAlive(Number(pid));
  });
  await Promise.allSettled(abandoned.map(removeFolder));
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
