import { enqueueOnce } from '@detent/db';
import type { Pull } from '@detent/github';
import { z } from 'zod';
import { type Context, permit } from '../../access/actor.ts';
import { type Acting, audit } from '../../access/audit.ts';
import { withAuditedIntent } from '../../access/audit-intent.ts';
import { type OnGitHub, requireOnGitHub } from '../../github/connection.ts';
import { Refusal } from '../../platform/errors.ts';
import { id } from '../../platform/input/fields.ts';
import { withLock } from '../../platform/locks.ts';
import type { Services } from '../../platform/services.ts';
import { loadRepo } from '../../repos/repos.ts';
import { spaceInput } from '../../spaces/space.ts';
import { changeReview, linkTo, loadReview, loadRound, type Review } from '../review.ts';
import { knownSecrets } from '../secrets/known.ts';
import { maskOf } from '../secrets/mask.ts';
import { isCurrent, latestVerdict, type Verdict } from '../verdict.ts';
import { baseTipOf } from './base.ts';
import { commentsOf } from './comments.ts';
import { lookAtPull, pullKey, refreshPull } from './follow.ts';

/** With a `verdictId`, only that verdict is published. `evenIfClosed` confirms it for a merged or closed pull request. */
export const publishInput = spaceInput.extend({ verdictId: id.optional(), evenIfClosed: z.boolean().default(false) });

export interface Published {
  readonly url: string;
  /** False if the pull request had all of it already, so that nothing was posted. */
  readonly isNew: boolean;
  readonly message: string;
}

export async function publishReview(ctx: Context, input: z.output<typeof publishInput>): Promise<Published> {
  permit(ctx, 'publishReview');
  return withGitHubTurn(ctx, await loadReview(ctx.db, input.spaceId), async (ctx, review) => {
    const verdict = await latestVerdict(ctx.db, review);
    if (!verdict) throw new Refusal('BAD_REQUEST', 'This review has no verdict yet. Wait for its round to end.');
    if (!isCurrent(verdict, review) || (input.verdictId ?? verdict.id) !== verdict.id) {
      throw new Refusal('CONFLICT', 'That verdict is no longer the current one. Look at the review as it is now.');
    }
    const pull = await currentPull(ctx, review);
    const { number, state, headSha } = pull;
    if (headSha !== verdict.headSha) {
      throw new Refusal(
        'CONFLICT',
        `#${number} has been pushed to since that verdict. Look at the review as it is now.`,
      );
    }
    if (state === 'open' && (await isOutdatedByBase(ctx, review, pull, verdict))) {
      throw new Refusal(
        'CONFLICT',
        `The base of #${number} has changed since that verdict. Look at the review as it is now.`,
      );
    }
    if (state !== 'open' && !input.evenIfClosed) {
      throw new Refusal(
        'CONFLICT',
        `#${number} has been ${state}, so nothing was published. To post the review all the same, confirm that on its page.`,
      );
    }
    return publish(ctx, ctx, review, verdict);
  });
}

/** One process at a time tells GitHub about a review, and it reads the review afresh, so older news never lands last. */
export function withGitHubTurn<Given extends Services, Result>(
  services: Given,
  { id: reviewId, spaceId }: Review,
  work: (services: Given, review: Review) => Promise<Result>,
): Promise<Result> {
  return withLock(services, `github ${reviewId}`, async (services) =>
    work(services, await loadReview(services.db, spaceId)),
  );
}

/** The pull request as GitHub has it this moment. If the review is behind that, a job brings it up to date. */
export async function currentPull(services: Services, review: Review): Promise<Pull> {
  const { github, name, number } = await threadOf(services, review);
  const pull = await github.pull(name, number);
  if (pull.state !== review.state || pull.headSha !== review.headSha)
    await lookAtPull(services.db, review.repoId, number);
  return pull;
}

/** Only git can tell whether a base that has moved changes the diff, so the review is brought up to date first. */
export async function isOutdatedByBase(
  services: Services,
  review: Review,
  { number, baseRef }: Pull,
  verdict: Verdict,
): Promise<boolean> {
  const tip = await baseTipOf(await threadOf(services, review), baseRef);
  if (baseRef === review.baseRef && tip === review.baseSha) return false;
  await refreshPull(services, pullKey(review.repoId, number));
  return !isCurrent(verdict, await loadReview(services.db, review.spaceId));
}

export async function publish(services: Services, by: Acting, review: Review, verdict: Verdict): Promise<Published> {
  const { db } = services;
  if (review.published?.verdictId === verdict.id) return nothingNew(review.published.url);
  const { github, name, number } = await threadOf(services, review);
  const { id: verdictId, headSha, outcome, judgement } = verdict;
  const round = await loadRound(db, verdict.roundId);
  // Recorded first: if the answer is lost, there may be a request for changes to withdraw all the same.
  if (outcome === 'block') await db.transaction((tx) => changeReview(tx, review, { requestsChanges: true }));
  const publication = {
    verdictId,
    headSha,
    outcome,
    reasons: [...judgement.reasons.map(({ text }) => text), ...verdict.warnings],
    summary: maskOf(await knownSecrets(services, review.spaceId))(round.summary ?? ''),
    comments: await commentsOf(services, review, round),
    link: linkTo(services, review),
  };
  const same = await github.sameReview(name, number, publication);
  const { spaceId } = review;
  const { url } =
    same ??
    (await withAuditedIntent(services, by, { action: 'review.publish', spaceId, intent: { verdictId, outcome } }, () =>
      github.publish(name, number, publication),
    ));
  await db.transaction(async (tx) => {
    await changeReview(tx, review, { published: { verdictId, headSha, outcome, url } });
    if (!same) await audit(tx, by, 'review.publish', spaceId, { verdictId, outcome, url });
    // The verdict may have changed meanwhile.
    await enqueueOnce(tx, 'report_review', review.id);
  });
  return same ? nothingNew(url) : { url, isNew: true, message: 'The review is published on GitHub.' };
}

function nothingNew(url: string): Published {
  return { url, isNew: false, message: 'Nothing new to publish: the last review on GitHub says all of this.' };
}

async function threadOf(services: Services, { repoId, number }: Review): Promise<OnGitHub & { number: number }> {
  if (!number) throw new Refusal('BAD_REQUEST', 'Only the review of a pull request can be published to GitHub.');
  return { ...(await requireOnGitHub(services, await loadRepo(services.db, repoId))), number };
}
