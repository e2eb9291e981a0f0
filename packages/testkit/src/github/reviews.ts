import { longestBody, tooLong } from './pulls.ts';
import { nextId, now, type Pull, Rejection, type Repository, type Review } from './state.ts';

export interface NewReview {
  commit_id?: string;
  body?: string;
  /** Without one, the review stays pending. */
  event?: keyof typeof states;
  comments?: { path: string; body: string; line?: number; start_line?: number }[];
}

const states = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' } as const;

/** All of it or nothing. */
export async function submitReview(
  { bare }: Repository,
  pull: Pull,
  author: string,
  wanted: NewReview,
): Promise<Review> {
  const { commit_id: sha = pull.headSha, body = '', event, comments = [] } = wanted;
  if (sha !== pull.headSha && !(await bare.resolve(sha)))
    throw refused('The commitOID is not part of the pull request');
  if (pull.reviews.some((review) => review.author === author && review.state === 'PENDING')) {
    throw refused('User can only have one pending review per pull request');
  }
  if (author === pull.author && event && event !== 'COMMENT') {
    throw refused(`Review Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`);
  }
  if (event && event !== 'APPROVE' && !body && comments.length === 0) throw refused('Review body cannot be blank');
  if ([{ body }, ...comments].some((post) => [...post.body].length > longestBody)) throw refused(tooLong);

  const diff = comments.length > 0 ? await bare.hunks(pull.baseSha, sha) : undefined;
  const anchored = comments.map(({ path, body, line = 0, start_line: startLine }) => {
    const hunks = diff?.get(path);
    if (!hunks) throw refused('Path could not be resolved');
    if (startLine !== undefined && startLine >= line) throw refused('Start line must precede the end line');
    if (!hunks.some(([first, last]) => first <= (startLine ?? line) && line <= last))
      throw refused('Line could not be resolved');
    return { path, body, line, startLine };
  });

  const review: Review = { id: nextId(), author, body, sha, state: event ? states[event] : 'PENDING', at: now() };
  pull.reviews.push(review);
  pull.inlineComments.push(...anchored.map((comment) => ({ ...comment, id: nextId(), author, review, at: now() })));
  pull.updatedAt = now();
  return review;
}

export function dismissReview(pull: Pull, id: number, dismissal: string): Review {
  const review = pull.reviews.find((each) => each.id === id);
  if (!review) throw new Rejection(404, 'Not Found');
  if (review.state !== 'CHANGES_REQUESTED' && review.state !== 'APPROVED') {
    throw refused(`Can not dismiss a ${review.state.toLowerCase()} pull request review`);
  }
  if (!dismissal.trim()) throw refused('A message is required to dismiss a pull request review');
  return Object.assign(review, { state: 'DISMISSED', dismissal });
}

function refused(reason: string): Rejection {
  return new Rejection(422, 'Unprocessable Entity', [reason]);
}
