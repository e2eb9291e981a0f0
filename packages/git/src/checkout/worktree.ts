import { link, open, rmdir, unlink } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { cached } from '../cache.ts';
import { ifMissing, removeAll, withScratch } from '../disk.ts';
import { objectId, requirePathInTree, toRaw } from '../names.ts';
import { Git, rawInput } from '../run.ts';
import { byteExact, type Stores, writeGitDir } from '../stores.ts';
import { entriesIn, entriesOf } from '../trees.ts';
import { layoutOf } from './layout.ts';
import { unlockIfRoot } from './locked.ts';
import { type Found, onDisk, type Tracked, walk } from './walk.ts';

const addFiles = ['update-index', '--add', '--remove', '--replace'];

/** A copy of Detent's index, for one operation. */
export interface Draft {
  readonly git: Git;
  readonly index: string;
}

/** The files of a checkout, as seen through Detent's own git directory. Git only gets paths that `walk` found. */
export class Worktree {
  readonly root: string;
  readonly gitDir: string;
  /** Remembers each file's size and times, so that only changed files are read. Replaced whole, never edited. */
  readonly index: string;
  readonly secrets: readonly string[];
  readonly #rawSecrets: ReadonlySet<string>;
  readonly #git: Git;
  readonly #stores: Stores;

  constructor(stores: Stores, dir: string, secrets: readonly string[]) {
    this.root = layoutOf(dir).root;
    this.gitDir = join(dir, 'private.git');
    this.index = join(this.gitDir, 'index');
    this.secrets = secrets.map(requirePathInTree);
    this.#rawSecrets = new Set(this.secrets.map(toRaw));
    this.#stores = stores;
    this.#git = new Git({ GIT_DIR: this.gitDir, GIT_WORK_TREE: this.root, GIT_OBJECT_DIRECTORY: stores.workObjects });
  }

  create(): Promise<void> {
    // With `diff` unset a repository could hide files from search by calling them binary.
    return writeGitDir(this.gitDir, { 'info/attributes': `${byteExact} !diff\n` });
  }

