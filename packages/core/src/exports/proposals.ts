export {
  approveOrchestrationInput,
  approvePlanInput,
  approveProposal,
  rejectInput,
  rejectProposal,
} from '../orchestrations/decide.ts';
export { forecast, forecastInput } from '../orchestrations/forecast.ts';
export { orchestrationPatch } from '../orchestrations/patch.ts';
export { buildHere, buildHereInput } from '../proposals/build-here.ts';
export {
  addComment,
  addCommentInput,
  commentInput,
  listComments,
  removeComment,
  requestChanges,
  requestChangesInput,
} from '../proposals/comments.ts';
export { rewindInput, rewindProposal, saveProposal, saveProposalInput } from '../proposals/edit.ts';
export { getOpenFeedback } from '../proposals/feedback.ts';
export {
  listProposals,
  listProposalsInput,
  listRevisions,
  loadProposal,
  loadRevision,
  orchestrationIdInput,
  type ProposalView,
  planIdInput,
  proposalInput,
  proposalPageInput,
  revisionInput,
} from '../proposals/read.ts';
