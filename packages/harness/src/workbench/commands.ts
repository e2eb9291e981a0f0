import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Checkout, Mirror, Person } from '@detent/git';
import type { Confinement } from '@detent/modes';
import type { RunOptions, RunResult, Session } from '@detent/sandbox';
import { Failure } from '../failure.ts';
import type { Host } from '../host.ts';
import type { Secrets } from './secrets.ts';

export interface CommandOptions extends Pick<RunOptions, 'timeoutMs' | 'signal' | 'onOutput'> {
  readonly confinement: Confinement;
  readonly withSecrets: boolean;
}

interface Place {
  readonly repoId: string;
  readonly mirror: Mirror;
  readonly checkout: Checkout;
  readonly secrets: Secrets;
  readonly author: Person;
}

/** Runs commands in one checkout, in the sandbox, with the repository's cache and secrets. */
export class Commands {
  readonly #host: Host;
  readonly #place: Place;
  /** A rule about the network may change in the middle of a turn. Each confinement has a session of its own. */
  readonly #sessions = new Map<string, Session>();

  constructor(host: Host, place: Place) {
    this.#host = host;
    this.#place = place;
  }

  async run(command: string, { confinement, withSecrets, ...options }: CommandOptions): Promise<RunResult> {
    const { checkout, secrets } = this.#place;
    const start = (env?: Record<string, string>): Promise<RunResult> =>
      this.#session(confinement)
        .run(command, { ...options, env, mask: secrets.values })
        .catch((error: Error) => Promise.reject(new Failure(error.message)));
    return withSecrets ? secrets.whileOnDisk(checkout.root, () => start(secrets.variables)) : start();
  }

  /** Keeps secrets that commands have copied since `startedAt` out of the next snapshot. Gives the files that held one. */
  async scrub(startedAt: number, snapshot: string): Promise<string[]> {
    const { checkout, mirror, secrets } = this.#place;
    // File times are coarser than the clock.
    const paths = await secrets.scrub(checkout, startedAt - 2000, (path) => mirror.readFile(snapshot, path, 2 ** 26));
    // A commit made in the shell may hold them too. Without its `.git`, the snapshot keeps the files and the old head.
    if (paths.length > 0) await rm(join(checkout.root, '.git'), { recursive: true, force: true });
    return paths;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map((session) => session.close()));
  }

  #session(confinement: Confinement): Session {
    const { config, sandbox } = this.#host;
    const { repoId, mirror, checkout, author } = this.#place;
    const key = JSON.stringify(confinement);
    const session =
      this.#sessions.get(key) ??
      sandbox.open({
        worktree: checkout.root,
        confinement,
        cacheDir: join(config.checkoutsDir, 'caches', repoId),
        readable: [mirror.sharedObjects],
        hidden: [config.checkoutsDir],
        env: {
          GIT_AUTHOR_NAME: author.name,
          GIT_AUTHOR_EMAIL: author.email,
          GIT_COMMITTER_NAME: author.name,
          GIT_COMMITTER_EMAIL: author.email,
        },
      });
    this.#sessions.set(key, session);
    return session;
  }
}

export function describeEnd({ ended, exitCode }: RunResult, timeoutMs: number): string {
  if (ended === 'timeout') return `It timed out after ${timeoutMs / 1000} seconds, and was killed.`;
  return ended === 'aborted' ? 'It was interrupted before it had finished.' : `Exit code ${exitCode}.`;
}
