import { enqueueInSpace, prepared, type Slots, type Transaction, turns } from '@detent/db';
import { and, eq, sql } from 'drizzle-orm';
import { loadConversation } from '../../conversations/conversations.ts';
import { reportActivity } from '../../platform/activity.ts';
import type { Services } from '../../platform/services.ts';
import { lockSpace, type Space } from '../../spaces/space.ts';
import { type Ending, endTurn } from '../end.ts';
import { startQueuedWork } from '../scheduling/start-queued.ts';
import { bookLostRequests } from '../spending/ledger.ts';
import type { Turn } from '../turn.ts';

/** One worker's hold on a running turn: the row as that worker claimed it. */
export type Attempt = Turn & { readonly mode: NonNullable<Turn['mode']> };

/** Another worker has taken the turn over, or it has ended. The attempt must stop and write nothing. */
export class Superseded extends Error {}

const countAttempt = prepared((db, { turnId }: Slots<'turnId'>) =>
  db
    .update(turns)
    .set({ attempt: sql`${turns.attempt} + 1` })
    .where(and(eq(turns.id, turnId), eq(turns.status, 'running')))
    .returning(),
);

/** Takes a running turn, from whoever had it. Undefined if it is not running. */
export async function claimTurn({ db }: Services, turnId: string): Promise<Attempt | undefined> {
  const [turn] = await countAttempt(db, { turnId });
  if (turn && turn.attempt > 1) await bookLostRequests(db, turnId);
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
    if (seenSeq !== undefined && (await loadConversation(tx, turn.conversationId)).lastSeq > seenSeq) return false;
    await endTurn(tx, turn, ending);
    await startQueuedWork(tx, space);
    return true;
  });
  const ms = Date.now() - attempt.createdAt.getTime();
  if (ended) reportActivity(services.log, { event: 'turn', mode: attempt.mode, outcome: ending.status, ms });
  return ended;
}

/** Puts the turn back in the queue, for its space's holder or else any worker to go on with. */
export function handOverTurn(services: Services, attempt: Attempt, losses?: number): Promise<void> {
  return asAttempt(services, attempt, (tx) => enqueueInSpace(tx, 'advance_turn', attempt, losses));
}

const lockedTurn = prepared((db, { id, attempt }: Slots<'id' | 'attempt'>) =>
  db
    .select()
    .from(turns)
    .where(and(eq(turns.id, id), eq(turns.attempt, attempt), eq(turns.status, 'running')))
    .for('no key update'),
);

export async function fence(tx: Transaction, { id, attempt }: Attempt): Promise<Turn> {
  const [turn] = await lockedTurn(tx, { id, attempt });
  if (!turn) throw new Superseded();
  return turn;
}
