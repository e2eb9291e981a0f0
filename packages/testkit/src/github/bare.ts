import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { gitEnvironment, scratchFolder } from '../repository.ts';

/** Null deletes a file. */
export type Files = Record<string, string | Buffer | null>;

// As on GitHub, nobody can push to a pull request's ref, and any commit can be fetched by its id.
const settings = '[receive]\nhideRefs = refs/pull\nautogc = false\n[uploadpack]\nallowAnySHA1InWant = true\n';

/** A bare repository on disk. */
export class Bare {
  readonly path: string;
  #commits = 0;

  private constructor(path: string) {
    this.path = path;
  }

  /** Empty, or with the branches of the repository at `source`. */
  static async create(source?: string): Promise<Bare> {
    const bare = new Bare(await scratchFolder());
    await (source
      ? bare.git('clone', '--bare', '--template=', source, '.')
      : bare.git('init', '--bare', '--template=', '--initial-branch=main'));
    await appendFile(join(bare.path, 'config'), settings);
    return bare;
  }

  git(...args: string[]): Promise<string> {
    return this.#run(args, '');
  }

  /** The commit that a branch or an id names, if there is one. */
  resolve(ref: string): Promise<string | undefined> {
    return this.git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).catch(() => undefined);
  }

  /** Moves `ref` to a new commit. One process does it, however many files there are. */
  commit(
    ref: string,
    parent: string | undefined,
    files: Files,
    message = `Change ${++this.#commits}`,
  ): Promise<string> {
    const data = (content: string | Buffer): (string | Buffer)[] => [
      `data ${Buffer.byteLength(content)}\n`,
      content,
      '\n',
    ];
    const script = [
      `commit ${ref}\nmark :1\ncommitter Test Author <author@example.com> now\n`,
      ...data(message),
      parent ? `from ${parent}\n` : '',
      ...Object.entries(files).flatMap(([name, content]) =>
        content === null
          ? [`D ${JSON.stringify(name)}\n`]
          : [`M 100644 inline ${JSON.stringify(name)}\n`, ...data(content)],
      ),
      '\nget-mark :1\n',
    ];
    const input = Buffer.concat(script.map((part) => Buffer.from(part)));
    return this.#run(['fast-import', '--quiet', '--force', '--date-format=now'], input);
  }

  /** The first and last line of each hunk, on the side of `head`, for every file that differs from the merge base. */
  async hunks(base: string, head: string): Promise<Map<string, [number, number][]>> {
    const diff = await this.git('-c', 'core.quotePath=false', 'diff', '--find-renames', `${base}...${head}`);
    return new Map(
      diff
        .split(/^diff --git /m)
        .map((file) => [
          /^\+\+\+ b\/(.*?)\t?$/m.exec(file)?.[1] ?? '',
          [...file.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, start, count = 1]) => [
            Number(start),
            Number(start) + Number(count) - 1,
          ]),
        ]),
    );
  }

  async #run(args: string[], input: string | Buffer): Promise<string> {
    return (await execa('git', args, { cwd: this.path, env: gitEnvironment, extendEnv: false, input })).stdout;
  }
}
