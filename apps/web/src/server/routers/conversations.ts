import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const conversation = router({
  entries: permitted('read', core.listEntriesInput).query(({ ctx, input }) => core.listEntries(ctx, input)),
  message: permitted('read', core.messageInput).query(({ ctx, input }) => core.getMessage(ctx, input)),
  usage: permitted('read', core.conversationInput).query(({ ctx, input }) => core.conversationUsage(ctx, input)),
  create: permitted('talk', core.createConversationInput).mutation(({ ctx, input }) =>
    core.createConversation(ctx, input),
  ),
  startThread: permitted('talk', core.messageInput).mutation(({ ctx, input }) => core.startThread(ctx, input)),
  send: permitted('talk', core.sendInput).mutation(({ ctx, input }) => core.sendMessage(ctx, input)),
});

export const turn = router({
  get: permitted('read', core.turnInput).query(({ ctx, input }) => core.getTurn(ctx, input)),
  stop: permitted('talk', core.turnInput).mutation(({ ctx, input }) => core.stopTurn(ctx, input)),
  confirm: permitted('talk', core.turnInput).mutation(({ ctx, input }) => core.confirmTurn(ctx, input)),
});

export const question = router({
  list: permitted('read', core.listRequestsInput).query(({ ctx, input }) =>
    core.listRequests(ctx, ['question'], input),
  ),
  answer: permitted('answerOwnQuestion', core.answerQuestionInput).mutation(({ ctx, input }) =>
    core.answerQuestion(ctx, input),
  ),
});

export const approval = router({
  list: permitted('read', core.listRequestsInput).query(({ ctx, input }) =>
    core.listRequests(ctx, ['confirmation', 'plan_exit'], input),
  ),
  /** The mildest case. The use case asks for more by the approval's kind, and by whose turn it is. */
  decide: permitted('decideOwnPlanExit', core.decideInput).mutation(({ ctx, input }) =>
    core.decideApproval(ctx, input),
  ),
});

export const inbox = router({
  list: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listInbox(ctx, input)),
  runs: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listWaitingRuns(ctx, input)),
  reviews: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listWaitingReviews(ctx, input)),
  disputes: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listWaitingDisputes(ctx, input)),
  proposals: permitted('read', core.workspacePageInput).query(({ ctx, input }) =>
    core.listWaitingProposals(ctx, input),
  ),
});
