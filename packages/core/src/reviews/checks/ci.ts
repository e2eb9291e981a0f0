import type { CiFacts } from '@detent/db';
import { requireOnGitHub } from '../../github/connection.ts';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { mirrorOf, type Repo } from '../../repos/repos.ts';
import { betweenRoundStarts, changeRound, latestRound, lockReview, type Review } from '../review.ts';
import { reconsider } from '../verdict.ts';

const workflow = /^\.github\/workflows\/[^/]+\.ya?ml$/;

/**
 * CI that cannot be read is a fact for the verdict, not a failure of the review. A base that was `known` to have CI
 * keeps it, or the gate would open whenever its newest commit had no checks yet.
 */
export async function readCi(
  services: Services,
  repo: Repo,
  { baseRef, baseSha, headSha }: Pick<Review, 'baseRef' | 'baseSha' | 'headSha'>,
  known?: CiFacts | null,
): Promise<CiFacts> {
  const wasExpected = known?.expected ?? false;
  try {
    const { github, name } = await requireOnGitHub(services, repo);
    const { expected, checks } = await github.ci(name, { baseRef, headSha });
    if (expected || wasExpected || checks.length === 0) return { expected: expected || wasExpected, checks };
    // Workflows that run only for pull requests leave no checks on the base.
    const paths = await mirrorOf(services, repo.id).listFiles(baseSha, '.github/workflows');
    return { expected: paths.some((path) => workflow.test(path)), checks };
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    return { expected: wasExpected, checks: [], problem: refusal.message };
  }
}

/** It waits for a round that is starting, which may have read CI just before this news. */
export function refreshCi(services: Services, seen: Review, repo: Repo): Promise<void> {
  return betweenRoundStarts(services, seen, async (review) => {
    const round = await latestRound(services.db, review);
    if (review.due || round?.headSha !== review.headSha) return;
    const ci = await readCi(services, repo, review, round.ci);
    // What was known stays true while GitHub is away.
    if (ci.problem && round.ci && !round.ci.problem) return;
    await services.db.transaction(async (tx) => {
      await lockReview(tx, review.spaceId);
      await changeRound(tx, round.id, { ci, ciReadAt: new Date() });
      await reconsider(tx, review.spaceId);
    });
  });
}
