import { conversations, entries, only, prepared, type Queryable, type Slots } from '@detent/db';
import { callsOf, type Entry, type EntryBody, textOf } from '@detent/transcript';
import { and, desc, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { found, Refusal } from '../platform/errors.ts';
import { excerpt, id, name } from '../platform/input/fields.ts';
import { announceSpace, lockOpenSpace, spaceInput } from '../spaces/space.ts';
import { type Conversation, entryColumns } from './log.ts';

export const conversationInput = z.object({ conversationId: id });
export const createConversationInput = spaceInput.extend({ title: name.optional() });
export const messageInput = z.object({ messageId: id });
export const listEntriesInput = conversationInput.extend({
  cursor: z
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .nullish(),
  limit: z.int().min(1).max(500).default(200),
});

export type ShownEntry = Entry & { readonly createdAt: Date };

const conversationById = prepared((db, { id }: Slots<'id'>) =>
  db.select().from(conversations).where(eq(conversations.id, id)),
);

export async function loadConversation(db: Queryable, conversationId: string): Promise<Conversation> {
  return found(await conversationById(db, { id: conversationId }), 'conversation');
}

export function createConversation(
  ctx: Context,
  input: z.output<typeof createConversationInput>,
): Promise<{ id: string }> {
  permit(ctx, 'talk');
  return ctx.db.transaction(async (tx) => {
    await announceSpace(tx, await lockOpenSpace(tx, ctx, input.spaceId));
    return only(
      await tx
        .insert(conversations)
        .values({ ...input, workspaceId: ctx.workspaceId })
        .returning({ id: conversations.id }),
    );
  });
}

/** A message has one thread: asking again gives the same one. */
export async function startThread(ctx: Context, { messageId }: z.output<typeof messageInput>): Promise<{ id: string }> {
  permit(ctx, 'talk');
  const message = found(await ctx.db.select().from(entries).where(eq(entries.id, messageId)), 'message');
  const title = threadTitle(message.body);
  if (title === undefined)
    throw new Refusal('BAD_REQUEST', "A thread hangs off a person's message or an agent's answer.");
  const { spaceId, workspaceId } = await loadConversation(ctx.db, message.conversationId);
  return ctx.db.transaction(async (tx) => {
    await announceSpace(tx, await lockOpenSpace(tx, ctx, spaceId));
    return only(
      await tx
        .insert(conversations)
        .values({ workspaceId, spaceId, messageId, title, lastSeq: message.seq })
        .onConflictDoUpdate({ target: conversations.messageId, set: { messageId } })
        .returning({ id: conversations.id }),
    );
  });
}

export async function getMessage(
  ctx: Context,
  { messageId }: z.output<typeof messageInput>,
): Promise<ShownEntry & { conversationId: string }> {
  const columns = { ...entryColumns, createdAt: entries.createdAt, conversationId: entries.conversationId };
  return shown(found(await ctx.db.select(columns).from(entries).where(eq(entries.id, messageId)), 'message'));
}

/** The newest entries, oldest first. The cursor leads to earlier ones. */
export async function listEntries(
  ctx: Context,
  { conversationId, cursor, limit }: z.output<typeof listEntriesInput>,
): Promise<{ items: ShownEntry[]; nextCursor: number | null }> {
  const rows = await ctx.db
    .select({ ...entryColumns, createdAt: entries.createdAt })
    .from(entries)
    .where(and(eq(entries.conversationId, conversationId), cursor ? lt(entries.seq, cursor) : undefined))
    .orderBy(desc(entries.seq))
    .limit(limit + 1);
  const items = rows.slice(0, limit).reverse().map(shown);
  return { items, nextCursor: rows.length > limit ? only(items).seq : null };
}

/** Without what only a model reads. */
function shown<Row extends Entry>(entry: Row): Row {
  const { body } = entry;
  if (body.kind === 'message') return { ...entry, body: { ...body, context: undefined } };
  if (body.kind !== 'reply') return entry;
  return { ...entry, body: { ...body, parts: body.parts.map((part) => ({ ...part, opaque: undefined })) } };
}

function threadTitle(body: EntryBody): string | undefined {
  if (body.kind === 'message') return excerpt(body.text);
  if (body.kind !== 'reply' || callsOf(body).length > 0) return undefined;
  return excerpt(textOf(body));
}
