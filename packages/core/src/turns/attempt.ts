import { conversations, enqueue, only, type Transaction, turns } from '@detent/db';
import type { Entry, EntryBody } from '@detent/transcript';
import { and, eq, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { append } from '../conversations/log.ts';
import type { Services } from '../platform/services.ts';
import { lockSpace, type Space } from '../spaces/space.ts';
import { type Files, saveFiles } from '../spaces/worktree.ts';
import { admit } from './admit.ts';
import { type Ending, endTurn } from './end.ts';
import { type Charge, charge } from './ledger.ts';
import { placeOf, type Turn } from './turn.ts';

/** One worker's hold on a running turn: the row as that worker claimed it. */
export type Attempt = Turn & { readonly mode: NonNullable<Turn['mode']> };

/** Another worker has taken the turn over, or it has ended. The attempt must stop and write nothing. */
export class Superseded extends Error {}

export interface Progress {
  readonly entries?: readonly EntryBody[];
  readonly charges?: readonly Charge[];
  /** Stored with the result of the call that changed them, so that the two never part. */
  readonly files?: { readonly before: Pick<Files, 'snapshot' | 'tree'>; readonly after: Files };
  /** The call that may be having an effect, from before it starts until its result is recorded. */
  readonly callInFlight?: string;
}

/** Takes a running turn, from whoever had it. Undefined if it is not running. */
export async function claimTurn({ db }: Services, turnId: string): Promise<Attempt | undefined> {
  const [turn] = await db
    .update(turns)
    .set({ attempt: sql`${turns.attempt} + 1` })
    .where(and(eq(turns.id, turnId), eq(turns.status, 'running')))
    .returning();
  return turn?.mode ? { ...turn, mode: turn.mode } : undefined;
}

export function record(
  { db }: Services,
  attempt: Attempt,
  { entries = [], charges = [], files, callInFlight }: Progress,
): Promise<{ appended: Entry[]; lastSeq: number; stopRequested: boolean }> {
  const changed = files &&
    files.before.tree !== files.after.tree && {
      snapshotBefore: sql`coalesce(${turns.snapshotBefore}, ${files.before.snapshot})`,
      snapshotAfter: files.after.snapshot,
    };
  return db.transaction(async (tx) => {
    const { stopRequested } = await fence(tx, attempt, { callInFlight: callInFlight ?? null, ...changed });
    if (files) await saveFiles(tx, attempt, files.after);
    await charge(tx, attempt, charges);
    const appended = await append(tx, placeOf(attempt), entries);
    return { appended, lastSeq: appended.at(-1)?.seq ?? (await lastSeqOf(tx, attempt)), stopRequested };
  });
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
export function finishTurn(services: Services, attempt: Attempt, ending: Ending, seenSeq?: number): Promise<boolean> {
  return asAttempt(services, attempt, async (tx, space, turn) => {
    if (seenSeq !== undefined && (await lastSeqOf(tx, turn)) > seenSeq) return false;
    await endTurn(tx, turn, ending);
    await admit(tx, space);
    return true;
  });
}

/** Leaves the turn to any other worker, for one that is shutting down. */
export function handOverTurn(services: Services, attempt: Attempt): Promise<void> {
  return asAttempt(services, attempt, (tx) => enqueue(tx, 'advance_turn', attempt.id));
}

async function fence(tx: Transaction, attempt: Attempt, changes?: PgUpdateSetSource<typeof turns>): Promise<Turn> {
  const [turn] = await tx
    .update(turns)
    .set({ attempt: attempt.attempt, ...changes })
    .where(and(eq(turns.id, attempt.id), eq(turns.attempt, attempt.attempt), eq(turns.status, 'running')))
    .returning();
  if (!turn) throw new Superseded();
  return turn;
}

async function lastSeqOf(tx: Transaction, { conversationId }: Turn): Promise<number> {
  return only(
    await tx.select({ seq: conversations.lastSeq }).from(conversations).where(eq(conversations.id, conversationId)),
  ).seq;
}
