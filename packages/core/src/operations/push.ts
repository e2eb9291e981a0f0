import { audit } from '../access/audit.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { mirrorOf, remoteOf } from '../repos/repos.ts';
import { saveFiles, type Worktree } from '../spaces/worktree.ts';
import { type Attempt, asAttempt } from '../turns/attempt.ts';

export async function pushBranch(services: Services, worktree: Worktree): Promise<void> {
  if (worktree.head === worktree.base && !worktree.pushed) {
    throw new Refusal('BAD_REQUEST', 'This branch has no commits of its own yet. Commit the changes first.');
  }
  await mirrorOf(services, worktree.repoId).push(remoteOf(services, worktree.repo), worktree.head, worktree.branch);
}

export async function pushAsAgent(services: Services, attempt: Attempt, worktree: Worktree): Promise<void> {
  await pushBranch(services, worktree);
  const { workspaceId, spaceId, branch, head } = worktree;
  await asAttempt(services, attempt, async (tx) => {
    await saveFiles(tx, worktree, { pushed: head });
    await audit(tx, { actor: { kind: 'turn', turnId: attempt.id }, workspaceId }, 'space.push', spaceId, {
      branch,
      head,
    });
  });
}
