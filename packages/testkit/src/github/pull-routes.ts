import { openPull } from './pulls.ts';
import { dismissReview, type NewReview, submitReview } from './reviews.ts';
import type { Call, Route } from './route.ts';
import { type Pull, Rejection } from './state.ts';
import { fullPullView, postView, pullView, reviewView } from './views.ts';

const read = ['pulls', 'read'] as const;
const write = ['pulls', 'write'] as const;

export const pullRoutes: Record<string, Route> = {
  'GET /repos/{owner}/{repo}/pulls': {
    needs: read,
    answer({ repository, params, query, page }) {
      const [state, head] = [query.get('state') ?? 'open', query.get('head')];
      const pulls = repository.pulls
        .filter((pull) => state === 'all' || (state === 'open') === (pull.state === 'open'))
        // GitHub ignores a head that names no owner.
        .filter(
          (pull) => !head?.includes(':') || head === `${pull.isFork ? pull.author : params.owner}:${pull.headRef}`,
        );
      return page(pulls.reverse()).map((pull) => pullView(repository, pull));
    },
  },
  'POST /repos/{owner}/{repo}/pulls': {
    needs: write,
    status: 201,
    async answer({
      repository,
      account,
      body,
    }: Call<{ head: string; base: string; title?: string; body?: string; draft?: boolean }>) {
      const pull = await openPull(repository, {
        author: account.login,
        association: 'COLLABORATOR',
        headRef: body.head.replace(/^.*:/, ''),
        baseRef: body.base,
        title: body.title ?? '',
        description: body.body ?? '',
        isDraft: body.draft ?? false,
        isFork: false,
      });
      return fullPullView(repository, pull);
    },
  },
  'GET /repos/{owner}/{repo}/pulls/{pull_number}': {
    needs: read,
    answer: (call) => fullPullView(call.repository, pullIn(call)),
  },
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews': {
    needs: read,
    answer(call) {
      const pull = pullIn(call);
      const visible = pull.reviews.filter(({ state, author }) => state !== 'PENDING' || author === call.account.login);
      return call.page(visible).map((review) => reviewView(pull, review));
    },
  },
  'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews': {
    needs: write,
    async answer(call: Call<NewReview>) {
      const pull = pullIn(call);
      return reviewView(pull, await submitReview(call.repository, pull, call.account.login, call.body));
    },
  },
  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals': {
    needs: write,
    answer(call: Call<{ message: string }>) {
      const pull = pullIn(call);
      return reviewView(pull, dismissReview(pull, Number(call.params.review_id), call.body.message));
    },
  },
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments': {
    needs: read,
    answer: (call) =>
      call.page(pullIn(call).inlineComments.filter(({ review }) => review.state !== 'PENDING')).map((comment) => ({
        ...postView(comment),
        path: comment.path,
        line: comment.line,
        pull_request_review_id: comment.review.id,
      })),
  },
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    needs: read,
    answer: (call) => call.page(pullIn(call).comments).map(postView),
  },
};

function pullIn({ repository, params }: Call<unknown>): Pull {
  const pull = repository.pulls[Number(params.pull_number ?? params.issue_number) - 1];
  if (!pull) throw new Rejection(404, 'Not Found');
  return pull;
}
