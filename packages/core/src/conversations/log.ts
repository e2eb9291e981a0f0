import { conversations, entries, newId, notification, only, prepared, type Queryable, type Slots } from '@detent/db';
import { type Entry, type EntryBody, type Notice, threadHistory } from '@detent/transcript';
import { and, eq, gt, inArray, lt, lte, sql } from 'drizzle-orm';

export type Conversation = typeof conversations.$inferSelect;

/** Where entries go, and the turn that they belong to, if any. */
export interface EntryDestination {
  readonly workspaceId: string;
  readonly conversationId: string;
  readonly turnId: string | null;
}

export const entryColumns = { id: entries.id, seq: entries.seq, turnId: entries.turnId, body: entries.body };

export function append(db: Queryable, place: EntryDestination, bodies: readonly EntryBody[]): Promise<Entry[]> {
  return store(
    db,
    place,
    bodies.map((body) => ({ id: newId(), body })),
  );
}

/** Fails if an entry has that id already. */
export async function appendOne(db: Queryable, place: EntryDestination, body: EntryBody, id = newId()): Promise<Entry> {
  return only(await store(db, place, [{ id, body }]));
}

/** One statement numbers the entries, stores them and tells the browsers. */
async function store(
  db: Queryable,
  place: EntryDestination,
  fresh: readonly Pick<Entry, 'id' | 'body'>[],
): Promise<Entry[]> {
  const { workspaceId, conversationId, turnId } = place;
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
  return fresh.map((entry, at) => ({ ...entry, turnId, seq: only(rows).before + at + 1 }));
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

/** What a turn needs of a conversation. A thread starts with its parent's history up to its message. */
export async function loadLog(
  db: Queryable,
  { id: conversationId, messageId }: Pick<Conversation, 'id' | 'messageId'>,
  turnId: string,
): Promise<Entry[]> {
  const own = await entriesThatMatter(db, { conversationId, turnId, upToSeq: maxSeq });
  return [...(await inheritedFrom(db, messageId, turnId)), ...own];
}

async function inheritedFrom(db: Queryable, messageId: string | null, turnId: string): Promise<Entry[]> {
  if (!messageId) return [];
  const { anchor, parent } = only(
    await db
      .select({ anchor: entryColumns, parent: { id: conversations.id, messageId: conversations.messageId } })
      .from(entries)
      .innerJoin(conversations, eq(conversations.id, entries.conversationId))
      .where(eq(entries.id, messageId)),
  );
  const readAt = Math.max(anchor.seq, await startOfTurn(db, parent.id, anchor.turnId));
  const log = [
    ...(await entriesThatMatter(db, { conversationId: parent.id, turnId, upToSeq: readAt })),
    ...(await nextReplyAndResults(db, parent.id, readAt)),
  ];
  return [...(await inheritedFrom(db, parent.messageId, turnId)), ...threadHistory(log, anchor, readAt)];
}

/** The number of a turn's `started` entry, or 0. */
async function startOfTurn(db: Queryable, conversationId: string, turnId: string | null): Promise<number> {
  if (!turnId) return 0;
  const [started] = await db
    .select({ seq: entries.seq })
    .from(entries)
    .where(and(eq(entries.conversationId, conversationId), eq(entries.turnId, turnId), eq(entries.kind, 'started')));
  return started?.seq ?? 0;
}

/** Enough to finish whatever reply or call was under way at that entry. */
function nextReplyAndResults(db: Queryable, conversationId: string, afterSeq: number): Promise<Entry[]> {
  const later = and(eq(entries.conversationId, conversationId), gt(entries.seq, afterSeq));
  const secondReply = sql`select seq from ${entries} where ${later} and kind = 'reply' order by seq offset 1 limit 1`;
  const beforeIt = lt(entries.seq, sql`coalesce((${secondReply}), ${maxSeq})`);
  return db
    .select(entryColumns)
    .from(entries)
    .where(and(later, beforeIt, inArray(entries.kind, ['reply', 'result'])))
    .orderBy(entries.seq);
}
