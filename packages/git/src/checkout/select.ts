import { isAbsolute, relative } from 'node:path';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import picomatch from 'picomatch';
import { GitError } from '../error.ts';
import { nameOfRaw, requirePathInTree } from '../names.ts';
import type { Worktree } from './worktree.ts';

/** A plain glob takes a few milliseconds over this many. */
const filesAtOnce = 2000;
/** They get a second in all, in slices, so that other turns go on meanwhile. */
const sliceMs = 25;
const maxSlices = 40;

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
  let matches: picomatch.Matcher | undefined;
  const isSelected = (raw: string): boolean => {
    matches ??= picomatch(pattern, { dot: true, basename: !pattern.includes('/') });
    return matches(nameOfRaw(raw)) || matches(nameOfRaw(raw).slice(prefix.length));
  };
  const selected: string[] = [];
  for (let start = 0; start < files.length; start += filesAtOnce) {
    selected.push(...(await filterInSlices(files.slice(start, start + filesAtOnce), isSelected)));
  }
  return selected;
}

/** A glob becomes a regular expression, which could backtrack for hours. Only `vm` can interrupt one. */
async function filterInSlices(files: readonly string[], isSelected: (raw: string) => boolean): Promise<string[]> {
  const answers: boolean[] = [];
  const goOn = (): void => {
    for (const raw of files.slice(answers.length)) answers.push(isSelected(raw));
  };
  for (let slice = 0; slice < maxSlices; slice++) {
    await yieldToOthers();
    try {
      runInNewContext('goOn()', { goOn }, { timeout: sliceMs });
      return files.filter((_, at) => answers[at]);
    } catch {
      // The next slice starts with the file that this one did not finish.
    }
  }
  throw new GitError('That glob is too complex to match. Use a simpler one, such as src/**/*.ts.');
}
