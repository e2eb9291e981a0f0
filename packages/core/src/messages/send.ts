import { conversations, only, requests, type Transaction } from '@detent/db';
import type { Message } from '@detent/transcript';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { whyNot } from '../access/permissions.ts';
import { conversationInput, loadConversation } from '../conversations/conversations.ts';
import { imageInput, storeImages } from '../conversations/images.ts';
import { append } from '../conversations/log.ts';
import { excerpt, id } from '../platform/inputs.ts';
import { answerRequest } from '../requests/answer.ts';
import { actionToAnswer, type Request } from '../requests/request.ts';
import { resumeTurn } from '../requests/wait.ts';
import { lockOpenSpace } from '../spaces/space.ts';
import { type Delivery, deliver, liveTurnsOf } from '../turns/deliver.ts';
import { endTurn } from '../turns/end.ts';
import { placeOf, type Turn } from '../turns/turn.ts';
import { pickAgent } from '../workspaces/agents.ts';
import { expandReferences } from './references.ts';

export const sendInput = conversationInput
  .extend({
    text: z
      .string()
      .max(200_000, 'A message can be 200,000 characters at most. Put longer text in a file of the repository.')
      .overwrite((typed) => typed.replaceAll('\r\n', '\n').replaceAll('\0', '').trim().toWellFormed()),
    agentId: id.optional(),
    images: z.array(imageInput).max(5, 'A message can have five images at most.').default([]),
    /** False where nobody will answer questions or confirmations, as in a script. */
    attended: z.boolean().default(true),
  })
  .refine(({ text, images }) => text !== '' || images.length > 0, { path: ['text'], error: 'Write a message first.' });

/** The message, its turn and that turn's job are one transaction: what is acknowledged will be answered. */
export async function sendMessage(ctx: Context, input: z.output<typeof sendInput>): Promise<Delivery> {
  permit(ctx, 'talk');
  const { conversationId, text, attended } = input;
  const { id: startedBy, name } = ctx.actor.user;
  const [{ spaceId, title }, agent] = await Promise.all([
    loadConversation(ctx.db, conversationId),
    pickAgent(ctx.db, ctx.workspaceId, input),
  ]);
  const context = await expandReferences(ctx, spaceId, text);

  return ctx.db.transaction(async (tx) => {
    const space = await lockOpenSpace(tx, ctx, spaceId);
    const images = await storeImages(tx, ctx.workspaceId, input.images);
    const message: Message = { kind: 'message', author: { id: startedBy, name }, text, context, images };
    if (title === null && text) {
      await tx
        .update(conversations)
        .set({ title: excerpt(text) })
        .where(eq(conversations.id, conversationId));
    }
    const live = await liveTurnsOf(tx, conversationId);
    const asking = await questionToAnswer(tx, ctx, live);
    if (asking?.turn.mode === space.mode) {
      await answerRequest(tx, ctx, asking.question, 'answered', text);
      const entry = only(await append(tx, placeOf(asking.turn), [message]));
      await resumeTurn(tx, space, asking.turn.id);
      return { turnId: asking.turn.id, messageId: entry.id };
    }
    // The sender has another mode in front of them, so their answer must not drive the old turn.
    if (asking) await endTurn(tx, asking.turn, { status: 'stopped' });
    const remaining = live.filter((turn) => turn !== asking?.turn);
    return deliver(tx, space, { conversationId, agentId: agent.id, startedBy, attended }, message, remaining);
  });
}

/** The question that the conversation waits on, if the caller may answer it. */
async function questionToAnswer(
  tx: Transaction,
  ctx: Context,
  live: readonly Turn[],
): Promise<{ turn: Turn; question: Request } | undefined> {
  const turn = live.find(({ status }) => status === 'waiting');
  if (!turn || whyNot(ctx, actionToAnswer(ctx, 'question', turn.startedBy))) return undefined;
  const [question] = await tx
    .select()
    .from(requests)
    .where(and(eq(requests.turnId, turn.id), eq(requests.kind, 'question'), eq(requests.status, 'open')));
  return question && { turn, question };
}
