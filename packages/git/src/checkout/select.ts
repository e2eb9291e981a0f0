import { isAbsolute, relative } from 'node:path';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import picomatch from 'picomatch';
import { GitError } from '../error.ts';
import { nameOfRaw, requirePathInTree } from '../names.ts';
import type { Worktree } from './worktree.ts';

/** A plain glob takes a few milliseconds over this many. */
const filesAtOnce = 2000;
const timeoutMs = 1000;

/** The raw paths of the visible files at or under `path` that match `glob`. */
export async function selectFiles(worktree: Worktree, path = '.', glob = ''): Promise<string[]> {
  const base = requirePathInTree(isAbsolute(path) ? relative(worktree.root, path) : path);
  const prefix = base === '.' ? '' : `${base}/`;
  const files = (await worktree.visibleFiles()).filter((raw) => `${nameOfRaw(raw)}/`.startsWith(prefix));
  if (glob === '') return files;

  // Models write a glob from the top or from `path`, and mean the parentheses of `app/(auth)` as they stand.
  const pattern = glob
    .replace(/^\.?\/(?=.)/, '')
    .replace(/\/$/, '/**')
    .replace(/(?<!\\)[()|]/g, '\\$&');
  const select = (some: readonly string[]): string[] => {
    const matches = picomatch(pattern, { dot: true, basename: !pattern.includes('/') });
    return some.filter((raw) => matches(nameOfRaw(raw)) || matches(nameOfRaw(raw).slice(prefix.length)));
  };
  const selected: string[] = [];
  for (let start = 0; start < files.length; start += filesAtOnce) {
    selected.push(...withinTime(() => select(files.slice(start, start + filesAtOnce))));
    await yieldToOthers();
  }
  return selected;
}

/** A glob becomes a regular expression, which could backtrack for hours. Only `vm` can interrupt one. */
function withinTime(select: () => string[]): string[] {
  try {
    return runInNewContext('select()', { select }, { timeout: timeoutMs });
  } catch {
    throw new GitError('That glob is too complex to match. Use a simpler one, such as src/**/*.ts.');
  }
}
