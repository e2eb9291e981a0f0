import { fetchedMirror, loadRepo, type Trial, updateTrial } from '@detent/core/worker';
import type { TrialStep } from '@detent/db';
import { execInCopy, withCopy } from './copy.ts';
import { explained } from './failure.ts';
import { isShutdown, type Job, type WorkerContext } from './worker-context.ts';

/** Runs a repository's setup and check commands on its default branch, in a throwaway copy. */
export async function runTrial(worker: WorkerContext, trialId: string, { stop: { signal } }: Job): Promise<void> {
  const trial = await updateTrial(worker, trialId, { steps: [] });
  if (!trial) return;
  try {
    const passed = await runSteps(worker, trial, signal);
    await updateTrial(worker, trialId, { status: passed ? 'passed' : 'failed' });
  } catch (error) {
    const reason = isShutdown(signal) ? 'The worker was shut down. Test again.' : explained(error);
    if (!reason && !signal.aborted) worker.log.error({ err: error, trialId }, 'A test of commands failed');
    await updateTrial(worker, trialId, {
      status: 'failed',
      error: reason ?? "It failed unexpectedly. The worker's log has the cause.",
    });
  }
}

async function runSteps(worker: WorkerContext, { id, repoId }: Trial, signal: AbortSignal): Promise<boolean> {
  const repo = await loadRepo(worker.db, repoId);
  const state = await (await fetchedMirror(worker, repo)).branchState(repo.defaultBranch);
  const source = { repo, base: state.head, baseBranch: repo.defaultBranch, isFork: false, instructionsFrom: null };
  return withCopy(worker, { purpose: 'trial', source, state, command: repo.checkCommand }, async (copy) => {
    const steps: TrialStep[] = [];
    for (const [name, command] of [
      ['setup', repo.setupCommand],
      ['check', repo.checkCommand],
    ] as const) {
      if (!command) continue;
      const { exitCode, output, hostRemarksAt, summary, hosts } = await execInCopy(copy, command, signal);
      const passed = exitCode === 0;
      // The page lists the hosts by themselves.
      steps.push({
        name,
        command,
        passed,
        hosts,
        output: `${output.slice(0, hostRemarksAt)}\n[${summary}]`.trimStart(),
      });
      await updateTrial(worker, id, { steps });
      if (!passed) return false;
    }
    return true;
  });
}
