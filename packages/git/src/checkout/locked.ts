import { lstatSync } from 'node:fs';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { unlockAll } from '../disk.ts';
import { foldersOf, onDisk } from './walk.ts';

const neededByGit = ['.git/HEAD', '.git/config', '.git/index', '.git/objects', '.git/refs'];
const looksAtOnce = 1000;

/**
 * Any other user fails on a file that a command has locked, and then unlocks it. Root can read it, but root's commands
 * cannot, so root has to look for such files.
 */
export async function unlockIfRoot(root: string, files: readonly string[]): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const needed = [...neededByGit, ...files];
  for (const [at, path] of ['', ...foldersOf(needed), ...needed].entries()) {
    if (isLocked(onDisk(root, path))) return unlockAll(root);
    if (at % looksAtOnce === 0) await letOthersRun();
  }
}

/** Synchronous, because a turn through the thread pool takes far longer than the look. */
function isLocked(path: Buffer): boolean {
  try {
    const stats = lstatSync(path);
    const access = stats.isDirectory() ? 0o500 : 0o400;
    return (stats.mode & access) !== access;
  } catch {
    return false;
  }
}
