import { join } from 'node:path';
import { fetchedMirror, loadRepo, type Trial, updateTrial } from '@detent/core';
import { newId, type TrialStep } from '@detent/db';
import { Checkout } from '@detent/git';
import { explained } from './failure.ts';
import { type Host, isShutdown, type Job } from './host.ts';
import { Commands, describeEnd } from './workbench/commands.ts';
import { Secrets } from './workbench/secrets.ts';
import { setupTimeoutMs } from './workbench/setup.ts';

const author = { name: 'Detent', email: 'detent@localhost' };

/** Runs a repository's setup and check commands on its default branch, in a throwaway copy. */
export async function runTrial(host: Host, trialId: string, { stop: { signal } }: Job): Promise<void> {
  const trial = await updateTrial(host, trialId, { steps: [] });
  if (!trial) return;
  try {
    const passed = await runSteps(host, trial, signal);
    await updateTrial(host, trialId, { status: passed ? 'passed' : 'failed' });
  } catch (error) {
    const reason = isShutdown(signal) ? 'The worker was shut down. Test again.' : explained(error);
    if (!reason && !signal.aborted) host.log.error({ err: error, trialId }, 'A test of commands failed');
    await updateTrial(host, trialId, {
      status: 'failed',
      error: reason ?? "It failed unexpectedly. The worker's log has the cause.",
    });
  }
}

async function runSteps(host: Host, { id, repoId }: Trial, signal: AbortSignal): Promise<boolean> {
  const repo = await loadRepo(host.db, repoId);
  const mirror = await fetchedMirror(host, repo);
  const state = await mirror.branchState(repo.defaultBranch);
  const secrets = await Secrets.open(host, repoId, state.head);
  const checkout = new Checkout({
    mirror,
    dir: join(host.config.checkoutsDir, `trial-${newId()}`),
    branch: 'detent/trial',
  });
  const commands = new Commands(host, { repoId, mirror, checkout, secrets, author });
  const options = {
    confinement: { worktree: 'writable', network: true },
    withSecrets: true,
    timeoutMs: setupTimeoutMs,
    signal,
  } as const;
  try {
    await checkout.sync(state);
    const steps: TrialStep[] = [];
    for (const [name, command] of [
      ['setup', repo.setupCommand],
      ['check', repo.checkCommand],
    ] as const) {
      if (!command) continue;
      const result = await commands.run(command, options);
      signal.throwIfAborted();
      const passed = result.exitCode === 0;
      steps.push({
        name,
        command,
        passed,
        output: `${result.output.trimEnd()}\n[${describeEnd(result, setupTimeoutMs)}]`.trimStart(),
      });
      await updateTrial(host, id, { steps });
      if (!passed) return false;
    }
    return true;
  } finally {
    await commands.close();
    await checkout.remove();
  }
}
