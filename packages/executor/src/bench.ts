import { join } from 'node:path';
import { describeFiles, type Files, mirrorOf, type Worktree } from '@detent/core/worker';
import { Checkout, type Mirror, type Person, type WorktreeState } from '@detent/git';
import { Commands } from './commands.ts';
import { ExecutorError } from './error.ts';
import type { Host } from './host.ts';
import { type Located, locate } from './paths.ts';
import { scrub } from './scrub.ts';
import type { Secrets } from './secrets.ts';
import { SetupMark } from './setup.ts';

/** A space's checkout on this worker, in step with the snapshot that the database names. */
export class Bench {
  readonly mirror: Mirror;
  readonly checkout: Checkout;
  readonly secrets: Secrets;
  readonly commands: Commands;
  readonly setup: SetupMark;
  /** Folders whose instruction files this attempt has looked for. */
  readonly instructed = new Set<string>();
  #worktree: Worktree;

  constructor(host: Host, worktree: Worktree, secrets: Secrets, author: Person) {
    const { repoId, branch, isFork } = worktree;
    const excluded = secrets.files.map(({ name }) => name);
    this.mirror = mirrorOf(host, repoId);
    this.checkout = new Checkout({ mirror: this.mirror, dir: checkoutDir(host, worktree.spaceId), branch, excluded });
    this.secrets = secrets;
    this.commands = new Commands(host, {
      repoId,
      isFork,
      mirror: this.mirror,
      checkout: this.checkout,
      secrets,
      author,
    });
    this.setup = new SetupMark(this.checkout);
    this.#worktree = worktree;
  }

  get worktree(): Worktree {
    return this.#worktree;
  }

  /** Where a file tool's path leads. */
  async locate(typed: string): Promise<Located> {
    const located = await locate(this.checkout.root, typed);
    if (this.secrets.files.some(({ name }) => name === located.path)) {
      throw new ExecutorError(
        `${located.path} is a secret file from the repository's settings. Commands get it; file tools do not.`,
      );
    }
    return located;
  }

  /** Makes the files equal to `state`. */
  async moveTo(state: WorktreeState): Promise<void> {
    const { created } = await this.checkout.sync(state);
    if (created) await this.setup.clear();
    this.#worktree = { ...this.#worktree, ...state };
  }

  /**
   * Does work that may write, and stores the files in the mirror. They are the space's once the journal has committed
   * them. Secrets are kept out, except any in `spelledOut`: what a model wrote itself, it did not get from them.
   */
  async write<Result>(
    spelledOut: string,
    work: () => Promise<Result>,
  ): Promise<{ result: Result; files: Files; scrubbed: string[] }> {
    const { snapshot } = this.#worktree;
    const at = Date.now();
    await this.checkout.markDirty();
    const result = await work();
    const secrets = this.secrets.values.filter((text) => !spelledOut.includes(text));
    const scrubbed =
      secrets.length > 0
        ? await scrub(this.checkout, secrets, { at, paths: new Set(await this.mirror.listFiles(snapshot)) })
        : [];
    return { result, scrubbed, files: await this.#snapshot(secrets) };
  }

  async #snapshot(secrets: readonly string[]): Promise<Files> {
    const { head, snapshot, tree } = await this.checkout.snapshot(this.#worktree, secrets);
    const { instructions } = this.#worktree;
    const state = { head, snapshot, tree };
    const files = tree === this.#worktree.tree ? { ...state, instructions } : await describeFiles(this.mirror, state);
    this.#worktree = { ...this.#worktree, ...files };
    return files;
  }
}

export function checkoutDir({ config }: Host, spaceId: string): string {
  return join(config.checkoutsDir, spaceId);
}
