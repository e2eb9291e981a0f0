import * as conversations from '@detent/core/conversations';
import { inboxInput, listInbox, listWaiting } from '@detent/core/inbox';
import * as requests from '@detent/core/requests';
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
  all: permitted('read', inboxInput).query(({ ctx, input }) => listInbox(ctx, input)),
  list: permitted('read', inboxInput).query(({ ctx, input }) => listInbox(ctx, input, 'requests')),
  disputes: permitted('read', inboxInput).query(({ ctx, input }) => listInbox(ctx, input, 'disputes')),
  /** For any reader, so that a script can watch for them, though a token cannot steer a run. */
  runs: permitted('read', inboxInput).query(({ ctx, input }) => listWaiting(ctx, input, ['runs'])),
});
