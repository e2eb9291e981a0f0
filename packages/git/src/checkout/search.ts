import { lstat, rm } from 'node:fs/promises';
import { ifMissing } from '../disk.ts';
import { GitError } from '../error.ts';
import { legible } from '../formats.ts';
import { nameOfRaw } from '../names.ts';
import { rawInput } from '../run.ts';
import { selectFiles } from './select.ts';
import { onDisk } from './walk.ts';
import type { Worktree } from './worktree.ts';

export interface SearchOptions {
  /** A Perl-compatible regular expression. */
  readonly pattern: string;
  readonly path?: string;
  readonly glob?: string;
  readonly ignoreCase?: boolean;
  readonly limit: number;
  /** Gets each matching line whole, before a long one is cut. */
  readonly mask?: (line: string) => string;
  readonly signal?: AbortSignal;
}

export interface SearchResult {
  readonly matches: { readonly path: string; readonly line: number; readonly text: string }[];
  readonly more: boolean;
}

const maxFileBytes = 16 * 1024 * 1024;
const maxOutputBytes = 8 * 1024 * 1024;
const maxLineLength = 500;
/** All at once, a large repository's would take hundreds of megabytes, and hold up every other turn's files. */
const filesAtOnce = 250;
const emptyBlob = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';

export async function search(worktree: Worktree, options: SearchOptions): Promise<SearchResult> {
  const { pattern, limit, signal, mask = (line) => line } = options;
  const files = await searchable(worktree.root, await selectFiles(worktree, options.path, options.glob));
  const { code, bytes, stderr, truncated } = await worktree.withDraft(async ({ git, index }) => {
    // Git searches the files on disk that the index names, so an index of names alone sets the scope.
    await rm(index, { force: true });
    const input = rawInput(files.map((path) => `100644 ${emptyBlob}\t${path}`));
    await git.run(['update-index', '-z', '--index-info'], { task: 'search', input, signal });
    const flags = ['-z', '-n', '-I', '-P', `--max-count=${limit + 1}`, ...(options.ignoreCase ? ['-i'] : [])];
    const limits = { maxBytes: maxOutputBytes, seconds: 20, signal };
    return git.run(['grep', ...flags, '-e', pattern], { task: 'finish the search', accept: [1, 128], ...limits });
  });
  if (code === 128) {
    throw new GitError(
      'The pattern failed as a Perl regular expression. Simplify it, or escape ( [ { * + ? with \\.',
      stderr,
    );
  }

  const matches: SearchResult['matches'] = [];
  for (const [, path = '', line, raw = ''] of bytes.toString('latin1').matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n?/gy)) {
    if (matches.length === limit) return { matches, more: true };
    const text = Buffer.from(raw, 'latin1').toString();
    matches.push({ path: nameOfRaw(path), line: Number(line), text: shorten(mask(legible(text))) });
  }
  return { matches, more: truncated };
}

/** Git reads a file whole, so the largest are left out, and so are symlinks. */
async function searchable(root: string, files: readonly string[]): Promise<string[]> {
  const kept: string[] = [];
  for (let start = 0; start < files.length; start += filesAtOnce) {
    const some = files.slice(start, start + filesAtOnce);
    const stats = await Promise.all(some.map((path) => lstat(onDisk(root, path)).catch(ifMissing)));
    kept.push(...some.filter((_, index) => stats[index]?.isFile() && stats[index].size <= maxFileBytes));
  }
  return kept;
}

function shorten(line: string): string {
  const text = line.length > maxLineLength ? `${line.slice(0, maxLineLength)}…` : line.replace(/\r$/, '');
  return text.toWellFormed();
}
