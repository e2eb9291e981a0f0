import { conversations, entries } from '@detent/db';
import { describeUnknownCommand, keyedMessageId, type Message } from '@detent/transcript';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { conversationInput, loadConversation } from '../conversations/conversations.ts';
import { imageInput, storeImages } from '../conversations/images.ts';
import { excerpt, filled, id } from '../platform/input/fields.ts';
import { Rate } from '../platform/rates.ts';
import { agentAtWorkIn } from '../runs/steps/assign-agent.ts';
import { lockOpenSpace } from '../spaces/space.ts';
import type { Delivery } from '../turns/deliver.ts';
import { agentFor, presentAgents } from '../workspaces/agents.ts';
import { postMessage } from './post.ts';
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
    /** Sending again with the same key gives the first answer again, and no second message. */
    idempotencyKey: filled(255).optional(),
  })
  .refine(({ text, images }) => text !== '' || images.length > 0, { path: ['text'], error: 'Write a message first.' });

type SendInput = z.output<typeof sendInput>;

export interface Sent extends Delivery {
  readonly warning?: string;
}

export async function sendMessage(ctx: Context, input: SendInput): Promise<Sent> {
  permit(ctx, 'talk');
  const { conversationId, idempotencyKey } = input;
  const messageId = idempotencyKey && keyedMessageId({ conversationId, authorId: ctx.actor.user.id, idempotencyKey });
  try {
    return await storeMessage(ctx, input, messageId);
  } catch (error) {
    // A repeat fails on its id, which undoes all that it did, or sooner, as in a space that was archived meanwhile.
    const first = messageId && (await findSent(ctx, messageId));
    if (first) return first;
    throw error;
  }
}

/** The message, its turn and that turn's job are one transaction: what is acknowledged will be answered. */
async function storeMessage(ctx: Context, input: SendInput, messageId: string | undefined): Promise<Sent> {
  const { conversationId, text, attended } = input;
  const { id: startedBy, name } = ctx.actor.user;
  await messages.spend(startedBy);
  const [{ spaceId, title }, agentId, present] = await Promise.all([
    loadConversation(ctx.db, conversationId),
    input.agentId ?? agentAtWorkIn(ctx.db, conversationId),
    presentAgents(ctx.db, ctx.workspaceId),
  ]);
  const agent = agentFor(present, { agentId, text });
  const references = await expandReferences(ctx, spaceId, text);

  return ctx.db.transaction(async (tx) => {
    const space = await lockOpenSpace(tx, ctx, spaceId);
    const images = await storeImages(tx, ctx.workspaceId, input.images);
    const message: Message = { kind: 'message', author: { id: startedBy, name }, text, ...references, images };
    if (title === null && text) {
      await tx
        .update(conversations)
        .set({ title: excerpt(text) })
        .where(eq(conversations.id, conversationId));
    }
    const recipient = { conversationId, agentId: agent.id, startedBy, attended };
    return withWarning(await postMessage(tx, ctx, space, recipient, message, messageId), message);
  });
}

async function findSent({ db }: Context, messageId: string): Promise<Sent | undefined> {
  const [entry] = await db.select().from(entries).where(eq(entries.id, messageId));
  if (!entry?.turnId || entry.body.kind !== 'message') return undefined;
  return withWarning({ turnId: entry.turnId, messageId }, entry.body);
}

function withWarning(delivery: Delivery, { unknownCommand }: Message): Sent {
  return unknownCommand ? { ...delivery, warning: describeUnknownCommand(unknownCommand) } : delivery;
}
