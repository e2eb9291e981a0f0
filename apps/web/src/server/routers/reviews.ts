import * as gitHub from '@detent/core/github';
import { workspaceInput } from '@detent/core/platform';
import { repoInput } from '@detent/core/repos';
import * as reviews from '@detent/core/reviews';
import { spaceInput } from '@detent/core/spaces';
import * as verdicts from '@detent/core/verdicts';
import { mutation, query, router, signedIn } from '../trpc.ts';

export const review = router({
  list: query('read', reviews.listReviewsInput, reviews.listReviews),
  get: query('read', spaceInput, reviews.getReview),
  locate: signedIn
    .input(reviews.locatePullInput)
    .query(({ ctx, input }) => reviews.locatePull(ctx.services, ctx.actor, input)),
  open: mutation('openReview', reviews.openReviewInput, reviews.openReview),
  runAgain: mutation('openReview', spaceInput, reviews.runAgain),
  stop: mutation('openReview', spaceInput, reviews.stopReview),
  confirmCheck: mutation('runUntrustedCode', reviews.confirmCheckInput, reviews.confirmCheck),
  publish: mutation('publishReview', reviews.publishInput, reviews.publishReview),
  fix: mutation('editSpace', reviews.fixInput, reviews.fixFindings),
});

export const finding = router({
  add: mutation('recordFindings', reviews.addFindingInput, reviews.addFinding),
  confirm: mutation('recordFindings', reviews.weighFindingInput, reviews.confirmFinding),
  dispute: mutation('recordFindings', reviews.weighFindingInput, reviews.disputeFinding),
  answerDispute: mutation('answerDispute', reviews.answerDisputeInput, reviews.answerDispute),
  markFixed: mutation('recordFindings', reviews.weighFindingInput, reviews.markFindingFixed),
  dismiss: mutation('recordFindings', reviews.weighFindingInput, reviews.dismissFinding),
  reopen: mutation('recordFindings', reviews.findingIdInput, reviews.reopenFinding),
});

export const verdict = router({
  list: query('inspectVerdicts', verdicts.listVerdictsInput, verdicts.listVerdicts),
  get: query('inspectVerdicts', verdicts.verdictInput, verdicts.inspectVerdict),
  replay: query('inspectVerdicts', verdicts.verdictInput, verdicts.replayVerdict),
  trends: query('inspectVerdicts', verdicts.trendsInput, verdicts.verdictTrends),
  export: query('inspectVerdicts', verdicts.exportVerdictsInput, verdicts.exportVerdicts),
});

export const github = router({
  get: query('read', workspaceInput, gitHub.describeGitHub),
  connect: mutation('manageSettings', gitHub.connectInput, gitHub.connectGitHub),
  disconnect: mutation('manageSettings', workspaceInput, gitHub.disconnectGitHub),
  test: mutation('manageSettings', repoInput, gitHub.testGitHub),
  setOwnToken: mutation('manageOwnTokens', gitHub.ownTokenInput, gitHub.setOwnToken),
  removeOwnToken: mutation('manageOwnTokens', workspaceInput, gitHub.removeOwnToken),
});
