import { conversations, enqueue, only, type Transaction, turns } from '@detent/db';
import { and, eq, sql } from 'drizzle-orm';
import { reportActivity } from '../platform/activity.ts';
import type { Services } from '../platform/services.ts';
import { lockSpace, type Space } from '../spaces/space.ts';
import { admit } from './admit.ts';
import { type Ending, endTurn } from './end.ts';
import type { Turn } from './turn.ts';

/** One worker's hold on a running turn: the row as that worker claimed it. */
export type Attempt = Turn & { readonly mode: NonNullable<Turn['mode']> };

/** Another worker has taken the turn over, or it has ended. The attempt must stop and write nothing. */
export class Superseded extends Error {}

/** Takes a running turn, from whoever had it. Undefined if it is not running. */
export async function claimTurn({ db }: Services, turnId: string): Promise<Attempt | undefined> {
  const [turn] = await db
    .update(turns)
    .set({ attempt: sql`${turns.attempt} + 1` })
    .where(and(eq(turns.id, turnId), eq(turns.status, 'running')))
    .returning();
  return turn?.mode ? { ...turn, mode: turn.mode } : undefined;
}

/** Runs an attempt's write under its space's lock, unless the attempt has been superseded. */
export function asAttempt<Result>(
  { db }: Services,
  attempt: Attempt,
  write: (tx: Transaction, space: Space, turn: Turn) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => write(tx, await lockSpace(tx, attempt.spaceId), await fence(tx, attempt)));
}

/** Ends the turn. With `seenSeq`, it answers false and goes on if the conversation has grown past that. */
export async function finishTurn(
  services: Services,
  attempt: Attempt,
  ending: Ending,
  seenSeq?: number,
): Promise<boolean> {
  const ended = await asAttempt(services, attempt, async (tx, space, turn) => {
    if (seenSeq !== undefined && (await lastSeqOf(tx, turn)) > seenSeq) return false;
    await endTurn(tx, turn, ending);
    await admit(tx, space);
    return true;
  });
  const ms = Date.now() - attempt.createdAt.getTime();
  if (ended) reportActivity(services.log, { event: 'turn', mode: attempt.mode, outcome: ending.status, ms });
  return ended;
}

/** Puts the turn back in the queue, for any worker to go on with. */
export function handOverTurn(services: Services, attempt: Attempt): Promise<void> {
  return asAttempt(services, attempt, (tx) => enqueue(tx, 'advance_turn', attempt.id));
}

export async function fence(tx: Transaction, attempt: Attempt): Promise<Turn> {
  const [turn] = await tx
    .select()
    .from(turns)
    .where(and(eq(turns.id, attempt.id), eq(turns.attempt, attempt.attempt), eq(turns.status, 'running')))
    .for('no key update');
  if (!turn) throw new Superseded();
  return turn;
}

async function lastSeqOf(tx: Transaction, { conversationId }: Turn): Promise<number> {
  return only(
    await tx.select({ seq: conversations.lastSeq }).from(conversations).where(eq(conversations.id, conversationId)),
  ).seq;
}
