import { conversations, entries, newId, notification, only, prepared, type Queryable, type Slots } from '@detent/db';
import type { Entry, EntryBody, Notice } from '@detent/transcript';
import { and, eq, gt, lte, sql } from 'drizzle-orm';

export type Conversation = typeof conversations.$inferSelect;

/** Where entries go, and the turn that they belong to, if any. */
export interface Place {
  readonly workspaceId: string;
  readonly conversationId: string;
  readonly turnId: string | null;
}

export const entryColumns = { id: entries.id, seq: entries.seq, turnId: entries.turnId, body: entries.body };

/** One statement numbers the entries, stores them and tells the browsers. */
export async function append(db: Queryable, place: Place, bodies: readonly EntryBody[]): Promise<Entry[]> {
  const { workspaceId, conversationId, turnId } = place;
  const fresh = bodies.map((body) => ({ id: newId(), turnId, body }));
  if (fresh.length === 0) return [];
  const values = fresh.map(
    ({ id, body }, at) => sql`(${id}::uuid, ${at + 1}::int, ${body.kind}, ${JSON.stringify(body)}::json)`,
  );
  const { rows } = await db.execute<{ before: number }>(sql`
    with counted as (
      update ${conversations} set last_seq = last_seq + ${fresh.length} where id = ${conversationId}
      returning last_seq - ${fresh.length} as before
    ), stored as (
      insert into ${entries} (id, workspace_id, conversation_id, turn_id, seq, kind, body)
      select fresh.id, ${workspaceId}, ${conversationId}, ${turnId}, before + fresh.place, fresh.kind, fresh.body
      from counted, (values ${sql.join(values, sql`, `)}) as fresh (id, place, kind, body)
    )
    select before, ${notification('detent_live', { type: 'changed', topic: 'conversation', workspaceId, conversationId })}
    from counted`);
  return fresh.map((entry, at) => ({ ...entry, seq: only(rows).before + at + 1 }));
}

/** Tells every conversation of a space about something that they all share, such as its mode or its files. */
export async function noticeToSpace(db: Queryable, spaceId: string, notice: Omit<Notice, 'kind'>): Promise<void> {
  const all = await db.select().from(conversations).where(eq(conversations.spaceId, spaceId)).orderBy(conversations.id);
  for (const { id, workspaceId } of all) {
    await append(db, { workspaceId, conversationId: id, turnId: null }, [{ kind: 'notice', ...notice }]);
  }
}

export function entriesAfter(db: Queryable, conversationId: string, seq: number): Promise<Entry[]> {
  const later = and(eq(entries.conversationId, conversationId), gt(entries.seq, seq));
  return db.select(entryColumns).from(entries).where(later).orderBy(entries.seq);
}

const maxSeq = 2 ** 31 - 1;

/** The last compaction has replaced the replies and results before it, and all of each turn that had ended by then. */
const entriesThatMatter = prepared(
  (db, { conversationId, turnId, upToSeq }: Slots<'conversationId' | 'turnId' | 'upToSeq'>) => {
    const within = and(eq(entries.conversationId, conversationId), lte(entries.seq, upToSeq));
    const compactedAt = sql`coalesce((select max(seq) from ${entries} where ${within} and kind = 'compaction'), 0)`;
    const turnsSince = sql`select turn_id from ${entries} where ${within} and seq >= ${compactedAt}`;
    const stillMatters = sql`(turn_id = ${turnId} or seq > ${compactedAt}
    or (kind not in ('reply', 'result') and (turn_id is null or turn_id in (${turnsSince}))))`;
    return db.select(entryColumns).from(entries).where(and(within, stillMatters)).orderBy(entries.seq);
  },
);

/** What a turn needs of a conversation. A thread starts with its parent's entries up to its message. */
export async function loadLog(
  db: Queryable,
  conversation: Pick<Conversation, 'id' | 'messageId'>,
  turnId: string,
  upToSeq = maxSeq,
): Promise<Entry[]> {
  const own = await entriesThatMatter(db, { conversationId: conversation.id, turnId, upToSeq });
  if (!conversation.messageId) return own;

  const anchor = only(
    await db
      .select({ seq: entries.seq, id: conversations.id, messageId: conversations.messageId })
      .from(entries)
      .innerJoin(conversations, eq(conversations.id, entries.conversationId))
      .where(eq(entries.id, conversation.messageId)),
  );
  const inherited = await loadLog(db, anchor, turnId, anchor.seq);
  // What never started a turn was discarded or is still held, and must not start one here.
  const started = new Set(inherited.flatMap((entry) => (entry.body.kind === 'started' ? [entry.turnId] : [])));
  const history = inherited.filter(
    (entry) => entry.turnId === null || started.has(entry.turnId) || entry.seq === anchor.seq,
  );
  return [...history.map((entry) => ({ ...entry, turnId: null })), ...own];
}
