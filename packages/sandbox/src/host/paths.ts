import { lstat, readdir, readlink, realpath } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';

export interface Link {
  readonly path: string;
  readonly target: string;
}

export interface Traced {
  readonly real: string;
  readonly isFolder: boolean;
  /** The symlinks on the way, without which the path would not work as it was written. */
  readonly links: readonly Link[];
}

const maxLinks = 40;

export function contains(folder: string, path: string): boolean {
  return folder === '/' || path === folder || path.startsWith(`${folder}/`);
}

/** A path and the folders above it, nearest first. */
export function lineage(path: string): string[] {
  return path === dirname(path) ? [path] : [path, ...lineage(dirname(path))];
}

/** What this user can list of a folder, which may be missing or closed. */
export function entriesOf(folder: string): Promise<string[]> {
  return readdir(folder).then(
    (names) => names.map((name) => join(folder, name)),
    () => [],
  );
}

/** Follows each path to its end, and leaves out those that lead nowhere. */
export async function traceAll(paths: readonly string[]): Promise<Traced[]> {
  const traced = await Promise.allSettled([...new Set(paths)].map(trace));
  return traced.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

async function trace(path: string): Promise<Traced> {
  // Most paths have no symlink in them, which takes one step to learn instead of one for each name.
  const [resolved, found] = await Promise.all([realpath(path), lstat(path)]);
  if (resolved === path) return { real: path, isFolder: found.isDirectory(), links: [] };

  const ahead = path.split('/');
  const links: Link[] = [];
  let real = '/';
  let isFolder = true;
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    const next = join(real, name);
    const stats = await lstat(next);
    if (!stats.isSymbolicLink()) {
      real = next;
      isFolder = stats.isDirectory();
      continue;
    }
    const target = await readlink(next);
    if (links.push({ path: next, target }) > maxLinks) throw new Error(`${path} is a loop of symlinks.`);
    ahead.unshift(...target.split('/'));
    if (isAbsolute(target)) real = '/';
  }
  return { real, isFolder, links };
}