  /** Work on a copy needs no lock, and leaves none behind when it is killed. */
  withDraft<T>(work: (draft: Draft) => Promise<T>): Promise<T> {
    return withScratch(this.gitDir, async (scratch) => {
      const index = join(scratch, 'index');
      // A link keeps the index's own time, by which git tells which files may have changed unnoticed.
      await link(this.index, index).catch(ifMissing);
      return work({ git: this.#git.with({ GIT_INDEX_FILE: index }), index });
    });
  }

  /** Makes the draft hold a commit's files. Git may hash files on disk for this, so a walk must have come first. */
  async load({ git }: Draft, commit: string): Promise<void> {
    await git.run(['read-tree', '--reset', '-i', objectId(commit)], { task: 'read the stored files' });
  }

  /** The raw paths of the files that a snapshot would hold. */
  async visibleFiles(): Promise<string[]> {
    return (await this.#find(await this.withDraft((draft) => this.#tracked(draft)))).files;
  }

  /** The raw paths that are neither ignored nor short enough for a snapshot. */
  async overlongPaths(): Promise<string[]> {
    return (await this.#find(await this.withDraft((draft) => this.#tracked(draft)))).overlong;
  }

  /** The files that a capture would find changed since `snapshot`. It stores none of them. */
  changedFiles(base: string, snapshot: string): Promise<{ path: string; isNew: boolean }[]> {
    return this.withDraft(async (draft) => {
      const task = 'find the changed files';
      const { files } = await this.#find(await this.#tracked(draft, base));
      await draft.git.run([...addFiles, '--info-only', '-z', '--stdin'], { task, input: rawInput(files) });
      const args = ['diff-index', '--cached', '--name-status', '-z', '--no-renames', '--diff-filter=d'];
      const listed = await draft.git.raw([...args, '--ignore-submodules', objectId(snapshot)], { task });
      return [...listed.matchAll(/(\w)\0([^\0]+)\0/gy)].map(([, status, path = '']) => ({
        path,
        isNew: status === 'A',
      }));
    });
  }

  /** Makes the draft hold the files on disk, and gives their tree. `base` says what is tracked, or else the draft. */
  async capture(draft: Draft, base?: string): Promise<{ tree: string; overlong: string[] }> {
    const { git } = draft;
    const task = 'store the files';
    const tracked = await this.#tracked(draft, base);
    const { files, submodules, overlong } = await this.#find(tracked);
    await unlockIfRoot(this.root, files);
    if (base) await this.load(draft, base);
    const present = new Set([...files, ...submodules]);
    const gone = [...tracked.files, ...tracked.submodules].filter((path) => !present.has(path));
    if (gone.length > 0)
      await git.run(['update-index', '--force-remove', '-z', '--stdin'], { task, input: rawInput(gone) });
    await git.run([...addFiles, '-z', '--stdin'], { task, input: rawInput(files) });
    return { tree: await git.text(['write-tree'], { task }), overlong };
  }

  /** Makes the disk and the draft hold a commit's files. Ignored and secret files stay as they are. */
  async reset(draft: Draft, commit: string): Promise<void> {
    const { git } = draft;
    const tracked = await this.#tracked(draft, commit);
    const { submodules, inTheWay } = await this.#find(tracked);
    for (const path of inTheWay) await removeAll(onDisk(this.root, path));
    await this.load(draft, commit);
    const wanted = [...tracked.files, ...[...tracked.submodules].filter((path) => !submodules.includes(path))];
    await git.run(['checkout-index', '--force', '--index', '-z', '--stdin'], {
      task: 'write the files',
      input: rawInput(wanted),
    });
    await this.#removeStrays(tracked);
  }

  async removeUnstorable(): Promise<void> {
    const { special, overlong } = await this.#find(await this.withDraft((draft) => this.#tracked(draft)));
    for (const path of [...special, ...overlong]) {
      await removeAll(onDisk(this.root, path));
      await this.#removeIfEmpty(posix.dirname(path));
    }
  }

  async #removeStrays(tracked: Tracked): Promise<void> {
    const strays = (await this.#find(tracked)).files.filter((path) => !tracked.files.has(path));
    // A stray .gitignore changes what else is stray, so those go first.
    const rules = strays.filter((path) => posix.basename(path) === '.gitignore');
    for (const path of rules.length > 0 ? rules : strays) {
      await unlink(onDisk(this.root, path));
      await this.#removeIfEmpty(posix.dirname(path));
    }
    if (rules.length > 0) await this.#removeStrays(tracked);
  }

  async #removeIfEmpty(folder: string): Promise<void> {
    if (folder === '.') return;
    await rmdir(onDisk(this.root, folder)).then(
      () => this.#removeIfEmpty(posix.dirname(folder)),
      () => {},
    );
  }

  /** Secret files are left out here and in `#find`, so they are never read, written or removed. */
  async #tracked(draft: Draft, commit?: string): Promise<Tracked> {
    const entries = commit ? await entriesOf(this.#stores.work, commit) : entriesIn(await listIndex(draft));
    const tracked = { files: new Set<string>(), submodules: new Set<string>() };
    for (const { path, isSubmodule } of entries) {
      if (!this.#rawSecrets.has(path)) tracked[isSubmodule ? 'submodules' : 'files'].add(path);
    }
    return tracked;
  }

  async #find(tracked: Tracked): Promise<Found> {
    const { files, ...others } = await walk(this.root, tracked);
    return { files: files.filter((path) => !this.#rawSecrets.has(path)), ...others };
  }
}

/** An index ends with a hash of its content. */
async function listIndex({ git, index }: Draft): Promise<string> {
  const hash = Buffer.alloc(20);
  const file = await open(index);
  try {
    await file.read({ buffer: hash, position: (await file.stat()).size - hash.length });
  } finally {
    await file.close();
  }
  const list = (): Promise<string> => git.raw(['ls-files', '--stage', '-z'], { task: 'list the files' });
  return cached([git.dir, 'index', hash.toString('hex')], list);
}
