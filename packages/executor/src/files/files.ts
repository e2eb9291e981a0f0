import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { lstat, readlink, unlink } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, posix, relative } from 'node:path';
import { type Checkout, legible, type SearchOptions, type SearchResult } from '@detent/git';
import { repairFolder } from '@detent/sandbox';
import { ExecutorError } from '../error.ts';
import { type Masker, placeholder } from '../secrets/masker.ts';
import { cannot, readExisting, readIfThere, writeInPlace } from './disk.ts';
import { contains, type Located, locate } from './paths.ts';
import { refuseNewPlaceholders, withMaskedLinesKept } from './placeholders.ts';

/** A folder beside the worktree that commands have too, such as /tmp. */
export interface ScratchFolder {
  readonly folder: string;
  /** Where commands find it. */
  readonly seenAs: string;
  readonly isWritable: boolean;
}

interface FilesOptions {
  readonly checkout: Checkout;
  readonly scratch: readonly ScratchFolder[];
  readonly secretFiles: readonly string[];
  readonly masker: Masker;
  /** Without any, no text is masked, so a placeholder is text like any other. */
  readonly hasSecrets: boolean;
  /** Called before each change of the worktree. It may refuse. */
  readonly beforeWrite: () => Promise<void>;
}

export interface FileContent {
  /** From the worktree's root, or absolute for a file outside it. */
  readonly path: string;
  readonly size: number;
  /** Null for a binary file. */
  readonly text: string | null;
}

type Found = Located & { readonly scratch?: ScratchFolder };

/** An environment's files, by the paths that a model types. */
export class Files {
  readonly #options: FilesOptions;
  readonly #mask: (text: string) => string;

  constructor(options: FilesOptions) {
    this.#options = options;
    this.#mask = options.masker.mask;
  }

  read(typed: string): Promise<FileContent> {
    return this.#at(typed, async (found) => this.#content(found, await readExisting(found)));
  }

