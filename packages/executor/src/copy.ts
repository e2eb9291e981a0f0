import { join } from 'node:path';
import { type CopyCommand, mirrorOf, type CommandResult as Ran } from '@detent/core/worker';
import { newId } from '@detent/db';
import { Checkout, type WorktreeState } from '@detent/git';
import { removeFolder } from '@detent/sandbox';
import { Commands, describeEnd } from './commands.ts';
import type { Host } from './host.ts';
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
  { repo, state, isFork, signal }: Pick<CopyCommand, 'repo' | 'state' | 'isFork'> & { signal: AbortSignal },
  work: (copy: Copy) => Promise<Result>,
): Promise<Result> {
  const mirror = mirrorOf(host, repo.id);
  const secrets = await Secrets.open(host, { repoId: repo.id, snapshot: state.snapshot, isFork });
  const dir = join(host.config.checkoutsDir, `copy-${host.workerKey}-${newId()}`);
  const checkout = new Checkout({
    mirror,
    dir,
    branch: 'detent/copy',
    excluded: secrets.files.map(({ name }) => name),
  });
  const commands = new Commands(host, { repoId: repo.id, isFork, mirror, checkout, secrets, author });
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
    await removeFolder(dir);
  }
}

/** Runs one command in a copy, after the setup. */
export function runInCopy(host: Host, given: CopyCommand, signal: AbortSignal): Promise<Ran> {
  const { repo, command, keepFiles } = given;
  return withCopy(host, { ...given, signal }, async (copy): Promise<Ran> => {
    const setup = repo.setupCommand ? await copy.run(repo.setupCommand) : undefined;
    if (setup?.passed === false) {
      return { passed: false, setupFailed: true, output: `[The setup command failed.]\n${setup.output}` };
    }
    const ran = await copy.run(command);
    return keepFiles && ran.passed ? { ...ran, state: await copy.snapshot() } : ran;
  });
}
