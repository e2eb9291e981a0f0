import { isAbsolute, relative } from 'node:path';
import { runInNewContext } from 'node:vm';
import picomatch from 'picomatch';
import { GitError } from '../error.ts';
import { nameOfRaw, requirePathInTree } from '../names.ts';
import type { Worktree } from './worktree.ts';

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
  const select = (): string[] => {
    const matches = picomatch(pattern, { dot: true, basename: !pattern.includes('/') });
    return files.filter((raw) => matches(nameOfRaw(raw)) || matches(nameOfRaw(raw).slice(prefix.length)));
  };
  try {
    // A glob becomes a regular expression, which could backtrack for hours. Only `vm` can interrupt one.
    return runInNewContext('select()', { select }, { timeout: 3000 });
  } catch {
    throw new GitError('That glob is too complex to match. Use a simpler one, such as src/**/*.ts.');
  }
}
