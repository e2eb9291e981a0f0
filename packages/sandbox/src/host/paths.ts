import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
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

/**
 * Follows each path to its end, and leaves out those that lead nowhere. Synchronous, because each command waits for
 * it, and a turn through the thread pool takes far longer.
 */
export function traceAll(paths: readonly string[]): Traced[] {
  return [...new Set(paths)].flatMap((path) => {
    try {
      return trace(path);
    } catch {
      return [];
    }
  });
}

function trace(path: string): Traced {
  // Most paths have no symlink in them, which takes one step to learn instead of one for each name.
  if (realpathSync.native(path) === path) return { real: path, isFolder: lstatSync(path).isDirectory(), links: [] };

  const ahead = path.split('/');
  const links: Link[] = [];
  let real = '/';
  let isFolder = true;
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    const next = join(real, name);
    const stats = lstatSync(next);
    if (!stats.isSymbolicLink()) {
      real = next;
      isFolder = stats.isDirectory();
      continue;
    }
    const target = readlinkSync(next);
    if (links.push({ path: next, target }) > maxLinks) throw new Error(`${path} is a loop of symlinks.`);
    ahead.unshift(...target.split('/'));
    if (isAbsolute(target)) real = '/';
  }
  return { real, isFolder, links };
}
