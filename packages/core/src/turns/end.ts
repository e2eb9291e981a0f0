import { enqueue, entries, requests, type Transaction, turns } from '@detent/db';
import { interrupted, type Result, type TurnEnded, unansweredCalls } from '@detent/transcript';
import { and, eq, gte, max, ne, sql } from 'drizzle-orm';
import { append, entryColumns } from '../conversations/log.ts';
import { bookLostRequests } from './spending/ledger.ts';
import { destinationOf, type Turn } from './turn.ts';

export type Ending = Pick<TurnEnded, 'status' | 'error' | 'errorCode' | 'receipt'> &
  Partial<Pick<TurnEnded, 'outcome'>>;

/** Ends a turn, under its space's lock. The caller admits the next work. */
export async function endTurn(tx: Transaction, turn: Turn, ending: Ending): Promise<void> {
  const { status, outcome = null, error, errorCode, receipt = turn.receipt ?? undefined } = ending;
  await tx
    .update(turns)
    .set({
      status,
      outcome,
      error: error ? { message: error } : null,
      receipt,
      waitingOn: null,
      callInFlight: null,
      endedAt: sql`now()`,
    })
    .where(eq(turns.id, turn.id));
  if (status !== 'completed') await bookLostRequests(tx, turn.id);
  const results = status === 'completed' ? [] : await closeOpenCalls(tx, turn);
  const changedFiles = turn.snapshots.length > 0;
  await append(tx, destinationOf(turn), [
    ...results,
    { kind: 'ended', status, outcome, error, errorCode, receipt, changedFiles },
  ]);
  if (turn.runId) await enqueue(tx, 'advance_run', turn.runId);
}

async function closeOpenCalls(tx: Transaction, turn: Turn): Promise<Result[]> {
  // A plan exit belongs to its conversation, and outlives the turn that asked.
  await tx
    .update(requests)
    .set({ status: 'lapsed' })
    .where(and(eq(requests.turnId, turn.id), eq(requests.status, 'open'), ne(requests.kind, 'plan_exit')));
  const ofTurn = and(eq(entries.conversationId, turn.conversationId), eq(entries.turnId, turn.id));
  const lastReply = tx
    .select({ seq: max(entries.seq) })
    .from(entries)
    .where(and(ofTurn, eq(entries.kind, 'reply')));
  const tail = await tx
    .select(entryColumns)
    .from(entries)
    .where(and(ofTurn, gte(entries.seq, lastReply)))
    .orderBy(entries.seq);
  return unansweredCalls(tail).map((call) => interrupted(call.id));
}
