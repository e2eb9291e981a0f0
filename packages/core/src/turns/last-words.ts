import { entries, type Queryable } from '@detent/db';
import { textOf } from '@detent/transcript';
import { and, desc, eq } from 'drizzle-orm';
import type { Turn } from './turn.ts';

/** The text of a turn's latest reply. Empty if it has made none. */
export async function lastWords(db: Queryable, turn: Pick<Turn, 'id' | 'conversationId'>): Promise<string> {
  const [last] = await db
    .select({ body: entries.body })
    .from(entries)
    .where(and(eq(entries.conversationId, turn.conversationId), eq(entries.turnId, turn.id), eq(entries.kind, 'reply')))
    .orderBy(desc(entries.seq))
    .limit(1);
  return last?.body.kind === 'reply' ? textOf(last.body) : '';
}
