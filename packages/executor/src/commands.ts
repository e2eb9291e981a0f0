import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Refusal } from '@detent/core/platform';
import type { Checkout, Mirror, Person } from '@detent/git';
import { type Confinement, describePassedLimit } from '@detent/modes';
import { type Ending, SandboxError, type Session } from '@detent/sandbox';
import type { Host } from './host.ts';
import { masked, plainText } from './output/filters.ts';
import { type Recorded, Recorder } from './output/recorder.ts';
import type { Secrets } from './secrets.ts';

type RunResult = Ending & Recorded;

export interface CommandOptions {
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  /** Gets all the output as it comes, cleaned and masked but not cut. */
  readonly onOutput?: (text: string) => void;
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
  readonly #session: Session;

  constructor(host: Host, place: Place) {
    this.#host = host;
    this.#place = place;
    this.#session = host.sandbox.open({
      folder: join(place.checkout.root, '..', 'session'),
      hidden: [host.config.checkoutsDir],
    });
  }

  async run(command: string, options: CommandOptions): Promise<RunResult> {
    const { checkout, secrets } = this.#place;
    const start = (env?: Record<string, string>): Promise<RunResult> =>
      this.#record(command, options, env).catch((error: unknown) => {
        throw error instanceof SandboxError ? new Refusal('BAD_REQUEST', error.message) : error;
      });
    if (!options.withSecrets) return start();
    const result = await secrets.whileOnDisk(checkout.root, () => start(secrets.variables));
    const lacking = secrets.lost.map(({ name, problem }) => `[It ran without ${name}. ${problem}]`);
    return lacking.length > 0 ? { ...result, output: [result.output.trimEnd(), ...lacking].join('\n') } : result;
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  async #record(command: string, options: CommandOptions, env?: Record<string, string>): Promise<RunResult> {
    const { config } = this.#host;
    const { repoId, isFork, mirror, checkout, author, secrets } = this.#place;
    const recorder = new Recorder(join(this.#session.folders.output, `${randomUUID()}.log`));
    const [clean, mask] = [plainText(), masked(secrets.values)];
    const take = (piece: string, isLast = false): void => {
      const text = mask(clean(piece, isLast), isLast);
      recorder.add(text);
      if (text !== '') options.onOutput?.(text);
    };
    const ending = await this.#session.run(command, {
      worktree: { path: checkout.root, access: options.confinement.worktree },
      // What a fork leaves in a cache must never run with the repository's secrets.
      cacheDir: isFork ? join(checkout.root, '..', 'cache') : join(config.checkoutsDir, 'caches', repoId),
      readable: [mirror.sharedObjects],
      env: {
        GIT_AUTHOR_NAME: author.name,
        GIT_AUTHOR_EMAIL: author.email,
        GIT_COMMITTER_NAME: author.name,
        GIT_COMMITTER_EMAIL: author.email,
        ...env,
      },
      limits: config.commandLimits,
      timeoutMs: options.timeoutMs,
      signal: options.signal,
      onOutput: take,
    });
    take('', true);
    return { ...ending, ...recorder.result() };
  }
}

export function describeEnd(ending: Ending, timeoutMs: number): string {
  if (ending.ended === 'limit') return describePassedLimit(ending.limit);
  if (ending.ended === 'timeout') return `It timed out after ${timeoutMs / 1000} seconds, and was killed.`;
  return ending.ended === 'aborted' ? 'It was interrupted before it had finished.' : `Exit code ${ending.exitCode}.`;
}
