import * as conversations from '@detent/core/conversations';
import { workspacePageInput } from '@detent/core/platform';
import { listWaitingProposals } from '@detent/core/proposals';
import * as requests from '@detent/core/requests';
import { listWaitingDisputes, listWaitingReviews } from '@detent/core/reviews';
import { listWaitingRuns } from '@detent/core/runs';
import { confirmTurn, conversationUsage, getTurn, stopTurn, turnInput } from '@detent/core/turns';
import { permitted, router } from '../trpc.ts';

export const conversation = router({
  entries: permitted('read', conversations.listEntriesInput).query(({ ctx, input }) =>
    conversations.listEntries(ctx, input),
  ),
  message: permitted('read', conversations.messageInput).query(({ ctx, input }) =>
    conversations.getMessage(ctx, input),
  ),
  usage: permitted('read', conversations.conversationInput).query(({ ctx, input }) => conversationUsage(ctx, input)),
  create: permitted('talk', conversations.createConversationInput).mutation(({ ctx, input }) =>
    conversations.createConversation(ctx, input),
  ),
  startThread: permitted('talk', conversations.messageInput).mutation(({ ctx, input }) =>
    conversations.startThread(ctx, input),
  ),
  send: permitted('talk', conversations.sendInput).mutation(({ ctx, input }) => conversations.sendMessage(ctx, input)),
});

export const turn = router({
  get: permitted('read', turnInput).query(({ ctx, input }) => getTurn(ctx, input)),
  stop: permitted('talk', turnInput).mutation(({ ctx, input }) => stopTurn(ctx, input)),
  confirm: permitted('talk', turnInput).mutation(({ ctx, input }) => confirmTurn(ctx, input)),
});

export const question = router({
  list: permitted('read', requests.listRequestsInput).query(({ ctx, input }) =>
    requests.listRequests(ctx, ['question'], input),
  ),
  answer: permitted('answerOwnQuestion', requests.answerQuestionInput).mutation(({ ctx, input }) =>
    requests.answerQuestion(ctx, input),
  ),
});

export const approval = router({
  list: permitted('read', requests.listRequestsInput).query(({ ctx, input }) =>
    requests.listRequests(ctx, ['confirmation', 'plan_exit'], input),
  ),
  /** The mildest case. The use case asks for more by the approval's kind, and by whose turn it is. */
  decide: permitted('decideOwnPlanExit', requests.decideInput).mutation(({ ctx, input }) =>
    requests.decideApproval(ctx, input),
  ),
});

export const inbox = router({
  list: permitted('read', workspacePageInput).query(({ ctx, input }) => requests.listInbox(ctx, input)),
  runs: permitted('read', workspacePageInput).query(({ ctx, input }) => listWaitingRuns(ctx, input)),
  reviews: permitted('read', workspacePageInput).query(({ ctx, input }) => listWaitingReviews(ctx, input)),
  disputes: permitted('read', workspacePageInput).query(({ ctx, input }) => listWaitingDisputes(ctx, input)),
  proposals: permitted('read', workspacePageInput).query(({ ctx, input }) => listWaitingProposals(ctx, input)),
});
