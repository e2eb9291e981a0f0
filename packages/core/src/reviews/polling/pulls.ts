import { enqueueOnce, reviewRounds, reviews } from '@detent/db';
import type { Pull } from '@detent/github';
import { and, eq, inArray, or } from 'drizzle-orm';
import { findOnGitHub, hasOwner, type OnGitHub } from '../../github/connection.ts';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { type Repo, reviewSettingsOf } from '../../repos/repos.ts';
import { checksArePending } from '../checks/report.ts';
import { withMovedBase } from '../pulls/base.ts';
import { isReviewedUnasked, lookAtPull } from '../pulls/follow.ts';
import { repoNamed } from '../pulls/link.ts';
import { announceReview, type Review, type Round } from '../review.ts';

const minute = 60_000;

/** CI that has ended can be run again. It is read at every poll while its round is young, then ever less often. */
const youngMs = 5 * minute;
const restingMs = 30 * minute;
/** CI that has yet to end is read at every poll, for this long. */
const eagerForMs = 180 * minute;
/** A pull request that was touched this long before the repository was connected still counts as new. */
const recentMs = 60 * minute;

/** One list of the open pull requests tells which of them need a closer look. */
export async function pollPulls(services: Services, repo: Repo): Promise<void> {
  const { db } = services;
  const onGitHub = await findOnGitHub(services, repo);
  if (!onGitHub || (await repoNamed(db, onGitHub.connection, onGitHub.name))?.id !== repo.id) return;
  const listed = new Map((await openPulls(services, repo, onGitHub)).map((pull) => [pull.number, pull]));
  const isOpen = or(eq(reviews.state, 'open'), inArray(reviews.number, [...listed.keys()]));
  const followed = await db
    .select({ review: reviews, round: reviewRounds })
    .from(reviews)
    .leftJoin(reviewRounds, eq(reviewRounds.id, reviews.roundId))
    .where(and(eq(reviews.repoId, repo.id), isOpen));

  for (const { review, round } of followed) {
    if (!review.number) continue;
    if (hasMoved(review, listed.get(review.number)) || isCiDue(review, round))
      await lookAtPull(db, repo.id, review.number);
    if (review.githubProblem) await enqueueOnce(db, 'report_review', review.id);
    listed.delete(review.number);
  }
  const mayStart = await hasOwner(db, onGitHub.connection);
  for (const pull of mayStart ? listed.values() : []) {
    const isWanted = isNew(pull, repo, onGitHub) && isReviewedUnasked(pull, reviewSettingsOf(repo));
    if (isWanted) await lookAtPull(db, repo.id, pull.number);
  }
  const open = followed.flatMap(({ review }) => (review.subject === 'pull' && review.state === 'open' ? review : []));
  for (const { number } of await withMovedBase(services, repo, onGitHub, open)) {
    if (number) await lookAtPull(db, repo.id, number);
  }
}

/** A failure, such as an expired token, is shown on each review that it keeps from being followed. */
async function openPulls({ db }: Services, repo: Repo, { github, name }: OnGitHub): Promise<Pull[]> {
  try {
    return await github.openPulls(name);
  } catch (error) {
    const githubProblem = asRefusal(error)?.message;
    const open = and(eq(reviews.repoId, repo.id), eq(reviews.subject, 'pull'), eq(reviews.state, 'open'));
    const affected = githubProblem ? await db.update(reviews).set({ githubProblem }).where(open).returning() : [];
    for (const review of affected) await announceReview(db, review);
    throw error;
  }
}

function hasMoved(review: Review, pull: Pull | undefined): boolean {
  return (['state', 'headSha', 'baseRef', 'title'] as const).some((field) => pull?.[field] !== review[field]);
}

function isCiDue({ headSha }: Review, round: Round | null): boolean {
  if (round?.headSha !== headSha) return false;
  const age = Date.now() - round.createdAt.getTime();
  if ((checksArePending(round) || round.ci?.problem) && age < eagerForMs) return true;
  const unreadFor = Date.now() - (round.ciReadAt?.getTime() ?? 0);
  return age < youngMs || unreadFor > Math.min(restingMs, age / 5);
}

/** Connecting a repository must not start a review of every pull request that has been lying there. */
function isNew({ updatedAt }: Pull, repo: Repo, { connection }: OnGitHub): boolean {
  return updatedAt.getTime() + recentMs > Math.max(repo.createdAt.getTime(), connection.createdAt.getTime());
}
