import { join } from 'node:path';
import type { Worktree } from '@detent/core/worker';
import type { Person } from '@detent/git';
import type { Confinement } from '@detent/modes';
import type { Receipt } from '@detent/transcript';
import { Bench, checkoutDir } from './bench.ts';
import type { Host } from './host.ts';
import { Secrets } from './secrets.ts';

interface Options {
  readonly author: Person;
  readonly confinement: Confinement;
}

/** Opens the bench when a call first needs it, so that no git process stands before the first model request. */
export class Workbench {
  readonly #host: Host;
  readonly #worktree: Worktree;
  readonly #options: Options;
  #opening: Promise<Bench> | undefined;
  #bench: Bench | undefined;

  constructor(host: Host, worktree: Worktree, options: Options) {
    this.#host = host;
    this.#worktree = worktree;
    this.#options = options;
  }

  get root(): string {
    return join(checkoutDir(this.#host, this.#worktree.spaceId), 'tree');
  }

  open(): Promise<Bench> {
    this.#opening ??= this.#open();
    return this.#opening;
  }

  /** Only an open bench can have produced text that holds a secret. */
  mask(text: string): string {
    return this.#bench?.secrets.mask(text) ?? text;
  }

  /** The proof of a read-only turn: the tree that it was given, and the one that is on disk now. */
  async receipt(): Promise<Receipt | undefined> {
    if (this.#options.confinement.worktree === 'writable') return undefined;
    const { checkout } = await this.open();
    return { before: this.#worktree.tree, after: await checkout.measure() };
  }

  async close(): Promise<void> {
    await this.#bench?.commands.close();
  }

  async #open(): Promise<Bench> {
    const secrets = await Secrets.open(this.#host, this.#worktree);
    this.#bench = new Bench(this.#host, this.#worktree, secrets, this.#options.author);
    await this.#bench.moveTo(this.#worktree);
    return this.#bench;
  }
}
