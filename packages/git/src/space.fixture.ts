import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gitEnvironment, scratchFolder, scratchRepository } from '@detent/testkit';
import { writeFiles } from './disk.ts';
import { Checkout, createMirror, Mirror, type WorktreeState } from './index.ts';

type Files = Record<string, string | Buffer>;

export const by = { message: 'Do the work', author: { name: 'Test Member', email: 'member@example.com' } };

export async function shell(cwd: string, script: string): Promise<string> {
  return (await promisify(execFile)('sh', ['-ec', script], { cwd, env: gitEnvironment })).stdout.trimEnd();
}

export async function mirrorOf(source: string): Promise<Mirror> {
  const dir = join(await scratchFolder(), 'mirror');
  await createMirror(dir, { source });
  return new Mirror(dir);
}

/** A space as the product keeps one: a state, and a checkout that follows it. */
export class Space {
  readonly mirror: Mirror;
  readonly dir: string;
  readonly checkout: Checkout;
  readonly base: WorktreeState;
  state: WorktreeState;

  private constructor(mirror: Mirror, dir: string, base: WorktreeState, excluded: string[]) {
    this.mirror = mirror;
    this.dir = dir;
    this.checkout = new Checkout({ mirror, dir, branch: 'detent/work', excluded });
    this.base = base;
    this.state = base;
  }

  static async open(mirror: Mirror, excluded: string[] = []): Promise<Space> {
    const space = new Space(mirror, await scratchFolder(), await mirror.branchState('main'), excluded);
    await space.checkout.sync(space.state);
    return space;
  }

  /** Runs a script as an agent would, with a snapshot after it. */
  async run(script: string): Promise<string> {
    await this.checkout.markDirty();
    const output = await shell(this.checkout.root, script);
    this.state = (await this.checkout.snapshot(this.state)).state;
    return output;
  }

  async write(files: Files): Promise<void> {
    await writeFiles(this.checkout.root, files);
    this.state = (await this.checkout.snapshot(this.state)).state;
  }

  async moveTo(state: WorktreeState): Promise<void> {
    this.state = state;
    await this.checkout.sync(state);
  }

  async commit(): Promise<void> {
    await this.moveTo(await this.mirror.commit(this.state, by));
  }

  read(path: string): Promise<string> {
    return readFile(join(this.checkout.root, path), 'utf8');
  }

  async uncommitted(): Promise<string[]> {
    return (await this.mirror.changedFiles(this.state.head, this.state.snapshot)).map(({ path }) => path);
  }
}

export async function project(
  files: Files = { 'a.txt': 'one\n' },
  excluded: string[] = [],
): Promise<{
  source: Awaited<ReturnType<typeof scratchRepository>>;
  remote: { source: string };
  mirror: Mirror;
  space: Space;
}> {
  const source = await scratchRepository(files);
  const mirror = await mirrorOf(source.path);
  return { source, remote: { source: source.path }, mirror, space: await Space.open(mirror, excluded) };
}
