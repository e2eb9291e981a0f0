import type { Context } from '@detent/core/access';
import { sendInput, sendMessage } from '@detent/core/conversations';
import type { LiveEvent } from '@detent/core/live';
import { listRequests } from '@detent/core/requests';
import { getTurn, lastReplyText, turnInput } from '@detent/core/turns';
import { z } from 'zod';
import { describeRequest } from './approvals.ts';
import { type Call, tool } from './tool.ts';

// The official clients give up on a call after 60 seconds.
const waitSeconds = z.number().min(0).max(50).describe('How long to wait for the turn to end, or to ask a person');
const { conversationId, text, attended, idempotencyKey } = sendInput.shape;

export const turnTools = [
  tool({
    name: 'send_message',
    description:
      'Send a message to a conversation, and get its turn as get_turn does. Write @name to choose the agent. ' +
      'A message joins a turn that is under way, and answers its question. It never answers a confirmation.',
    action: 'talk',
    input: z.object({
      conversationId,
      text: text.min(1, 'Write a message first.'),
      attended: attended.describe('With false, a new turn never waits for a person: what would ask is denied'),
      idempotencyKey: idempotencyKey.describe('Any unique text. A call that repeats it sends no second message'),
      waitSeconds: waitSeconds.default(30),
    }),
    async run(ctx, input, call) {
      const { turnId, ...sent } = await sendMessage(ctx, { ...input, images: [] });
      return { ...sent, ...(await follow(ctx, { turnId, waitSeconds: input.waitSeconds }, call)) };
    },
  }),
  tool({
    name: 'get_turn',
    description:
      'Read how a turn stands: its status, outcome, error and latest reply, and what it waits for. ' +
      'While it is queued or running, call again with waitSeconds.',
    action: 'read',
    input: turnInput.extend({ waitSeconds: waitSeconds.default(0) }),
    run: follow,
  }),
];

async function follow(
  ctx: Context,
  { turnId, waitSeconds: seconds }: { turnId: string; waitSeconds: number },
  { live, signal }: Call,
): Promise<object> {
  let turn = await getTurn(ctx, { turnId });
  const isBusy = (): boolean => turn.status === 'queued' || turn.status === 'running';
  const mayConcernIt = (event: LiveEvent): boolean =>
    event.type === 'changed' && (!('spaceId' in event) || event.spaceId === turn.spaceId);
  if (seconds > 0 && isBusy()) {
    const patience = new AbortController();
    const giveUp = (): void => patience.abort();
    const timer = setTimeout(giveUp, seconds * 1000);
    signal.addEventListener('abort', giveUp);
    try {
      for await (const events of live.watch(ctx, turn.conversationId, patience.signal)) {
        if (!events.some(mayConcernIt)) continue;
        turn = await getTurn(ctx, { turnId });
        if (!isBusy()) break;
      }
    } finally {
      clearTimeout(timer);
    }
  }

  const here = { workspaceId: ctx.workspaceId, conversationId: turn.conversationId, limit: 100 };
  const [reply, open] = await Promise.all([
    lastReplyText(ctx.db, turn),
    listRequests(ctx, ['question', 'confirmation', 'plan_exit'], here),
  ]);
  return { turnId, ...turn, reply, waitsFor: open.items.map((request) => describeRequest(ctx, request)) };
}
