import * as proposals from '@detent/core/proposals';
import { permitted, router } from '../trpc.ts';

export const plan = router({
  list: permitted('read', proposals.listProposalsInput).query(({ ctx, input }) =>
    proposals.listProposals(ctx, input, 'plan'),
  ),
  get: permitted('read', proposals.planIdInput).query(({ ctx, input }) =>
    proposals.loadProposal(ctx.db, input.planId, 'plan'),
  ),
  buildHere: permitted('talk', proposals.buildHereInput).mutation(({ ctx, input }) => proposals.buildHere(ctx, input)),
  approve: permitted('approve', proposals.approvePlanInput).mutation(async ({ ctx, input }) =>
    proposals.approveProposal(ctx, await proposals.loadProposal(ctx.db, input.planId, 'plan'), input),
  ),
});

export const orchestration = router({
  list: permitted('read', proposals.listProposalsInput).query(({ ctx, input }) =>
    proposals.listProposals(ctx, input, 'orchestration'),
  ),
  get: permitted('read', proposals.orchestrationIdInput).query(({ ctx, input }) =>
    proposals.loadProposal(ctx.db, input.orchestrationId, 'orchestration'),
  ),
  patch: permitted('read', proposals.orchestrationIdInput).query(({ ctx, input }) =>
    proposals.orchestrationPatch(ctx, input),
  ),
  approve: permitted('approve', proposals.approveOrchestrationInput).mutation(async ({ ctx, input }) =>
    proposals.approveProposal(ctx, await proposals.loadProposal(ctx.db, input.orchestrationId, 'orchestration'), input),
  ),
});

/** What Plan Studio does to plans and orchestrations alike. */
export const proposal = router({
  list: permitted('read', proposals.listProposalsInput).query(({ ctx, input }) => proposals.listProposals(ctx, input)),
  get: permitted('read', proposals.proposalInput).query(({ ctx, input }) =>
    proposals.loadProposal(ctx.db, input.proposalId),
  ),
  forecast: permitted('read', proposals.forecastInput).query(({ ctx, input }) => proposals.forecast(ctx, input)),
  revisions: permitted('read', proposals.proposalPageInput).query(({ ctx, input }) =>
    proposals.listRevisions(ctx, input),
  ),
  revision: permitted('read', proposals.revisionInput).query(({ ctx, input }) => proposals.loadRevision(ctx.db, input)),
  save: permitted('editPlan', proposals.saveProposalInput).mutation(({ ctx, input }) =>
    proposals.saveProposal(ctx, input),
  ),
  rewind: permitted('editPlan', proposals.rewindInput).mutation(({ ctx, input }) =>
    proposals.rewindProposal(ctx, input),
  ),
  comments: permitted('read', proposals.proposalPageInput).query(({ ctx, input }) =>
    proposals.listComments(ctx, input),
  ),
  openFeedback: permitted('read', proposals.proposalInput).query(({ ctx, input }) =>
    proposals.getOpenFeedback(ctx, input),
  ),
  comment: permitted('editPlan', proposals.addCommentInput).mutation(({ ctx, input }) =>
    proposals.addComment(ctx, input),
  ),
  removeComment: permitted('editPlan', proposals.commentInput).mutation(({ ctx, input }) =>
    proposals.removeComment(ctx, input),
  ),
  requestChanges: permitted('editPlan', proposals.requestChangesInput).mutation(({ ctx, input }) =>
    proposals.requestChanges(ctx, input),
  ),
  reject: permitted('approve', proposals.rejectInput).mutation(({ ctx, input }) =>
    proposals.rejectProposal(ctx, input),
  ),
});
