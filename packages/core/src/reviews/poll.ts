import { enqueueOnce, githubConnections, repos, reviewRounds, reviews, spaces, worktrees } from '@detent/db';
import type { Mirror } from '@detent/git';
import type { Pull } from '@detent/github';
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { findOnGitHub, type OnGitHub } from '../github/connection.ts';
import { asRefusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { fetchedMirror, findRepo, type Repo, reviewSettingsOf } from '../repos/repos.ts';
import { reviewChange } from './change.ts';
import { checksArePending } from './checks/report.ts';
import { isReviewedUnasked, lookAtPull, secondsToWait } from './pulls/follow.ts';
import { repoNamed } from './pulls/link.ts';
import { changeReview, lockReview, type Review, type Round } from './review.ts';

const minute = 60_000;

/** CI that has ended is read again this rarely, and so is CI that has been awaited for hours. */
const restingMs = 30 * minute;
const eagerForMs = 180 * minute;

/** Runs each minute, for the repositories that can have news. */
export async function schedulePolls({ db }: Services): Promise<void> {
  const connected = db.select({ id: githubConnections.workspaceId }).from(githubConnections);
  const withBranches = db
    .select({ id: reviews.repoId })
    .from(reviews)
    .innerJoin(spaces, eq(spaces.id, reviews.spaceId))
    .where(and(eq(reviews.subject, 'branch'), isNull(spaces.archivedAt)));
  const watched = and(
    isNull(repos.removedAt),
    or(inArray(repos.workspaceId, connected), inArray(repos.id, withBranches)),
  );
  for (const { id } of await db.select({ id: repos.id }).from(repos).where(watched))
    await enqueueOnce(db, 'poll_repo', id);
}

/** Catches up on whatever no webhook told. */
export async function pollRepo(services: Services, repoId: string): Promise<void> {
  const { db } = services;
  const repo = await findRepo(db, repoId);
  if (!repo) return;
  const open = await db
    .select({ review: reviews, round: reviewRounds, archivedAt: spaces.archivedAt })
    .from(reviews)
    .innerJoin(spaces, eq(spaces.id, reviews.spaceId))
    .leftJoin(reviewRounds, eq(reviewRounds.id, reviews.roundId))
    .where(and(eq(reviews.repoId, repoId), eq(reviews.state, 'open')));
  const branches = open.filter(({ review, archivedAt }) => review.subject === 'branch' && !archivedAt);

  const passOver = async (error: unknown): Promise<void> => {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    services.log.info({ repoId }, `A repository could not be polled: ${refusal.message}`);
    const wait = secondsToWait(error);
    if (wait) await enqueueOnce(db, 'poll_repo', repoId, wait);
  };
  await pollPulls(services, repo, open).catch(passOver);
  const mirror = branches.length > 0 && (await fetchedMirror(services, repo).catch(passOver));
  if (mirror) for (const branch of branches) await followBranch(services, mirror, branch).catch(passOver);
}

interface Followed {
  readonly review: Review;
  readonly round: Round | null;
}

async function pollPulls(services: Services, repo: Repo, open: readonly Followed[]): Promise<void> {
  const { db } = services;
  const onGitHub = await findOnGitHub(services, repo);
  if (!onGitHub || (await repoNamed(db, onGitHub.connection, onGitHub.name))?.id !== repo.id) return;
  const listed = new Map((await onGitHub.github.openPulls(onGitHub.name)).map((pull) => [pull.number, pull]));
  for (const { review, round } of open) {
    if (!review.number) continue;
    if (hasNews({ review, round }, listed.get(review.number))) await lookAtPull(db, repo.id, review.number);
    if (review.githubProblem) await enqueueOnce(db, 'report_review', review.id);
    listed.delete(review.number);
  }
  for (const pull of listed.values()) {
    if (isNew(pull, repo, onGitHub) && isReviewedUnasked(pull, reviewSettingsOf(repo)))
      await lookAtPull(db, repo.id, pull.number);
  }
}

function hasNews({ review, round }: Followed, pull: Pull | undefined): boolean {
  if (pull?.headSha !== review.headSha || pull.baseRef !== review.baseRef || pull.title !== review.title) return true;
  if (!round) return false;
  const isAwaited = checksArePending(round) || round.ci?.problem;
  const since = (moment: Date | null): number => Date.now() - (moment?.getTime() ?? 0);
  return (isAwaited && since(round.createdAt) < eagerForMs) || since(round.ciReadAt) > restingMs;
}

/** Connecting a repository must not start a review of every pull request that has been lying there. */
function isNew({ updatedAt }: Pull, repo: Repo, { connection }: OnGitHub): boolean {
  // GitHub's times are whole seconds.
  return updatedAt.getTime() + 1000 > Math.max(repo.createdAt.getTime(), connection.createdAt.getTime());
}

/**
 * A branch that has moved is reviewed again if its round is still running, or if the push came from a space. Any other
 * push only makes the verdict stale: someone who asked once has not asked to pay for every commit.
 */
async function followBranch(services: Services, mirror: Mirror, { review, round }: Followed): Promise<void> {
  const { db } = services;
  const { repoId, workspaceId, askedBy, title, baseRef, headRef } = review;
  const { head: headSha } = await mirror.branchState(headRef);
  if (headSha === review.headSha) return;
  const fromSpace = and(eq(worktrees.repoId, repoId), eq(worktrees.branch, headRef), eq(worktrees.pushed, headSha));
  if (round?.finalizedAt && !review.due && (await db.$count(worktrees, fromSpace)) === 0) {
    return db.transaction(async (tx) => {
      const { review: now } = await lockReview(tx, review.spaceId);
      if (now.headSha === review.headSha && !now.due) await changeReview(tx, now, { headSha });
    });
  }
  const { head: baseSha } = await mirror.branchState(baseRef);
  const change = { repoId, subject: 'branch', title, baseRef, baseSha, headRef, headSha } as const;
  await reviewChange(services, { actor: { kind: 'system' }, workspaceId, askedBy }, change, false);
}
