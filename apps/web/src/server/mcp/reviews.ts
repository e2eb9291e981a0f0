import { workspacePageInput } from '@detent/core/platform';
import { listRepos } from '@detent/core/repos';
import { getReview, listReviews, listReviewsInput, openReview, openReviewInput } from '@detent/core/reviews';
import { spaceInput } from '@detent/core/spaces';
import { paths } from '../../shared/client/paths.ts';
import { link, tool, withoutWorkspace } from './tool.ts';

export const reviewTools = [
  tool({
    name: 'list_reviews',
    description: 'List the reviews, newest first, each with the outcome of its latest verdict: ship, hold or block.',
    action: 'read',
    input: listReviewsInput.omit(withoutWorkspace),
    run: listReviews,
  }),
  tool({
    name: 'get_review',
    description:
      'Read a review by the id of its space: findings, axes and verdict. ' +
      'The verdict is null until the first round ends, and stale once its head or its merge base has changed.',
    action: 'read',
    input: spaceInput,
    async run(ctx, input) {
      const { round: _round, findings, ...review } = await getReview(ctx, input);
      const url = link(ctx, paths.space(ctx.workspaceId, input.spaceId));
      return { ...review, findings: findings.map(({ cannot: _cannot, ...finding }) => finding), url };
    },
  }),
  tool({
    name: 'open_review',
    description:
      'Start a review of a pull request (url), of a branch (repoId, head and optionally base) or of a space’s ' +
      'changes (spaceId). A change has one review, so asking again gives the same one. Read it with get_review.',
    action: 'openReview',
    input: openReviewInput.omit(withoutWorkspace),
    async run(ctx, input) {
      const { spaceId } = await openReview(ctx, input);
      return { spaceId, url: link(ctx, paths.space(ctx.workspaceId, spaceId)) };
    },
  }),
  tool({
    name: 'list_repositories',
    description: 'List the connected repositories, for the repoId of open_review.',
    action: 'read',
    input: workspacePageInput.omit(withoutWorkspace),
    async run(ctx, input) {
      const { items, nextCursor } = await listRepos(ctx, input);
      return { items: items.map(({ id, name, defaultBranch }) => ({ id, name, defaultBranch })), nextCursor };
    },
  }),
];
