import * as core from '@detent/core';
import { permitted, router, signedIn } from '../trpc.ts';

export const review = router({
  list: permitted('read', core.listReviewsInput).query(({ ctx, input }) => core.listReviews(ctx, input)),
  get: permitted('read', core.spaceInput).query(({ ctx, input }) => core.getReview(ctx, input)),
  locate: signedIn
    .input(core.locatePullInput)
    .query(({ ctx, input }) => core.locatePull(ctx.services, ctx.actor, input)),
  open: permitted('openReview', core.openReviewInput).mutation(({ ctx, input }) => core.openReview(ctx, input)),
  runAgain: permitted('openReview', core.spaceInput).mutation(({ ctx, input }) => core.runAgain(ctx, input)),
  stop: permitted('openReview', core.spaceInput).mutation(({ ctx, input }) => core.stopReview(ctx, input)),
  confirmCheck: permitted('runUntrustedCode', core.confirmCheckInput).mutation(({ ctx, input }) =>
    core.confirmCheck(ctx, input),
  ),
  publish: permitted('publishReview', core.publishInput).mutation(({ ctx, input }) => core.publishReview(ctx, input)),
  fix: permitted('editSpace', core.fixInput).mutation(({ ctx, input }) => core.fixFindings(ctx, input)),
});

const weighing = permitted('recordFindings', core.weighFindingInput);

export const finding = router({
  add: permitted('recordFindings', core.addFindingInput).mutation(({ ctx, input }) => core.addFinding(ctx, input)),
  confirm: weighing.mutation(({ ctx, input }) => core.confirmFinding(ctx, input)),
  dispute: weighing.mutation(({ ctx, input }) => core.disputeFinding(ctx, input)),
  answerDispute: permitted('answerDispute', core.answerDisputeInput).mutation(({ ctx, input }) =>
    core.answerDispute(ctx, input),
  ),
  markFixed: weighing.mutation(({ ctx, input }) => core.markFindingFixed(ctx, input)),
  dismiss: weighing.mutation(({ ctx, input }) => core.dismissFinding(ctx, input)),
  reopen: permitted('recordFindings', core.findingIdInput).mutation(({ ctx, input }) => core.reopenFinding(ctx, input)),
});

export const verdict = router({
  list: permitted('inspectVerdicts', core.listVerdictsInput).query(({ ctx, input }) => core.listVerdicts(ctx, input)),
  get: permitted('inspectVerdicts', core.verdictInput).query(({ ctx, input }) => core.inspectVerdict(ctx, input)),
  replay: permitted('inspectVerdicts', core.verdictInput).query(({ ctx, input }) => core.replayVerdict(ctx, input)),
  trends: permitted('inspectVerdicts', core.trendsInput).query(({ ctx, input }) => core.verdictTrends(ctx, input)),
  export: permitted('inspectVerdicts', core.exportVerdictsInput).query(({ ctx, input }) =>
    core.exportVerdicts(ctx, input),
  ),
});

export const github = router({
  get: permitted('read', core.workspaceInput).query(({ ctx }) => core.describeGitHub(ctx)),
  connect: permitted('manageSettings', core.connectInput).mutation(({ ctx, input }) => core.connectGitHub(ctx, input)),
  disconnect: permitted('manageSettings', core.workspaceInput).mutation(({ ctx }) => core.disconnectGitHub(ctx)),
  test: permitted('manageSettings', core.repoInput).mutation(({ ctx, input }) => core.testGitHub(ctx, input)),
  setOwnToken: permitted('manageOwnTokens', core.ownTokenInput).mutation(({ ctx, input }) =>
    core.setOwnToken(ctx, input),
  ),
  removeOwnToken: permitted('manageOwnTokens', core.workspaceInput).mutation(({ ctx }) => core.removeOwnToken(ctx)),
});
