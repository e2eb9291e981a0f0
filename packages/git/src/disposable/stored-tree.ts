import type { Ignore } from 'ignore';
import { ignorePatterns, maxIgnoreFileBytes } from '../ignore-patterns.ts';
import { nameOfRaw } from '../names.ts';
import type { Git } from '../run.ts';
import { entriesOf, readStored } from '../trees.ts';

export interface StoredEntry {
  readonly children: Map<string, StoredEntry>;
  /** A symlink, a submodule or `.git`: what a path through it reaches is not listed here. */
  readonly isOpaque: boolean;
}

/** A snapshot holds exactly the files that are tracked or not ignored. This gives them by folder, with `.git`. */
export async function storedTree(git: Git, snapshot: string): Promise<StoredEntry> {
  const root: StoredEntry = { children: new Map([['.git', { children: new Map(), isOpaque: true }]]), isOpaque: false };
  for (const { path, isSubmodule, isSymlink } of await entriesOf(git, snapshot)) {
    const names = nameOfRaw(path).split('/');
    let folder = root;
    for (const [depth, name] of names.entries()) {
      const isOpaque = depth === names.length - 1 && (isSubmodule || isSymlink);
      const entry = folder.children.get(name) ?? { children: new Map(), isOpaque };
      folder.children.set(name, entry);
      folder = entry;
    }
  }
  return root;
}

const rulesOf = new WeakMap<StoredEntry, Ignore>();

/** Whether the snapshot's .gitignore files cover a path, as a file or as a folder. The nearest with a word on it decides. */
export async function isIgnoredIn(
  git: Git,
  snapshot: string,
  root: StoredEntry,
  names: readonly string[],
): Promise<boolean> {
  let isIgnored = false;
  let folder: StoredEntry | undefined = root;
  for (let depth = 0; folder && depth < names.length; folder = folder.children.get(names[depth++] ?? '')) {
    const file = folder.children.get('.gitignore');
    if (!file) continue;
    const rules = rulesOf.get(file) ?? (await readRules(git, snapshot, names.slice(0, depth)));
    rulesOf.set(file, rules);
    const { ignored, unignored } = rules.test(`${names.slice(depth).join('/')}/`);
    if (ignored || unignored) isIgnored = ignored;
  }
  return isIgnored;
}

async function readRules(git: Git, snapshot: string, folder: readonly string[]): Promise<Ignore> {
  const bytes = await readStored(git, snapshot, [...folder, '.gitignore'].join('/'), maxIgnoreFileBytes);
  return ignorePatterns(new TextDecoder().decode(bytes ?? undefined).split(/\r?\n/));
}
