import { conversations } from '@detent/db';
import type { Message } from '@detent/transcript';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { conversationInput, loadConversation } from '../conversations/conversations.ts';
import { imageInput, storeImages } from '../conversations/images.ts';
import { excerpt, id } from '../platform/inputs.ts';
import { Rate } from '../platform/rates.ts';
import { postMessage } from '../requests/post.ts';
import { agentAtWorkIn } from '../runs/staff.ts';
import { lockOpenSpace } from '../spaces/space.ts';
import type { Delivery } from '../turns/deliver.ts';
import { agentFor, presentAgents } from '../workspaces/agents.ts';
import { expandReferences } from './references.ts';

const messages = new Rate('messages', 600, 30);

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
  await messages.spend(startedBy);
  const [{ spaceId, title }, agentId, present] = await Promise.all([
    loadConversation(ctx.db, conversationId),
    input.agentId ?? agentAtWorkIn(ctx.db, conversationId),
    presentAgents(ctx.db, ctx.workspaceId),
  ]);
  const agent = agentFor(present, { agentId, text });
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
    return postMessage(tx, ctx, space, { conversationId, agentId: agent.id, startedBy, attended }, message);
  });
}
