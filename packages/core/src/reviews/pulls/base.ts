import { GitHubError } from '@detent/github';
import type { OnGitHub } from '../../github/connection.ts';
import type { Services } from '../../platform/services.ts';
import { fetchedMirror, mirrorOf, type Repo } from '../../repos/repos.ts';
import { followMergeBase } from '../merge-base.ts';
import type { Review } from '../review.ts';

/**
 * The newest commit of a base branch. A pull request's own record of its base stays as it was when that branch is
 * pushed to, even by force. Undefined if GitHub does not say, and then git has to.
 */
export function baseTipOf({ github, name }: OnGitHub, baseRef: string): Promise<string | undefined> {
  return github.branchTip(name, baseRef).catch((error: unknown) => {
    if (!(error instanceof GitHubError) || error.retryAt) throw error;
    return undefined;
  });
}

/** Those whose diff a push to their base may have changed. It costs one request for each base, however many share it. */
export async function withMovedBase(
  services: Services,
  repo: Repo,
  onGitHub: OnGitHub,
  open: readonly Review[],
): Promise<Review[]> {
  const mirror = mirrorOf(services, repo.id);
  const moved: Review[] = [];
  for (const baseRef of new Set(open.map((review) => review.baseRef))) {
    const tip = await baseTipOf(onGitHub, baseRef);
    const behind = open.filter((review) => review.baseRef === baseRef && review.baseSha !== tip);
    if (!tip || behind.length === 0) continue;
    const baseSha = (await mirror.findCommit(tip)) ?? (await (await fetchedMirror(services, repo)).findCommit(tip));
    for (const review of behind) {
      const isSame = baseSha && (await followMergeBase(mirror, review, { ...review, baseSha })) === review.mergeBase;
      if (!isSame) moved.push(review);
    }
  }
  return moved;
}
