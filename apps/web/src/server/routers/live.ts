import { watchInput } from '@detent/core/live';
import { permitted, router, throwIfRefusal } from '../trpc.ts';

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
