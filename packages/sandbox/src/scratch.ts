import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { entriesOf } from './host/paths.ts';

export interface Scratch {
  readonly root: string;
  readonly home: string;
  readonly tmp: string;
  /** Read-only for commands, so that they cannot plant a symlink where the worker writes. */
  readonly output: string;
}

/** A private folder, named for this process so that it can be swept up after a crash. */
export async function claimFolder(dataDir: string): Promise<string> {
  const parent = join(dataDir, 'scratch');
  await mkdir(parent, { recursive: true, mode: 0o700 });
  return mkdtemp(join(parent, `${hostname()}_${process.pid}_`));
}

export async function createScratch(dataDir: string, cacheDir: string): Promise<Scratch> {
  const maven = join(cacheDir, 'maven');
  await mkdir(maven, { recursive: true });
  const root = await claimFolder(dataDir);
  const scratch = { root, home: join(root, 'home'), tmp: join(root, 'tmp'), output: join(root, 'output') };
  const pnpm = join(scratch.home, '.config/pnpm');
  await Promise.all([pnpm, scratch.tmp, scratch.output].map((folder) => mkdir(folder, { recursive: true })));
  // Older pnpm shares its variables with npm, which warns about them on every run.
  await writeFile(join(pnpm, 'rc'), `store-dir=${JSON.stringify(join(cacheDir, 'pnpm'))}\n`);
  // Maven asks Java for the home folder, which ignores HOME; MAVEN_OPTS would split a path at its spaces.
  await writeFile(join(scratch.home, '.mavenrc'), 'MAVEN_OPTS="-Dmaven.repo.local=$TMPDIR/.maven $MAVEN_OPTS"\n');
  await symlink(maven, join(scratch.tmp, '.maven'));
  return scratch;
}

export async function removeFolder(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  // Go, for one, leaves folders that their owner may not write. `chmod -R` follows no symlinks.
  await remove().catch(() => promisify(execFile)('chmod', ['-R', 'u+rwX', folder]).then(remove));
}

/** Removes what dead processes of this machine left behind. What cannot go now is tried again at the next start. */
export async function sweepScratch(dataDir: string): Promise<void> {
  const abandoned = (await entriesOf(join(dataDir, 'scratch'))).filter((folder) => {
    const [, machine, pid] = /^(.*)_(\d+)_\w+$/.exec(basename(folder)) ?? [];
    return machine === hostname() && !isAlive(Number(pid));
  });
  await Promise.allSettled(abandoned.map(removeFolder));
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
