import { enqueueOnce } from '@detent/db';
import { GitHubError } from '@detent/github';
import { type OnGitHub, requireOnGitHub } from '../../github/connection.ts';
import { asRefusal } from '../../platform/errors.ts';
import { requireLocks } from '../../platform/locks.ts';
import type { Services } from '../../platform/services.ts';
import { loadRepo, reviewSettingsOf } from '../../repos/repos.ts';
import { changeReview, type Review, reviewById } from '../review.ts';
import { isCurrent, latestVerdict } from '../verdict.ts';
import { secondsToWait } from './follow.ts';
import { currentPull, isOutdatedByBase, publish, withGitHubTurn } from './publish.ts';
import { sendStatus, statusOf } from './status.ts';

const hiccupSeconds = 2;

/** Makes GitHub say what Detent knows, with no click. It compares first, so it is harmless to repeat. */
export async function reportReview(services: Services, reviewId: string): Promise<void> {
  const seen = await reviewById(services.db, reviewId);
  if (seen.subject !== 'pull') return;
  await withGitHubTurn(services, seen, async (services, review) => {
    const { db } = services;
    const githubProblem = await tell(services, review).then(
      () => null,
      async (error: unknown) => {
        const refusal = asRefusal(error);
        if (!refusal) throw error;
        // A first failure may be a hiccup. One that lasts is left to the polls.
        const isHiccup = !review.githubProblem && error instanceof GitHubError && (error.status ?? 500) >= 500;
        const wait = isHiccup ? hiccupSeconds : secondsToWait(error);
        if (wait) await enqueueOnce(db, 'report_review', reviewId, wait);
        return refusal.message;
      },
    );
    if (githubProblem !== review.githubProblem)
      await db.transaction((tx) => changeReview(tx, review, { githubProblem }));
  });
}

/** One thing that GitHub refuses does not keep it from hearing the others. A rate limit does. */
async function tell(services: Services, review: Review): Promise<void> {
  const repo = await loadRepo(services.db, review.repoId);
  const onGitHub = await requireOnGitHub(services, repo);
  const tasks = [sendStatus, withdraw, ...(reviewSettingsOf(repo).autoPublish ? [publishNews] : [])];
  const failures: unknown[] = [];
  for (const task of tasks) {
    await task(services, review, onGitHub).catch((error: unknown) => {
      if (secondsToWait(error)) throw error;
      failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}

async function withdraw(services: Services, review: Review, { github, name }: OnGitHub): Promise<void> {
  const { db } = services;
  const verdict = await latestVerdict(db, review);
  if (!review.number || !review.requestsChanges || !verdict || verdict.outcome === 'block') return;
  const message = `Detent no longer blocks this change: its verdict for ${verdict.headSha.slice(0, 7)} is ${verdict.outcome}.`;
  await requireLocks(services);
  await github.withdraw(name, review.number, message);
  await db.transaction((tx) => changeReview(tx, review, { requestsChanges: false }));
}

/** Once for each head and outcome, when the checks have ended. */
async function publishNews(services: Services, review: Review): Promise<void> {
  const { published, requestsChanges, state, workspaceId } = review;
  const verdict = await latestVerdict(services.db, review);
  if (state !== 'open' || !verdict || !isCurrent(verdict, review)) return;
  const wasWithdrawn = verdict.outcome === 'block' && !requestsChanges;
  if (published?.headSha === verdict.headSha && published.outcome === verdict.outcome && !wasWithdrawn) return;
  if ((await statusOf(services.db, review)).state === 'pending') return;
  const pull = await currentPull(services, review);
  if (pull.state !== 'open' || pull.headSha !== verdict.headSha) return;
  if (await isOutdatedByBase(services, review, pull, verdict)) return;
  await publish(services, { actor: { kind: 'system' }, workspaceId }, review, verdict);
}
