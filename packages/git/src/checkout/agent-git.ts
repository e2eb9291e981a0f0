import { link, lstat, mkdir, open, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ifMissing, regularFiles } from '../disk.ts';
import { isObjectId } from '../names.ts';
import type { Git } from '../run.ts';

const maxRefFileBytes = 64 * 1024 * 1024;

export const defaultConfig = '[core]\n\trepositoryFormatVersion = 0\n\tbare = false\n[gc]\n\tauto = 0\n';

export const objectFile = /^objects\/([0-9a-f]{2}\/[0-9a-f]{38}|pack\/pack-[0-9a-f]{40}\.(pack|idx))$/;

/**
 * The `.git` inside a worktree, which commands may have filled with anything. Git is never run on it outside the
 * sandbox: it is read as plain data, and only its regular files exist here.
 */
export class AgentGit {
  readonly #dir: string;
  readonly #files: ReadonlySet<string>;

  private constructor(dir: string, files: readonly string[]) {
    this.#dir = dir;
    this.#files = new Set(files);
  }

  static async open(root: string): Promise<AgentGit> {
    const dir = join(root, '.git');
    const isFolder = (await lstat(dir).catch(ifMissing))?.isDirectory();
    return new AgentGit(dir, isFolder ? await regularFiles(dir).catch(() => []) : []);
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  /** The commit of the branch that HEAD is on. A detached HEAD is a rebase or a look around, so `ownRef` counts. */
  async head(ownRef: string): Promise<string | null> {
    const head = await this.#read('HEAD');
    const ref = isObjectId(head) ? ownRef : /^ref: (refs\/heads\/.+)$/.exec(head)?.[1];
    if (!ref) return null;
    const id = this.has(ref) ? await this.#read(ref) : (await this.packedRefs()).get(ref);
    return id && isObjectId(id) ? id : null;
  }

  /** Whether commands' git can read its settings and its index. Git gets the settings as text, and only parses them. */
  async isUsable(git: Git): Promise<boolean> {
    const [config, hasIndex] = await Promise.all([this.#read('config'), this.#startsWith('index', 'DIRC')]);
    if (config === '' || !hasIndex) return false;
    if (config === defaultConfig.trim()) return true;
    const options = { task: "read git's settings", input: config, accept: [128] };
    return (await git.run(['config', '--no-includes', '--file', '-', '--list'], options)).code === 0;
  }

  /** The commit that an unfinished merge brings in. */
  async merging(): Promise<string | null> {
    const id = await this.#read('MERGE_HEAD');
    return isObjectId(id) ? id : null;
  }

  /** The packed branches and stash, by name. */
  async packedRefs(): Promise<Map<string, string>> {
    const lines = (await this.#read('packed-refs')).matchAll(/^([0-9a-f]{40}) (refs\/(?:stash|heads\/\S+))$/gm);
    return new Map([...lines].map(([, id = '', name = '']) => [name, id]));
  }

  /** Gives another git directory the wanted files, except those that it has. */
  async share(target: string, wanted: (path: string) => boolean): Promise<void> {
    for (const path of [...this.#files].filter(wanted)) {
      await mkdir(dirname(join(target, path)), { recursive: true });
      await link(join(this.#dir, path), join(target, path)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'EEXIST') throw error;
      });
    }
  }

  async #startsWith(path: string, signature: string): Promise<boolean> {
    const file = this.has(path) && (await open(join(this.#dir, path)).catch(() => null));
    if (!file) return false;
    try {
      return (await file.read({ buffer: Buffer.alloc(signature.length) })).buffer.toString() === signature;
    } finally {
      await file.close();
    }
  }

  async #read(path: string): Promise<string> {
    const file = join(this.#dir, path);
    if (!this.has(path) || (await lstat(file)).size > maxRefFileBytes) return '';
    return (await readFile(file, 'utf8').catch(() => '')).trim();
  }
}
