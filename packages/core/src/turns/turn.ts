import { entries, prepared, type Queryable, type Slots, turns } from '@detent/db';
import { type Mode, mayWrite, profiles } from '@detent/modes';
import { textOf } from '@detent/transcript';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { EntryDestination } from '../conversations/log.ts';
import { found } from '../platform/errors.ts';
import { id } from '../platform/input/fields.ts';

export type Turn = typeof turns.$inferSelect;

export const turnInput = z.object({ turnId: id });

const liveStatuses = ['queued', 'running', 'waiting'] as const;
export type LiveStatus = (typeof liveStatuses)[number];

export const turnIsLive = inArray(turns.status, liveStatuses);

export function isLive(turn: Turn): turn is Turn & { status: LiveStatus } {
  return liveStatuses.some((status) => status === turn.status);
}

const turnById = prepared((db, { id }: Slots<'id'>) => db.select().from(turns).where(eq(turns.id, id)));

export async function loadTurn(db: Queryable, turnId: string): Promise<Turn> {
  return found(await turnById(db, { id: turnId }), 'turn');
}

export function destinationOf({ id: turnId, workspaceId, conversationId }: Turn): EntryDestination {
  return { workspaceId, conversationId, turnId };
}

/** A message sent in a read-only mode does not start a writing turn until its sender confirms it. */
export function isHeld(turn: Pick<Turn, 'mode' | 'sentInMode'>, spaceMode: Mode): boolean {
  return turn.mode === null && mayWrite(profiles[spaceMode]) && !mayWrite(profiles[turn.sentInMode]);
}

/** The text of a turn's latest reply. Empty if it has made none. */
export async function lastReplyText(db: Queryable, turn: Pick<Turn, 'id' | 'conversationId'>): Promise<string> {
  const [last] = await db
    .select({ body: entries.body })
    .from(entries)
    .where(and(eq(entries.conversationId, turn.conversationId), eq(entries.turnId, turn.id), eq(entries.kind, 'reply')))
    .orderBy(desc(entries.seq))
    .limit(1);
  return last?.body.kind === 'reply' ? textOf(last.body) : '';
}
