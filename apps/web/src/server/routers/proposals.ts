import * as proposals from '@detent/core/proposals';
import { mutation, query, router } from '../trpc.ts';

export const plan = router({
  list: query('read', proposals.listProposalsInput, (ctx, input) => proposals.listProposals(ctx, input, 'plan')),
  get: query('read', proposals.planIdInput, (ctx, input) => proposals.loadProposal(ctx.db, input.planId, 'plan')),
  buildHere: mutation('talk', proposals.buildHereInput, proposals.buildHere),
  approve: mutation('approve', proposals.approvePlanInput, async (ctx, input) =>
    proposals.approveProposal(ctx, await proposals.loadProposal(ctx.db, input.planId, 'plan'), input),
  ),
});

export const orchestration = router({
  list: query('read', proposals.listProposalsInput, (ctx, input) =>
    proposals.listProposals(ctx, input, 'orchestration'),
  ),
  get: query('read', proposals.orchestrationIdInput, (ctx, input) =>
    proposals.loadProposal(ctx.db, input.orchestrationId, 'orchestration'),
  ),
  patch: query('read', proposals.orchestrationIdInput, proposals.orchestrationPatch),
  approve: mutation('approve', proposals.approveOrchestrationInput, async (ctx, input) =>
    proposals.approveProposal(ctx, await proposals.loadProposal(ctx.db, input.orchestrationId, 'orchestration'), input),
  ),
});

/** What Plan Studio does to plans and orchestrations alike. */
export const proposal = router({
  list: query('read', proposals.listProposalsInput, proposals.listProposals),
  get: query('read', proposals.proposalInput, (ctx, input) => proposals.loadProposal(ctx.db, input.proposalId)),
  forecast: query('read', proposals.forecastInput, proposals.forecast),
  revisions: query('read', proposals.proposalPageInput, proposals.listRevisions),
  revision: query('read', proposals.revisionInput, (ctx, input) => proposals.loadRevision(ctx.db, input)),
  save: mutation('editPlan', proposals.saveProposalInput, proposals.saveProposal),
  rewind: mutation('editPlan', proposals.rewindInput, proposals.rewindProposal),
  comments: query('read', proposals.proposalPageInput, proposals.listComments),
  openFeedback: query('read', proposals.proposalInput, proposals.getOpenFeedback),
  comment: mutation('editPlan', proposals.addCommentInput, proposals.addComment),
  removeComment: mutation('editPlan', proposals.commentInput, proposals.removeComment),
  requestChanges: mutation('editPlan', proposals.requestChangesInput, proposals.requestChanges),
  reject: mutation('approve', proposals.rejectInput, proposals.rejectProposal),
});
