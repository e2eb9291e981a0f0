import { type Queryable, reviews } from '@detent/db';
import type { Status } from '@detent/github';
import { outcomeLabels } from '@detent/verdicts';
import { and, eq, or } from 'drizzle-orm';
import type { OnGitHub } from '../../github/connection.ts';
import { withLock } from '../../platform/locks.ts';
import type { Services } from '../../platform/services.ts';
import { checksArePending } from '../checks/report.ts';
import { isRunning, latestRound, linkTo, type Review } from '../review.ts';
import { isCurrent, latestVerdict } from '../verdict.ts';

const worstFirst: Status['state'][] = ['failure', 'error', 'pending', 'success'];

/** Hold is a failure too: GitHub has no state between the two that would keep a required check from passing. */
export async function statusOf(db: Queryable, review: Review): Promise<Omit<Status, 'link'>> {
  const [round, verdict] = await Promise.all([latestRound(db, review), latestVerdict(db, review)]);
  if (review.heldBack)
    return {
      state: 'pending',
      description: `Not reviewed. ${review.problem} A member can start the review in Detent.`,
    };
  if (review.problem) return { state: 'error', description: `The review could not start. ${review.problem}` };
  if (!round || !verdict || !isCurrent(verdict, review)) {
    // A round that has ended since the review was read has left a job to report that.
    const isRead =
      review.due || (round?.headSha === review.headSha && (round.finalizedAt || (await isRunning(db, round))));
    const description = isRead ? 'The reviewers are reading the change.' : 'This commit has not been reviewed.';
    return { state: 'pending', description };
  }
  const { outcome, reasons, axes } = verdict.judgement;
  if (axes.some(({ name, gated }) => name === 'checks' && gated) && checksArePending(round)) {
    return { state: 'pending', description: `${outcomeLabels[outcome]} so far. Waiting for the checks.` };
  }
  const description = `${outcomeLabels[outcome]}. ${reasons[0]?.text ?? verdict.warnings[0] ?? 'Nothing stands in the way.'}`;
  return { state: outcome === 'ship' ? 'success' : 'failure', description };
}

/**
 * A status belongs to a commit, which can be the head of several pull requests. It gets the worst of theirs, or a
 * second pull request with an empty diff would turn the first one green.
 */
export function sendStatus(services: Services, review: Review, { github, name }: OnGitHub): Promise<void> {
  const { id, repoId, headSha } = review;
  const ofCommit = and(eq(reviews.repoId, repoId), eq(reviews.subject, 'pull'), eq(reviews.headSha, headSha));
  return withLock(services, `status ${repoId} ${headSha}`, async ({ db }) => {
    const found = await db
      .select()
      .from(reviews)
      .where(and(ofCommit, or(eq(reviews.state, 'open'), eq(reviews.id, id))))
      .orderBy(reviews.id);
    const open = found.filter(({ state }) => state === 'open');
    const statuses = await Promise.all(
      (open.length > 0 ? open : found).map(async (each) => ({
        ...(await statusOf(db, each)),
        link: linkTo(services, each),
      })),
    );
    const [status] = statuses.sort((one, other) => worstFirst.indexOf(one.state) - worstFirst.indexOf(other.state));
    if (!status) return;
    const statusSent = [headSha, status.state, status.description].join(' ');
    if (found.every((each) => each.statusSent === statusSent)) return;
    // Forgotten first: if the answer is lost, GitHub may have either.
    await db.transaction((tx) => tx.update(reviews).set({ statusSent: null }).where(ofCommit));
    await github.setStatus(name, headSha, status);
    await db.transaction((tx) => tx.update(reviews).set({ statusSent }).where(ofCommit));
  });
}
