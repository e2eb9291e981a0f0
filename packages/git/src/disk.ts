import { execFile } from 'node:child_process';
import { lstat, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

/** For `.catch`: a path that is not there gives null, and every other failure stays one. */
export function ifMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return null;
  throw error;
}

/** Lets the owner read and write all that is in a folder, at any depth. It follows no symlink. */
export async function unlockAll(folder: string): Promise<void> {
  if (!(await lstat(folder).catch(() => null))?.isDirectory()) return;
  // It goes on past a file that it cannot change. Whatever then needs that file reports it.
  await run('chmod', ['-R', 'u+rwX', folder]).catch(() => undefined);
}

export async function removeAll(path: string | Buffer): Promise<void> {
  await rm(path, { recursive: true, force: true }).catch(async () => {
    // Commands leave folders that their owner may not write, and paths too long for Node.
    await unlockAll(path.toString());
    // A name that is not UTF-8 cannot be an argument.
    const removing = run('xargs', ['-0', 'rm', '-rf', '--']);
    removing.child.stdin?.end(path);
    await removing;
  });
}

export async function writeFiles(dir: string, files: Readonly<Record<string, string | Buffer>>): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), content);
  }
}

/** Lends `work` a folder under `parent`, which is on the same disk as whatever is then renamed out of it. */
export async function withScratch<T>(parent: string, work: (scratch: string) => Promise<T>): Promise<T> {
  const scratch = await mkdtemp(join(parent, '.scratch-'));
  try {
    return await work(scratch);
  } finally {
    await removeAll(scratch);
  }
}

/** The regular files under a folder, relative to it. Symlinks, pipes and devices are neither followed nor listed. */
export async function regularFiles(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { withFileTypes: true });
  const found = entries.map(async (entry) => {
    if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
    return (await regularFiles(join(dir, entry.name))).map((path) => `${entry.name}/${path}`);
  });
  return (await Promise.all(found)).flat();
}
