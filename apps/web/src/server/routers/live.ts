import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const live = router({
  /** A tab's one stream: all changes in the workspace, and the streaming text of one conversation. */
  events: permitted('read', core.watchInput).subscription(({ ctx, input, signal }) =>
    ctx.live.watch(ctx, input.conversationId, signal),
  ),
});
