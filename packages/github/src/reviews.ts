import { z } from 'zod';
import { type Api, inRepo } from './api.ts';
import { GitHubError, isRefusal } from './error.ts';
import { type Marker, readMarker } from './markers.ts';
import { authorOf, readPull } from './pulls.ts';
import { readList } from './replies.ts';
import { type Publication, reviewPayload, statesVerdict } from './review-payload.ts';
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

const post = z.object({ body: z.string().nullish(), user: z.object({ login: z.string() }).nullish() });
const commentReply = post.extend({ created_at: z.string().catch(''), path: z.string().optional() });
const reviewReply = post.extend({
  id: z.number(),
  state: z.string(),
  html_url: z.string().optional(),
  submitted_at: z.string().catch(''),
});
type Review = z.output<typeof reviewReply>;

export async function readDiscussion(thread: Thread): Promise<Remark[]> {
  const { api, repo, number, login } = thread;
  const shape = { about: 'comments', schema: z.array(commentReply) };
  const onIssue = { ...inRepo(repo), issue_number: number };
  const [reviews, comments, inline] = await Promise.all([
    submittedReviews(thread),
    readList(api, 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments', onIssue, shape),
    readList(api, 'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', onPull(thread), shape),
  ]);
  const summaries = reviews.map((review) => ({ ...review, created_at: review.submitted_at, path: undefined }));
  return [...summaries, ...comments, ...inline]
    .filter((each) => each.body?.trim() && !readMarker(each, login))
    .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at))
    .map((each) => ({ author: authorOf(each), text: each.body ?? '', ...(each.path && { file: each.path }) }));
}

export async function publishReview(thread: Thread, publication: Publication): Promise<{ url: string }> {
  const { api, repo, number, login } = thread;
  const isThisVerdict = ({ verdictId }: Marker): boolean => verdictId === publication.verdictId;
  const [pull, earlier] = await Promise.all([readPull(api, repo, number), ownReviews(thread)]);
  const posted = new Set(earlier.flatMap(({ findingIds }) => findingIds));

  async function submit(inline: boolean): Promise<Pick<Review, 'html_url'>> {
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

/** Each change of a finding makes a verdict, and many of those would read on GitHub just as the last one does. */
export async function findSameReview(thread: Thread, publication: Publication): Promise<{ url: string } | undefined> {
  const earlier = await ownReviews(thread);
  const last = earlier.at(-1);
  if (!last?.html_url || last.verdictId === publication.verdictId || last.state === 'DISMISSED') return undefined;
  const posted = new Set(earlier.flatMap(({ findingIds }) => findingIds));
  const isSame = statesVerdict(last.body ?? '', publication) && publication.comments.every(({ id }) => posted.has(id));
  return isSame ? { url: last.html_url } : undefined;
}

export async function withdrawReviews(thread: Thread, message: string): Promise<void> {
  for (const { id, state } of await ownReviews(thread)) {
    if (state !== 'CHANGES_REQUESTED') continue;
    try {
      await thread.api.request('PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals', {
        ...onPull(thread),
        review_id: id,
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
  const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews';
  const reviews = await readList(thread.api, route, onPull(thread), { about: 'reviews', schema: z.array(reviewReply) });
  return reviews.filter(({ state }) => state !== 'PENDING');
}

function onPull({ repo, number }: Thread): { owner: string; repo: string; pull_number: number } {
  return { ...inRepo(repo), pull_number: number };
}
