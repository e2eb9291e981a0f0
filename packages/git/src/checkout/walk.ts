import { readdir, readFile, stat, unlink } from 'node:fs/promises';
import type { Ignore } from 'ignore';
import { ifMissing } from '../disk.ts';
import { ignorePatterns, maxIgnoreFileBytes } from '../ignore-patterns.ts';
import { toRaw } from '../names.ts';

/** What an index holds. Here and throughout the folder, raw paths are latin1: one character for each byte. */
export interface Tracked {
  readonly files: ReadonlySet<string>;
  readonly submodules: ReadonlySet<string>;
}

export interface Found {
  /** Regular files and symlinks that are tracked or not ignored. */
  readonly files: string[];
  /** The submodules whose folders exist. */
  readonly submodules: string[];
  /** Pipes and sockets that are not ignored. No snapshot can hold them. */
  readonly special: string[];
  /** Files and folders that are not ignored, and whose paths are too long for a snapshot. */
  readonly overlong: string[];
  /** Folders and special files that stand where a tracked file belongs. */
  readonly inTheWay: string[];
}

interface Rules {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** The kernel's limit on a path, less room for the checkout's own path and one more name. */
export const maxPathBytes = process.platform === 'darwin' ? 600 : 3000;

export function onDisk(root: string, raw: string): Buffer {
  return Buffer.from(`${toRaw(root)}/${raw}`, 'latin1');
}

/**
 * Finds a worktree's files. Git is not let loose on it, because git opens any nested `.git` that it meets, takes
 * that folder for a submodule, and waits forever on a pipe named `.gitignore`.
 */
export async function walk(root: string, tracked: Tracked): Promise<Found> {
  const trackedFolders = foldersOf([...tracked.files, ...tracked.submodules]);
  const found: Found = { files: [], submodules: [], special: [], overlong: [], inTheWay: [] };

  /** `inherited` is null inside an ignored folder, where only tracked files count. */
  async function visit(folder: string, inherited: readonly Rules[] | null): Promise<void> {
    const entries =
      (await readdir(onDisk(root, folder), { withFileTypes: true, encoding: 'latin1' }).catch(ifMissing)) ?? [];
    const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    const rules = inherited && hasRules ? [await readRules(root, folder), ...inherited] : inherited;
    const below: Promise<void>[] = [];
    for (const entry of entries) {
      const path = folder + entry.name;
      if (entry.name === '.git') continue;
      const isFile = entry.isFile() || entry.isSymbolicLink();
      if (!isFile && tracked.files.has(path)) found.inTheWay.push(path);
      if (path.length > maxPathBytes && !tracked.files.has(path) && !trackedFolders.has(path)) {
        if (!isIgnored(rules, isFile ? path : `${path}/`)) found.overlong.push(path);
      } else if (isFile) {
        if (tracked.files.has(path) || !isIgnored(rules, path)) found.files.push(path);
      } else if (!entry.isDirectory()) {
        // Git opens this name whenever it hashes a file nearby. No snapshot can hold a pipe, so nothing is lost.
        if (entry.name === '.gitattributes') below.push(unlink(onDisk(root, path)));
        else if (!isIgnored(rules, path)) found.special.push(path);
      } else if (tracked.submodules.has(path)) {
        found.submodules.push(path);
      } else if (!isIgnored(rules, `${path}/`)) {
        below.push(visit(`${path}/`, rules && entering(rules, `${path}/`)));
      } else if (trackedFolders.has(path)) {
        below.push(visit(`${path}/`, null));
      }
    }
    await Promise.all(below);
  }

  await visit('', []);
  found.files.sort();
  return found;
}

export function foldersOf(paths: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) folders.add(path.slice(0, end));
  }
  return folders;
}

async function readRules(root: string, folder: string): Promise<Rules> {
  const file = onDisk(root, `${folder}.gitignore`);
  const text = (await stat(file)).size > maxIgnoreFileBytes ? '' : await readFile(file, 'latin1');
  return { folder, patterns: ignorePatterns(text.replace(toRaw('\uFEFF'), '').split(/\r?\n/)) };
}

/** When a nearer .gitignore takes a folder back in, the farther ones must stop ignoring all that is in it. */
function entering(rules: readonly Rules[], path: string): Rules[] {
  return rules.map(({ folder, patterns }) => {
    const inside = path.slice(folder.length);
    if (!patterns.ignores(inside)) return { folder, patterns };
    return {
      folder,
      patterns: ignorePatterns()
        .add(patterns)
        .add(`!${ignorePattern(inside)}`),
    };
  });
}

/** The .gitignore pattern for exactly this path. */
export function ignorePattern(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, '\\$&')}`;
}

/** The nearest .gitignore with a word on the path decides. */
function isIgnored(rules: readonly Rules[] | null, path: string): boolean {
  if (!rules) return true;
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
