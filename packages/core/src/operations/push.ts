import { enqueueOnce, type OperationInput, type Queryable } from '@detent/db';
import type { Actor, User } from '../access/actor.ts';
import { type Acting, audit } from '../access/audit.ts';
import { withAuditedIntent } from '../access/audit-intent.ts';
import { requireAuthority } from '../access/authority.ts';
import { requireOnGitHub } from '../github/connection.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { mirrorOf, remoteOf } from '../repos/repos.ts';
import { saveFiles, type Worktree } from '../spaces/worktree.ts';
import { type Attempt, asAttempt } from '../turns/attempts/attempt.ts';

type PullFields = Omit<Extract<OperationInput, { kind: 'pullRequest' }>, 'kind'>;
type PullRequest = NonNullable<Worktree['pullRequest']>;

/** The operation or the turn that sends something out in a person's name. */
export interface Sender {
  readonly person: User;
  /** Acts for the person. By default, they do. */
  readonly actor?: Actor;
  readonly runId: string | null;
  /** Aborts when that work is stopped. */
  readonly signal: AbortSignal;
}

/** Audited before and after, whatever becomes of the operation or the turn. */
export async function pushBranch(services: Services, worktree: Worktree, sender: Sender): Promise<{ pushed: string }> {
  const { spaceId, repo, head, base, branch } = worktree;
  if (head === base && !worktree.pushed) {
    throw new Refusal('BAD_REQUEST', 'This branch has no commits of its own yet. Commit the changes first.');
  }
  const remote = await remoteOf(services, repo, sender.person.id);
  const by = await stillSending(services, worktree, sender);
  await withAuditedIntent(services, by, { action: 'branch.push', spaceId, intent: { branch, head } }, () =>
    mirrorOf(services, repo.id).push(remote, head, branch, sender.signal),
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
  sender: Sender,
  { title, body, draft }: PullFields,
): Promise<{ pushed: string; pullRequest: PullRequest }> {
  const { github, name } = await requireOnGitHub(services, worktree.repo, sender.person.id);
  const pushed = await pushBranch(services, worktree, sender);
  const { spaceId, branch: head, baseBranch: base } = worktree;
  const by = await stillSending(services, worktree, sender);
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

/** What has left cannot be taken back, so authority is checked just before each step. Gives who acts. */
async function stillSending({ db }: Services, { workspaceId, spaceId }: Worktree, sender: Sender): Promise<Acting> {
  const { person, actor = { kind: 'person', user: person }, runId, signal } = sender;
  await requireAuthority(db, person.id, { spaceId, runId, onlySends: actor.kind === 'person' });
  signal.throwIfAborted();
  return { actor, workspaceId };
}

type Starter = Pick<Sender, 'person' | 'signal'>;

function asAgent({ id: turnId, runId }: Attempt, starter: Starter): Sender {
  return { ...starter, actor: { kind: 'turn', turnId }, runId };
}

export async function pushAsAgent(
  services: Services,
  attempt: Attempt,
  worktree: Worktree,
  starter: Starter,
): Promise<void> {
  const files = await pushBranch(services, worktree, asAgent(attempt, starter));
  await asAttempt(services, attempt, (tx) => saveFiles(tx, worktree, files));
}

export async function openPullRequestAsAgent(
  services: Services,
  attempt: Attempt,
  worktree: Worktree,
  starter: Starter,
  fields: PullFields,
): Promise<PullRequest> {
  const files = await openPullRequest(services, worktree, asAgent(attempt, starter), fields);
  await asAttempt(services, attempt, (tx) => saveFiles(tx, worktree, files));
  return files.pullRequest;
}

/** A review of this branch need not wait for the next poll. GitHub takes a moment to move a pull request's head. */
function lookForReviews(db: Queryable, repoId: string): Promise<void> {
  return enqueueOnce(db, 'poll_repo', repoId, 1);
}
