import { holdEnvironment, loadExecution, loadPreset, mirrorOf, type Worktree } from '@detent/core/worker';
import type { WorktreeState } from '@detent/git';
import { author } from './copy.ts';
import type { WorkerContext } from './worker-context.ts';

/** Makes the files in a space's environment equal to `state`, whatever a command has done to them. */
export async function restoreFiles(worker: WorkerContext, source: Worktree, state: WorktreeState): Promise<void> {
  const { executor } = worker;
  const { workspaceId, spaceId, repoId, branch } = source;
  const { defaultBranch } = source.repo;
  await holdEnvironment(worker, executor.folders, spaceId);
  const preset = await loadPreset(worker, { workspaceId, spaceId, sandboxed: executor.sandbox.on });
  const { policy, secrets } = await loadExecution(worker, preset, {
    kind: 'shell',
    attended: false,
    workspaceId,
    source,
  });
  const repo = { id: repoId, mirror: mirrorOf(worker, repoId), branch, defaultBranch, secrets };
  const environment = await executor.open({ repo, snapshot: state, policy, author, lifetime: 'space', spaceId });
  await environment.repair();
}
