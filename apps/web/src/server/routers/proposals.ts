import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const plan = router({
  list: permitted('read', core.listProposalsInput).query(({ ctx, input }) => core.listProposals(ctx, input, 'plan')),
  get: permitted('read', core.planIdInput).query(({ ctx, input }) => core.loadProposal(ctx.db, input.planId, 'plan')),
  buildHere: permitted('talk', core.buildHereInput).mutation(({ ctx, input }) => core.buildHere(ctx, input)),
  approve: permitted('approve', core.approvePlanInput).mutation(async ({ ctx, input }) =>
    core.approveProposal(ctx, await core.loadProposal(ctx.db, input.planId, 'plan'), input),
  ),
});

export const orchestration = router({
  list: permitted('read', core.listProposalsInput).query(({ ctx, input }) =>
    core.listProposals(ctx, input, 'orchestration'),
  ),
  get: permitted('read', core.orchestrationIdInput).query(({ ctx, input }) =>
    core.loadProposal(ctx.db, input.orchestrationId, 'orchestration'),
  ),
  patch: permitted('read', core.orchestrationIdInput).query(({ ctx, input }) => core.orchestrationPatch(ctx, input)),
  approve: permitted('approve', core.approveOrchestrationInput).mutation(async ({ ctx, input }) =>
    core.approveProposal(ctx, await core.loadProposal(ctx.db, input.orchestrationId, 'orchestration'), input),
  ),
});

/** What Plan Studio does to plans and orchestrations alike. */
export const proposal = router({
  list: permitted('read', core.listProposalsInput).query(({ ctx, input }) => core.listProposals(ctx, input)),
  get: permitted('read', core.proposalInput).query(({ ctx, input }) => core.loadProposal(ctx.db, input.proposalId)),
  forecast: permitted('read', core.forecastInput).query(({ ctx, input }) => core.forecast(ctx, input)),
  revisions: permitted('read', core.proposalPageInput).query(({ ctx, input }) => core.listRevisions(ctx, input)),
  revision: permitted('read', core.revisionInput).query(({ ctx, input }) => core.loadRevision(ctx.db, input)),
  save: permitted('editPlan', core.saveProposalInput).mutation(({ ctx, input }) => core.saveProposal(ctx, input)),
  rewind: permitted('editPlan', core.rewindInput).mutation(({ ctx, input }) => core.rewindProposal(ctx, input)),
  comments: permitted('read', core.proposalPageInput).query(({ ctx, input }) => core.listComments(ctx, input)),
  openFeedback: permitted('read', core.proposalInput).query(({ ctx, input }) => core.getOpenFeedback(ctx, input)),
  comment: permitted('editPlan', core.addCommentInput).mutation(({ ctx, input }) => core.addComment(ctx, input)),
  removeComment: permitted('editPlan', core.commentInput).mutation(({ ctx, input }) => core.removeComment(ctx, input)),
  requestChanges: permitted('editPlan', core.requestChangesInput).mutation(({ ctx, input }) =>
    core.requestChanges(ctx, input),
  ),
  reject: permitted('approve', core.rejectInput).mutation(({ ctx, input }) => core.rejectProposal(ctx, input)),
});
