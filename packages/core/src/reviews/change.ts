import { enqueueOnce, only, type Queryable, reviews, spaces, type Transaction } from '@detent/db';
import { and, eq, type SQL } from 'drizzle-orm';
import { type Acting, audit } from '../access/audit.ts';
import { excerpt } from '../platform/input/fields.ts';
import { withLock } from '../platform/locks.ts';
import type { Services } from '../platform/services.ts';
import { mirrorOf } from '../repos/repos.ts';
import { insertSpace, type Start } from '../spaces/create.ts';
import { announceSpace } from '../spaces/space.ts';
import { describeFiles } from '../spaces/worktree.ts';
import { followMergeBase, isAbout, requireSomethingToMerge } from './merge-base.ts';
import { changeReview, isRunning, latestRound, lockReview, type Review } from './review.ts';

/** What is under review, with commits that the mirror has. */
type Change = Pick<Review, 'repoId' | 'subject' | 'title' | 'baseRef' | 'baseSha' | 'headRef' | 'headSha'> &
  Partial<Pick<Review, 'number' | 'pull' | 'byOutsider' | 'state' | 'sourceSpaceId'>>;

/** `asked`: someone asked for this review just now. Otherwise Detent has only noticed that the change moved. */
export interface ReviewTrigger extends Acting {
  readonly askedBy: string;
  readonly asked?: 'open' | 'again';
}

export async function findReviewOf(db: Queryable, which: SQL | undefined): Promise<Review | undefined> {
  return (await db.select().from(reviews).where(which))[0];
}

export const ofPull = (repoId: string, number: number): SQL | undefined =>
  and(eq(reviews.repoId, repoId), eq(reviews.number, number));

/** Gives a change its one review, and makes a round due if it needs one. */
export async function reviewChange(
  services: Services,
  trigger: ReviewTrigger,
  change: Change,
  isFork: boolean,
): Promise<Review> {
  const mirror = mirrorOf(services, change.repoId);
  return withLock(services, `reviews ${change.repoId}`, async ({ db }) => {
    const known = await findReviewOf(db, identityOf(change));
    const { repoId, baseRef, baseSha, headRef, headSha } = change;
    if (known) {
      const mergeBase = await (trigger.asked
        ? mirror.findMergeBase(baseSha, headSha)
        : followMergeBase(mirror, known, change));
      return db.transaction((tx) => move(tx, trigger, known.spaceId, { ...change, mergeBase }));
    }
    const mergeBase = await mirror.mergeBase(baseSha, headSha);
    // A pull request gets its review all the same, so that its status can say why it has no verdict.
    if (change.subject !== 'pull') await requireSomethingToMerge(mirror, change);
    const start: Start = {
      ...(await describeFiles(mirror, await mirror.stateAt(headSha), baseSha)),
      ...{ repoId, isFork, branch: headRef, baseBranch: baseRef, instructionsFrom: baseSha },
      base: mergeBase,
    };
    return db.transaction((tx) => create(tx, trigger, change, start));
  });
}

async function create(tx: Transaction, trigger: ReviewTrigger, change: Change, start: Start): Promise<Review> {
  const { workspaceId, askedBy } = trigger;
  const values = { workspaceId, name: nameOf(change), kind: 'review', mode: 'review', createdBy: askedBy } as const;
  const { space } = await insertSpace(tx, values, start);
  const review = only(
    await tx
      .insert(reviews)
      .values({ ...change, mergeBase: start.base, workspaceId, askedBy, spaceId: space.id })
      .returning(),
  );
  await audit(tx, trigger, 'review.open', space.id, { title: change.title, number: change.number });
  await announceSpace(tx, space);
  return makeDue(tx, review, { due: 'changes', askedBy, unasked: !trigger.asked });
}

async function move(
  tx: Transaction,
  trigger: ReviewTrigger,
  spaceId: string,
  change: Change & Pick<Review, 'mergeBase'>,
): Promise<Review> {
  const { asked, askedBy } = trigger;
  const { space, review: before } = await lockReview(tx, spaceId);
  const review = await changeReview(tx, before, change.state === 'open' ? { ...change, closedAt: null } : change);
  // Opening the link of a closed pull request shows its review, and starts nothing.
  const comesBack = review.state === 'open' ? asked || before.state !== 'open' : asked === 'again';
  const archivedAt = comesBack ? null : space.archivedAt;
  const name = space.name === nameOf(before) ? nameOf(review) : space.name;
  if (archivedAt !== space.archivedAt || name !== space.name) {
    await tx.update(spaces).set({ archivedAt, name }).where(eq(spaces.id, spaceId));
    await announceSpace(tx, space);
  }
  if (archivedAt) return review;
  if (asked === 'again') {
    await audit(tx, trigger, 'review.runAgain', spaceId, { headSha: review.headSha });
    return makeDue(tx, review, { due: 'everything', askedBy, unasked: false });
  }
  const hasMoved = (['headSha', 'mergeBase', 'baseRef'] as const).some((field) => before[field] !== review[field]);
  const needsRound = hasMoved || (comesBack && (review.due !== null || !(await isLookedAfter(tx, review))));
  if (!needsRound) return review;
  // A round that a person asked for stays theirs until it starts.
  const isSpokenFor = review.due !== null && !review.unasked;
  const by = isSpokenFor ? { askedBy: review.askedBy, unasked: false } : { askedBy, unasked: !asked };
  return makeDue(tx, review, { due: review.due ?? 'changes', ...by });
}

/** Whether the head's round is running, or has ended with nothing left undone. */
async function isLookedAfter(tx: Transaction, review: Review): Promise<boolean> {
  const round = await latestRound(tx, review);
  if (review.problem || !round || !isAbout(round, review)) return false;
  if (!round.finalizedAt) return isRunning(tx, round);
  return round.checkRun?.status !== 'stopped' && round.parts.every(({ report }) => report?.state === 'pass');
}

export async function makeDue(
  tx: Transaction,
  review: Review,
  wish: Pick<Review, 'due' | 'askedBy' | 'unasked'>,
): Promise<Review> {
  await enqueueOnce(tx, 'advance_review', review.id);
  await enqueueOnce(tx, 'report_review', review.id);
  return changeReview(tx, review, { ...wish, problem: null, heldBack: null });
}

function identityOf({ repoId, number, sourceSpaceId, baseRef, headRef }: Change): SQL | undefined {
  if (number) return ofPull(repoId, number);
  if (sourceSpaceId) return eq(reviews.sourceSpaceId, sourceSpaceId);
  return and(
    eq(reviews.repoId, repoId),
    eq(reviews.subject, 'branch'),
    eq(reviews.baseRef, baseRef),
    eq(reviews.headRef, headRef),
  );
}

function nameOf({ number, title }: Pick<Change, 'number' | 'title'>): string {
  return excerpt(number ? `#${number} ${title}` : `Review of ${title}`, 120);
}
