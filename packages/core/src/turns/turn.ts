import { prepared, type Queryable, type Slots, turns } from '@detent/db';
import { type Mode, mayWrite, profiles } from '@detent/modes';
import { eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { Place } from '../conversations/log.ts';
import { found } from '../platform/errors.ts';
import { id } from '../platform/inputs.ts';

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

export function placeOf({ id: turnId, workspaceId, conversationId }: Turn): Place {
  return { workspaceId, conversationId, turnId };
}

/** A message sent in a read-only mode does not start a writing turn until its sender confirms it. */
export function isHeld(turn: Pick<Turn, 'mode' | 'sentInMode'>, spaceMode: Mode): boolean {
  return turn.mode === null && mayWrite(profiles[spaceMode]) && !mayWrite(profiles[turn.sentInMode]);
}
