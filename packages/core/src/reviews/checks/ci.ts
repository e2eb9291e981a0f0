import type { CiFacts } from '@detent/db';
import { requireOnGitHub } from '../../github/connection.ts';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import type { Repo } from '../../repos/repos.ts';
import { changeRound, latestRound, lockReview, type Review } from '../review.ts';
import { reconsider } from '../verdict.ts';

/** CI that cannot be read is a fact for the verdict, not a failure of the review. */
export async function readCi(services: Services, repo: Repo, baseRef: string, headSha: string): Promise<CiFacts> {
  try {
    const { github, name } = await requireOnGitHub(services, repo);
    return await github.ci(name, { baseRef, headSha });
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    return { expected: false, checks: [], problem: refusal.message };
  }
}

export async function refreshCi(services: Services, review: Review, repo: Repo): Promise<void> {
  const round = await latestRound(services.db, review);
  if (!round || review.due) return;
  const ci = await readCi(services, repo, review.baseRef, round.headSha);
  // What was known stays true while GitHub is away.
  if (ci.problem && round.ci && !round.ci.problem) return;
  await services.db.transaction(async (tx) => {
    await lockReview(tx, review.spaceId);
    await changeRound(tx, round.id, { ci, ciReadAt: new Date() });
    await reconsider(tx, review.spaceId);
  });
}
