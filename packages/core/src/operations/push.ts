import { enqueueOnce, type OperationInput, type Queryable } from '@detent/db';
import type { Actor, User } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import { withAuditedIntent } from '../access/audit-intent.ts';
import { requireOnGitHub } from '../github/connection.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { mirrorOf, remoteOf } from '../repos/repos.ts';
import { saveFiles, type Worktree } from '../spaces/worktree.ts';
import { type Attempt, asAttempt } from '../turns/attempt.ts';

type PullFields = Omit<Extract<OperationInput, { kind: 'pullRequest' }>, 'kind'>;
type PullRequest = NonNullable<Worktree['pullRequest']>;

/** Audited before and after, whatever becomes of the operation or the turn. `actor` acts for `person`. */
export async function pushBranch(
  services: Services,
  worktree: Worktree,
  person: User,
  actor: Actor = { kind: 'person', user: person },
): Promise<{ pushed: string }> {
  const { workspaceId, spaceId, repo, head, base, branch } = worktree;
  if (head === base && !worktree.pushed) {
    throw new Refusal('BAD_REQUEST', 'This branch has no commits of its own yet. Commit the changes first.');
  }
  const by = { actor, workspaceId };
  const remote = await remoteOf(services, repo, person.id);
  await withAuditedIntent(services, by, { action: 'branch.push', spaceId, intent: { branch, head } }, () =>
    mirrorOf(services, repo.id).push(remote, head, branch),
  );
  await services.db.transaction(async (tx) => {
    await audit(tx, by, 'branch.push', spaceId, { branch, head });
    await lookForReviews(tx, repo.id);
  });
  return { pushed: head };
}

/** Harmless to repeat: a branch that has an open pull request gets that one. */
export async function openPullRequest(
  services: Services,
  worktree: Worktree,
  person: User,
  { title, body, draft }: PullFields,
  actor: Actor = { kind: 'person', user: person },
): Promise<{ pushed: string; pullRequest: PullRequest }> {
  const { github, name } = await requireOnGitHub(services, worktree.repo, person.id);
  const pushed = await pushBranch(services, worktree, person, actor);
  const { workspaceId, spaceId, branch: head, baseBranch: base } = worktree;
  const by = { actor, workspaceId };
  const pullRequest = await withAuditedIntent(
    services,
    by,
    { action: 'branch.pullRequest', spaceId, intent: { base } },
    () => github.createPull(name, { head, base, title, body, draft }),
  );
  await services.db.transaction(async (tx) => {
    await audit(tx, by, 'branch.pullRequest', spaceId, pullRequest);
    await lookForReviews(tx, worktree.repoId);
  });
  return { ...pushed, pullRequest };
}

export async function pushAsAgent(
  services: Services,
  attempt: Attempt,
  worktree: Worktree,
  person: User,
): Promise<void> {
  const files = await pushBranch(services, worktree, person, { kind: 'turn', turnId: attempt.id });
  await asAttempt(services, attempt, (tx) => saveFiles(tx, worktree, files));
}

export async function openPullRequestAsAgent(
  services: Services,
  attempt: Attempt,
  worktree: Worktree,
  person: User,
  fields: PullFields,
): Promise<PullRequest> {
  const files = await openPullRequest(services, worktree, person, fields, { kind: 'turn', turnId: attempt.id });
  await asAttempt(services, attempt, (tx) => saveFiles(tx, worktree, files));
  return files.pullRequest;
}

/** A review of this branch need not wait for the next poll. GitHub takes a moment to move a pull request's head. */
function lookForReviews(db: Queryable, repoId: string): Promise<void> {
  return enqueueOnce(db, 'poll_repo', repoId, 1);
}
