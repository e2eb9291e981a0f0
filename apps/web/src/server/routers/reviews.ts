import * as gitHub from '@detent/core/github';
import { workspaceInput } from '@detent/core/platform';
import { repoInput } from '@detent/core/repos';
import * as reviews from '@detent/core/reviews';
import { spaceInput } from '@detent/core/spaces';
import * as verdicts from '@detent/core/verdicts';
import { permitted, router, signedIn } from '../trpc.ts';

export const review = router({
  list: permitted('read', reviews.listReviewsInput).query(({ ctx, input }) => reviews.listReviews(ctx, input)),
  get: permitted('read', spaceInput).query(({ ctx, input }) => reviews.getReview(ctx, input)),
  locate: signedIn
    .input(reviews.locatePullInput)
    .query(({ ctx, input }) => reviews.locatePull(ctx.services, ctx.actor, input)),
  open: permitted('openReview', reviews.openReviewInput).mutation(({ ctx, input }) => reviews.openReview(ctx, input)),
  runAgain: permitted('openReview', spaceInput).mutation(({ ctx, input }) => reviews.runAgain(ctx, input)),
  stop: permitted('openReview', spaceInput).mutation(({ ctx, input }) => reviews.stopReview(ctx, input)),
  confirmCheck: permitted('runUntrustedCode', reviews.confirmCheckInput).mutation(({ ctx, input }) =>
    reviews.confirmCheck(ctx, input),
  ),
  publish: permitted('publishReview', reviews.publishInput).mutation(({ ctx, input }) =>
    reviews.publishReview(ctx, input),
  ),
  fix: permitted('editSpace', reviews.fixInput).mutation(({ ctx, input }) => reviews.fixFindings(ctx, input)),
});

const weighing = permitted('recordFindings', reviews.weighFindingInput);

export const finding = router({
  add: permitted('recordFindings', reviews.addFindingInput).mutation(({ ctx, input }) =>
    reviews.addFinding(ctx, input),
  ),
  confirm: weighing.mutation(({ ctx, input }) => reviews.confirmFinding(ctx, input)),
  dispute: weighing.mutation(({ ctx, input }) => reviews.disputeFinding(ctx, input)),
  answerDispute: permitted('answerDispute', reviews.answerDisputeInput).mutation(({ ctx, input }) =>
    reviews.answerDispute(ctx, input),
  ),
  markFixed: weighing.mutation(({ ctx, input }) => reviews.markFindingFixed(ctx, input)),
  dismiss: weighing.mutation(({ ctx, input }) => reviews.dismissFinding(ctx, input)),
  reopen: permitted('recordFindings', reviews.findingIdInput).mutation(({ ctx, input }) =>
    reviews.reopenFinding(ctx, input),
  ),
});

export const verdict = router({
  list: permitted('inspectVerdicts', verdicts.listVerdictsInput).query(({ ctx, input }) =>
    verdicts.listVerdicts(ctx, input),
  ),
  get: permitted('inspectVerdicts', verdicts.verdictInput).query(({ ctx, input }) =>
    verdicts.inspectVerdict(ctx, input),
  ),
  replay: permitted('inspectVerdicts', verdicts.verdictInput).query(({ ctx, input }) =>
    verdicts.replayVerdict(ctx, input),
  ),
  trends: permitted('inspectVerdicts', verdicts.trendsInput).query(({ ctx, input }) =>
    verdicts.verdictTrends(ctx, input),
  ),
  export: permitted('inspectVerdicts', verdicts.exportVerdictsInput).query(({ ctx, input }) =>
    verdicts.exportVerdicts(ctx, input),
  ),
});

export const github = router({
  get: permitted('read', workspaceInput).query(({ ctx }) => gitHub.describeGitHub(ctx)),
  connect: permitted('manageSettings', gitHub.connectInput).mutation(({ ctx, input }) =>
    gitHub.connectGitHub(ctx, input),
  ),
  disconnect: permitted('manageSettings', workspaceInput).mutation(({ ctx }) => gitHub.disconnectGitHub(ctx)),
  test: permitted('manageSettings', repoInput).mutation(({ ctx, input }) => gitHub.testGitHub(ctx, input)),
  setOwnToken: permitted('manageOwnTokens', gitHub.ownTokenInput).mutation(({ ctx, input }) =>
    gitHub.setOwnToken(ctx, input),
  ),
  removeOwnToken: permitted('manageOwnTokens', workspaceInput).mutation(({ ctx }) => gitHub.removeOwnToken(ctx)),
});
