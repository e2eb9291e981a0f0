import * as conversations from '@detent/core/conversations';
import { inboxInput, listInbox, listWaiting } from '@detent/core/inbox';
import { watchInput } from '@detent/core/live';
import * as requests from '@detent/core/requests';
import { confirmTurn, conversationUsage, getTurn, stopTurn, turnInput } from '@detent/core/turns';
import { mutation, permitted, query, router, throwIfRefusal } from '../trpc.ts';

export const conversation = router({
  entries: query('read', conversations.listEntriesInput, conversations.listEntries),
  message: query('read', conversations.messageInput, conversations.getMessage),
  usage: query('read', conversations.conversationInput, conversationUsage),
  create: mutation('talk', conversations.createConversationInput, conversations.createConversation),
  startThread: mutation('talk', conversations.messageInput, conversations.startThread),
  send: mutation('talk', conversations.sendInput, conversations.sendMessage),
});

export const turn = router({
  get: query('read', turnInput, getTurn),
  stop: mutation('talk', turnInput, stopTurn),
  confirm: mutation('talk', turnInput, confirmTurn),
});

export const question = router({
  list: query('read', requests.listRequestsInput, (ctx, input) => requests.listRequests(ctx, ['question'], input)),
  answer: mutation('answerOwnQuestion', requests.answerQuestionInput, requests.answerQuestion),
});

export const approval = router({
  list: query('read', requests.listRequestsInput, (ctx, input) =>
    requests.listRequests(ctx, ['confirmation', 'plan_exit'], input),
  ),
  /** The mildest case. The use case asks for more by the approval's kind, and by whose turn it is. */
  decide: mutation('decideOwnPlanExit', requests.decideInput, requests.decideApproval),
});

export const inbox = router({
  all: query('read', inboxInput, (ctx, input) => listInbox(ctx, input)),
  list: query('read', inboxInput, (ctx, input) => listInbox(ctx, input, 'requests')),
  disputes: query('read', inboxInput, (ctx, input) => listInbox(ctx, input, 'disputes')),
  /** For any reader, so that a script can watch for them, though a token cannot steer a run. */
  runs: query('read', inboxInput, (ctx, input) => listWaiting(ctx, input, ['runs'])),
});

export const live = router({
  /** A tab's one stream: all changes in the workspace, and the streaming text of one conversation. */
  events: permitted('read', watchInput).subscription(async function* ({ ctx, input, signal }) {
    try {
      yield* ctx.live.watch(ctx, input.conversationId, signal);
    } catch (error) {
      // Middleware has returned by the time that a stream's reader loses access.
      throwIfRefusal(error);
      throw error;
    }
  }),
});
