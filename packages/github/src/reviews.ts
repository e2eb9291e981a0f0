import type { PaginatingEndpoints } from '@octokit/plugin-paginate-rest';
import { type Api, inRepo } from './api.ts';
import { GitHubError, isRefusal } from './error.ts';
import { type Marker, readMarker } from './markers.ts';
import { authorOf, readPull } from './pulls.ts';
import { type Publication, reviewPayload } from './review-payload.ts';
import { harmlessLine } from './text.ts';

export interface Remark {
  author: string;
  text: string;
  file?: string;
}

/** A pull request, and the account as which Detent acts on it. */
export interface Thread {
  readonly api: Api;
  readonly repo: string;
  readonly number: number;
  readonly login: string;
}

const reviewsRoute = 'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews';
type Review = PaginatingEndpoints[typeof reviewsRoute]['response']['data'][number];

export async function readDiscussion(thread: Thread): Promise<Remark[]> {
  const { api, repo, number, login } = thread;
  const [reviews, comments, inline] = await Promise.all([
    submittedReviews(thread),
    api.paginate('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
      ...inRepo(repo),
      issue_number: number,
      per_page: 100,
    }),
    api.paginate('GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', { ...onPull(thread), per_page: 100 }),
  ]);
  return [...reviews.map((review) => ({ ...review, created_at: review.submitted_at ?? '' })), ...comments, ...inline]
    .filter((post) => post.body?.trim() && !readMarker(post, login))
    .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at))
    .map((post) => ({ author: authorOf(post), text: post.body ?? '', ...('path' in post && { file: post.path }) }));
}

export async function publishReview(thread: Thread, publication: Publication): Promise<{ url: string }> {
  const { api, repo, number, login } = thread;
  const isThisVerdict = ({ verdictId }: Marker): boolean => verdictId === publication.verdictId;
  const [pull, earlier] = await Promise.all([readPull(api, repo, number), ownReviews(thread)]);
  const posted = new Set(earlier.flatMap(({ findingIds }) => findingIds));

  async function submit(inline: boolean): Promise<Review> {
    const payload = reviewPayload(publication, { posted, inline });
    try {
      const { data } = await api.request('POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
        ...onPull(thread),
        ...payload,
        commit_id: publication.headSha,
        // GitHub lets nobody request changes of themselves. The body states the verdict either way.
        event: publication.outcome === 'block' && pull.author !== login ? 'REQUEST_CHANGES' : 'COMMENT',
      });
      return data;
    } catch (error) {
      if (isRefusal(error, 422)) {
        if (/pending review/i.test(error.message)) throw draftInTheWay(login);
        if (payload.comments.length > 0) return submit(false);
      }
      // The review may have arrived although its answer did not.
      const isUnanswered = error instanceof GitHubError && (error.status ?? 500) >= 500;
      const arrived = isUnanswered && (await ownReviews(thread)).find(isThisVerdict);
      if (arrived) return arrived;
      throw error;
    }
  }

  const review = earlier.find(isThisVerdict) ?? (await submit(true));
  return { url: review.html_url ?? pull.url };
}

export async function withdrawReviews(thread: Thread, message: string): Promise<void> {
  for (const { id, state } of await ownReviews(thread)) {
    if (state !== 'CHANGES_REQUESTED') continue;
    try {
      await thread.api.request('PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals', {
        ...onPull(thread),
        review_id: Number(id),
        message: harmlessLine(message, 1000),
      });
    } catch (error) {
      const isGone =
        isRefusal(error, 422) && (await ownReviews(thread)).some((now) => now.id === id && now.state !== state);
      if (!isGone) throw error;
    }
  }
}

function draftInTheWay(login: string): GitHubError {
  return new GitHubError(
    `${login} has a pending review of this pull request, and GitHub allows only one. Submit or discard it on GitHub, then publish again.`,
    { status: 422 },
  );
}

async function ownReviews(thread: Thread): Promise<(Review & Marker)[]> {
  return (await submittedReviews(thread)).flatMap((review) => {
    const marker = readMarker(review, thread.login);
    return marker ? [{ ...review, ...marker }] : [];
  });
}

async function submittedReviews(thread: Thread): Promise<Review[]> {
  const reviews = await thread.api.paginate(reviewsRoute, { ...onPull(thread), per_page: 100 });
  return reviews.filter(({ state }) => state !== 'PENDING');
}

function onPull({ repo, number }: Thread): { owner: string; repo: string; pull_number: number } {
  return { ...inRepo(repo), pull_number: number };
}
