import { enqueueOnce } from '@detent/db';
import type { Status } from '@detent/github';
import { outcomeLabels } from '@detent/verdicts';
import { type OnGitHub, requireOnGitHub } from '../../github/connection.ts';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { loadRepo, reviewSettingsOf } from '../../repos/repos.ts';
import { checksArePending } from '../checks/report.ts';
import { changeReview, latestRound, linkTo, type Review, type Round, reviewById } from '../review.ts';
import { isCurrent, latestVerdict, type Verdict } from '../verdict.ts';
import { secondsToWait } from './follow.ts';
import { publish, withGitHubTurn } from './publish.ts';

/** Makes GitHub say what Detent knows, with no click. It compares first, so it is harmless to repeat. */
export async function reportReview(services: Services, reviewId: string): Promise<void> {
  const { db } = services;
  const seen = await reviewById(db, reviewId);
  if (seen.subject !== 'pull') return;
  await withGitHubTurn(services, seen, async (review) => {
    const githubProblem = await tell(services, review).then(
      () => null,
      async (error: unknown) => {
        const refusal = asRefusal(error);
        if (!refusal) throw error;
        const wait = secondsToWait(error);
        if (wait) await enqueueOnce(db, 'report_review', reviewId, wait);
        return refusal.message;
      },
    );
    if (githubProblem !== review.githubProblem)
      await db.transaction((tx) => changeReview(tx, review, { githubProblem }));
  });
}

async function tell(services: Services, review: Review): Promise<void> {
  const { db } = services;
  const repo = await loadRepo(db, review.repoId);
  const onGitHub = await requireOnGitHub(services, repo);
  const [round, verdict] = await Promise.all([latestRound(db, review), latestVerdict(db, review)]);
  const current = verdict && isCurrent(verdict, review) ? verdict : undefined;
  const status = { ...statusOf(review, round, current), link: linkTo(services, review) };

  const statusSent = [review.headSha, status.state, status.description].join(' ');
  if (statusSent !== review.statusSent) {
    await onGitHub.github.setStatus(onGitHub.name, review.headSha, status);
    await db.transaction((tx) => changeReview(tx, review, { statusSent }));
  }
  if (review.requestsChanges && verdict && verdict.outcome !== 'block')
    await withdraw(services, onGitHub, review, verdict);

  const { published } = review;
  const isNews = published?.headSha !== current?.headSha || published?.outcome !== current?.outcome;
  if (
    current &&
    isNews &&
    status.state !== 'pending' &&
    review.state === 'open' &&
    reviewSettingsOf(repo).autoPublish
  ) {
    await publish(services, { actor: { kind: 'system' }, workspaceId: review.workspaceId }, review, current);
  }
}

/** Hold is a failure too: GitHub has no state between the two that would keep a required check from passing. */
function statusOf(review: Review, round: Round | undefined, verdict: Verdict | undefined): Omit<Status, 'link'> {
  if (!verdict || !round) {
    return review.problem
      ? { state: 'error', description: `The review could not start. ${review.problem}` }
      : { state: 'pending', description: 'The reviewers are reading the change.' };
  }
  const { outcome, reasons, axes } = verdict.judgement;
  if (axes.some(({ name, gated }) => name === 'checks' && gated) && checksArePending(round)) {
    return { state: 'pending', description: `${outcomeLabels[outcome]} so far. Waiting for the checks.` };
  }
  const description = `${outcomeLabels[outcome]}. ${reasons[0]?.text ?? 'Nothing stands in the way.'}`;
  return { state: outcome === 'ship' ? 'success' : 'failure', description };
}

async function withdraw({ db }: Services, { github, name }: OnGitHub, review: Review, verdict: Verdict): Promise<void> {
  if (!review.number) return;
  const message = `Detent no longer blocks this change: its verdict for ${verdict.headSha.slice(0, 7)} is ${verdict.outcome}.`;
  await github.withdraw(name, review.number, message);
  await db.transaction((tx) => changeReview(tx, review, { requestsChanges: false }));
}
