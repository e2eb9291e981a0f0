import { join } from 'node:path';
import { mirrorOf, type Repo } from '@detent/core';
import { newId } from '@detent/db';
import { Checkout, type WorktreeState } from '@detent/git';
import type { Host } from '../host.ts';
import { Commands, describeEnd } from './commands.ts';
import { scrub } from './scrub.ts';
import { Secrets } from './secrets.ts';
import { setupTimeoutMs } from './setup.ts';

const author = { name: 'Detent', email: 'detent@localhost' };

export interface Copy {
  run(command: string): Promise<{ passed: boolean; output: string }>;
  /** Stores the copy's files in the mirror, with the secrets kept out. */
  snapshot(): Promise<WorktreeState>;
}

/** Lends a throwaway checkout in which commands run sandboxed, with the repository's cache and secrets. */
export async function withCopy<Result>(
  host: Host,
  { repo, state, signal }: { repo: Repo; state: WorktreeState; signal: AbortSignal },
  work: (copy: Copy) => Promise<Result>,
): Promise<Result> {
  const mirror = mirrorOf(host, repo.id);
  const secrets = await Secrets.open(host, repo.id, state.snapshot);
  const dir = join(host.config.checkoutsDir, `copy-${newId()}`);
  const checkout = new Checkout({
    mirror,
    dir,
    branch: 'detent/copy',
    excluded: secrets.files.map(({ name }) => name),
  });
  const commands = new Commands(host, { repoId: repo.id, mirror, checkout, secrets, author });
  const confinement = { worktree: 'writable', network: true } as const;
  try {
    await checkout.sync(state);
    return await work({
      async run(command) {
        const result = await commands.run(command, {
          confinement,
          withSecrets: true,
          timeoutMs: setupTimeoutMs,
          signal,
        });
        signal.throwIfAborted();
        const output = `${result.output.trimEnd()}\n[${describeEnd(result, setupTimeoutMs)}]`.trimStart();
        return { passed: result.exitCode === 0, output };
      },
      async snapshot() {
        if (secrets.values.length > 0) await scrub(checkout, secrets.values, { at: 0, paths: new Set() });
        const { head, snapshot, tree } = await checkout.snapshot(state, secrets.values);
        return { head, snapshot, tree };
      },
    });
  } finally {
    await commands.close();
    await checkout.remove();
  }
}