  /** Gives the path that was written. A line that a read had masked keeps what it holds. */
  write(typed: string, content: string): Promise<string> {
    const { hasSecrets, masker } = this.#options;
    return this.#at(typed, async (found) => {
      if (!hasSecrets || !content.includes(placeholder)) return this.#write(found, content);
      const old = (await readIfThere(found)) ?? Buffer.alloc(0);
      const bytes = Buffer.from(await withMaskedLinesKept(content, old, masker));
      refuseNewPlaceholders(bytes, old);
      return this.#write(found, bytes);
    });
  }

  /** `change` gets the bytes as they are, so that an edit keeps what a read had masked. */
  edit<Edit extends { bytes: Buffer }>(
    typed: string,
    change: (bytes: Buffer) => Edit,
  ): Promise<Omit<Edit, 'bytes'> & { path: string }> {
    return this.#at(typed, async (found) => {
      const old = await readExisting(found);
      const { bytes, ...rest } = change(old);
      if (this.#options.hasSecrets) refuseNewPlaceholders(bytes, old);
      return { ...rest, path: await this.#write(found, bytes) };
    });
  }

  /** What `remove` would remove. Of a symlink, that is the link's own text. */
  readEntry(typed: string): Promise<FileContent & { digest: string }> {
    return this.#atEntry(typed, async (found, isLink) => {
      const bytes = isLink ? Buffer.from(await readlink(found.file)) : await readExisting(found);
      return { ...(await this.#content(found, bytes)), digest: createHash('sha256').update(bytes).digest('hex') };
    });
  }

  /** Gives the path that was removed. */
  remove(typed: string): Promise<string> {
    return this.#atEntry(typed, async (found) => {
      await this.#beforeWrite(found);
      await unlink(found.file).catch(cannot('delete', found.path));
      return this.#mask(found.path);
    });
  }

  /** The path from the worktree's root, for git. */
  pathOf(typed: string): Promise<string> {
    return this.#at(typed, async (found) => this.#mask(inWorktree(found)));
  }

  list(typed: string, pattern?: string): Promise<string[]> {
    return this.#at(typed, async (found) =>
      (await this.#options.checkout.listFiles({ path: inWorktree(found), pattern })).map(this.#mask),
    );
  }

  search({ path: typed = '', ...query }: Omit<SearchOptions, 'mask'>): Promise<SearchResult> {
    return this.#at(typed, async (found) => {
      const result = await this.#options.checkout.search({ ...query, path: inWorktree(found), mask: this.#mask });
      return { ...result, matches: result.matches.map((match) => ({ ...match, path: this.#mask(match.path) })) };
    });
  }

  /** An error can quote a file's name or its lines, so that is masked too. */
  async #at<Result>(typed: string, work: (found: Found) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.#locate(typed));
    } catch (error) {
      const shown = error instanceof Error && this.#mask(error.message);
      if (shown && shown !== error.message) error.message = shown;
      throw error;
    }
  }

  /** Like `#at`, but it stops at a symlink. */
  #atEntry<Result>(typed: string, work: (found: Found, isLink: boolean) => Promise<Result>): Promise<Result> {
    return this.#at(typed, async () => {
      const folder = await this.#locate(dirname(typed));
      const [file, path] = [join(folder.file, basename(typed)), posix.join(folder.path, basename(typed))];
      const stats = await lstat(file).catch(cannot('delete', path));
      if (stats.isDirectory()) throw new ExecutorError(`${path} is a folder. Delete its files one by one.`);
      return work({ ...folder, file, path }, stats.isSymbolicLink());
    });
  }

  /** A path stays in the folder where it starts: no symlink leads from one to another. */
  async #locate(typed: string): Promise<Found> {
    const { checkout, secretFiles } = this.#options;
    const isElsewhere = isAbsolute(typed) && !contains(checkout.root, typed);
    const scratch = isElsewhere && this.#options.scratch.find(({ seenAs }) => contains(seenAs, typed));
    if (scratch) {
      await repairFolder(scratch.folder);
      const { file, path } = await locate(scratch.folder, relative(scratch.seenAs, typed), typed);
      if (existsSync(dirname(file))) return { file, path: join(scratch.seenAs, path), scratch };
      // The model may mean a folder in the host's own /tmp, and would take a new one here for that.
      throw new ExecutorError(
        `${typed} is outside the worktree, in a folder that this space does not have. The shell can make it.`,
      );
    }
    const located = await locate(checkout.root, typed);
    if (!secretFiles.includes(located.path)) return located;
    throw new ExecutorError(
      `${located.path} is a secret file from the repository's settings. Commands get it; file tools do not.`,
    );
  }

  async #write(found: Found, content: Buffer | string): Promise<string> {
    await this.#beforeWrite(found);
    await writeInPlace(found, content);
    return this.#mask(found.path);
  }

  async #beforeWrite({ path, scratch }: Found): Promise<void> {
    if (!scratch) return this.#options.beforeWrite();
    if (!scratch.isWritable) throw new ExecutorError(`${path} is a command's saved output, which cannot be changed.`);
  }

  async #content({ path }: Found, bytes: Buffer): Promise<FileContent> {
    const text = isBinary(bytes)
      ? null
      : await this.#options.masker.maskLarge(legible(new TextDecoder().decode(bytes)));
    return { path: this.#mask(path), size: bytes.length, text };
  }
}

function inWorktree({ path, scratch }: Found): string {
  if (!scratch) return path;
  throw new ExecutorError(
    `${path} is outside the worktree, where this tool cannot look. Read the file, or use ls or grep in the shell.`,
  );
}

/** A stray NUL does not make a source file binary. */
function isBinary(bytes: Buffer): boolean {
  const opening = bytes.toString('utf8', 0, 8000);
  return opening.includes('\0') && opening.replace(/[^\p{Cc}\uFFFD]|\s/gu, '').length > opening.length / 10;
}
