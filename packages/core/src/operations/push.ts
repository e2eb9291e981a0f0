import { enqueueOnce, type OperationInput, type Queryable } from '@detent/db';
import type { User } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import { requireOnGitHub } from '../github/connection.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { mirrorOf, remoteOf } from '../repos/repos.ts';
import { type Files, saveFiles, type Worktree } from '../spaces/worktree.ts';
import { type Attempt, asAttempt } from '../turns/attempt.ts';

type PullFields = Omit<Extract<OperationInput, { kind: 'pullRequest' }>, 'kind'>;
type PullRequest = NonNullable<Worktree['pullRequest']>;

export async function pushBranch(services: Services, worktree: Worktree, person: User): Promise<{ pushed: string }> {
  const { repo, head, base, branch } = worktree;
  if (head === base && !worktree.pushed) {
    throw new Refusal('BAD_REQUEST', 'This branch has no commits of its own yet. Commit the changes first.');
  }
  await mirrorOf(services, repo.id).push(await remoteOf(services, repo, person.id), head, branch);
  await lookForReviews(services.db, repo.id);
  return { pushed: head };
}

/** Harmless to repeat: a branch that has an open pull request gets that one. */
export async function openPullRequest(
  services: Services,
  worktree: Worktree,
  person: User,
  { title, body, draft }: PullFields,
): Promise<{ pushed: string; pullRequest: PullRequest }> {
  const { github, name } = await requireOnGitHub(services, worktree.repo, person.id);
  const pushed = await pushBranch(services, worktree, person);
  const pullRequest = await github.createPull(name, {
    head: worktree.branch,
    base: worktree.baseBranch,
    title,
    body,
    draft,
  });
  await lookForReviews(services.db, worktree.repoId);
  return { ...pushed, pullRequest };
}

export async function pushAsAgent(
  services: Services,
  attempt: Attempt,
  worktree: Worktree,
  person: User,
): Promise<void> {
  await recordAsAgent(services, attempt, worktree, 'space.push', await pushBranch(services, worktree, person));
}

export async function openPullRequestAsAgent(
  services: Services,
  attempt: Attempt,
  worktree: Worktree,
  person: User,
  fields: PullFields,
): Promise<PullRequest> {
  const files = await openPullRequest(services, worktree, person, fields);
  await recordAsAgent(services, attempt, worktree, 'space.pullRequest', files);
  return files.pullRequest;
}

function recordAsAgent(
  services: Services,
  attempt: Attempt,
  worktree: Worktree,
  action: string,
  files: Partial<Files>,
): Promise<void> {
  const { workspaceId, spaceId, branch, head } = worktree;
  const by = { actor: { kind: 'turn', turnId: attempt.id }, workspaceId } as const;
  return asAttempt(services, attempt, async (tx) => {
    await saveFiles(tx, worktree, files);
    await audit(tx, by, action, spaceId, { branch, head, pullRequest: files.pullRequest });
  });
}

/** A review of this branch need not wait for the next poll. GitHub takes a moment to move a pull request's head. */
function lookForReviews(db: Queryable, repoId: string): Promise<void> {
  return enqueueOnce(db, 'poll_repo', repoId, 1);
}
