import { join } from 'node:path';
import { Refusal } from '@detent/core/platform';
import type { Checkout, Mirror, Person } from '@detent/git';
import type { Confinement } from '@detent/modes';
import { type RunOptions, type RunResult, SandboxError, type Session } from '@detent/sandbox';
import type { WorkerContext as Host } from '../worker-context.ts';
import type { Secrets } from './secrets.ts';

export interface CommandOptions extends Pick<RunOptions, 'timeoutMs' | 'signal' | 'onOutput'> {
  readonly confinement: Confinement;
  readonly withSecrets: boolean;
}

interface Place {
  readonly repoId: string;
  readonly isFork: boolean;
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
        .catch((error: unknown) => {
          throw error instanceof SandboxError ? new Refusal('BAD_REQUEST', error.message) : error;
        });
    if (!withSecrets) return start();
    const result = await secrets.whileOnDisk(checkout.root, () => start(secrets.variables));
    const lacking = secrets.lost.map(({ name, problem }) => `[It ran without ${name}. ${problem}]`);
    return lacking.length > 0 ? { ...result, output: [result.output.trimEnd(), ...lacking].join('\n') } : result;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map((session) => session.close()));
  }

  #session(confinement: Confinement): Session {
    const { config, sandbox } = this.#host;
    const { repoId, isFork, mirror, checkout, author } = this.#place;
    const key = JSON.stringify(confinement);
    const session =
      this.#sessions.get(key) ??
      sandbox.open({
        worktree: checkout.root,
        confinement,
        // What a fork leaves in a cache must never run with the repository's secrets.
        cacheDir: isFork ? join(checkout.root, '..', 'cache') : join(config.checkoutsDir, 'caches', repoId),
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
