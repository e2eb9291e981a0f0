import { entries, notify, operations, requests, spaces, type Transaction, turns } from '@detent/db';
import { and, desc, eq, gt, inArray, isNull, or, type SQL, sql } from 'drizzle-orm';
import { actionBehind } from '../access/authority.ts';
import { append } from '../conversations/log.ts';
import { onlySends } from '../operations/request.ts';
import { lockSpace, type Space } from '../spaces/space.ts';
import { stopTurns } from '../turns/control.ts';
import { startQueuedWork } from '../turns/scheduling/start-queued.ts';
import { destinationOf, type Turn, turnIsLive } from '../turns/turn.ts';
import { loses, type Revocation } from './revocation.ts';

const isUnfinished = inArray(operations.status, ['queued', 'running']);
const isUnspentPlanExit = and(eq(requests.kind, 'plan_exit'), isNull(requests.spentAt));

/** Stops the person's turns, and drops their operations, plan exits and unread messages. A run's work is its own matter. */
export async function stopWorkInSpaces(tx: Transaction, revocation: Revocation): Promise<void> {
  for (const { id, runId } of await busySpaces(tx, revocation.workspaceId)) {
    if (!loses(revocation, actionBehind({ space: { runId } }))) continue;
    const space = await lockSpace(tx, id);
    await stopTurnsOf(tx, space, revocation);
    await cancelOperationsOf(tx, space, revocation);
    await dropPlanExitsOf(tx, space, revocation);
    await startQueuedWork(tx, space);
  }
}

/** Anyone's turn may hold a message of theirs. */
function busySpaces(tx: Transaction, workspaceId: string): Promise<Pick<Space, 'id' | 'runId'>[]> {
  const has = (table: typeof turns | typeof operations | typeof requests, which: SQL | undefined): SQL =>
    sql`exists (select from ${table} where ${and(eq(table.spaceId, spaces.id), which)})`;
  const isBusy = or(has(turns, turnIsLive), has(operations, isUnfinished), has(requests, isUnspentPlanExit));
  return tx
    .select({ id: spaces.id, runId: spaces.runId })
    .from(spaces)
    .where(and(eq(spaces.workspaceId, workspaceId), isBusy))
    .orderBy(spaces.id);
}

async function stopTurnsOf(tx: Transaction, space: Space, { user, because }: Revocation): Promise<void> {
  const live = await tx
    .select()
    .from(turns)
    .where(and(eq(turns.spaceId, space.id), turnIsLive));
  await stopTurns(tx, and(eq(turns.spaceId, space.id), eq(turns.startedBy, user.id)));
  for (const turn of live) {
    const withdraws = await unreadMessagesOf(tx, turn, user.id);
    const isTheirs = turn.startedBy === user.id;
    if (!isTheirs && withdraws.length === 0) continue;
    const text = `${because}, so ${isTheirs ? 'their turn was stopped' : 'what the agent had yet to read of theirs was withdrawn'}`;
    await append(tx, { ...destinationOf(turn), turnId: null }, [
      { kind: 'notice', topic: 'decision', text, withdraws },
    ]);
  }
}

async function unreadMessagesOf(tx: Transaction, turn: Turn, authorId: string): Promise<string[]> {
  const ofTurn = and(eq(entries.conversationId, turn.conversationId), eq(entries.turnId, turn.id));
  const [last] = await tx
    .select({ body: entries.body })
    .from(entries)
    .where(and(ofTurn, eq(entries.kind, 'reply')))
    .orderBy(desc(entries.seq))
    .limit(1);
  const readUpTo = last?.body.kind === 'reply' ? last.body.sawSeq : 0;
  const unread = await tx
    .select()
    .from(entries)
    .where(and(ofTurn, eq(entries.kind, 'message'), gt(entries.seq, readUpTo)));
  return unread.flatMap(({ id, body }) => (body.kind === 'message' && body.author.id === authorId ? [id] : []));
}

/** A worker that has begun one is stopped, and can no longer change the space. */
async function cancelOperationsOf(tx: Transaction, space: Space, { user, because }: Revocation): Promise<void> {
  const areTheirs = and(
    eq(operations.spaceId, space.id),
    eq(operations.requestedBy, user.id),
    isNull(operations.runId),
  );
  const unfinished = await tx.select().from(operations).where(and(areTheirs, isUnfinished)).for('no key update');
  for (const { id, attempt, input } of unfinished) {
    const wasSending = attempt > 0 && onlySends(input);
    const report = `${because}, so this was cancelled.${wasSending ? ' What it had already sent may have arrived.' : ''}`;
    await tx.update(operations).set({ status: 'failed', report }).where(eq(operations.id, id));
    await notify(tx, 'detent_stop', { id });
  }
}

/** A plan exit outlives its turn, and granting it would start another in the same name. */
async function dropPlanExitsOf(tx: Transaction, space: Space, { user }: Revocation): Promise<void> {
  const theirTurns = tx
    .select({ id: turns.id })
    .from(turns)
    .where(and(eq(turns.spaceId, space.id), eq(turns.startedBy, user.id)));
  await tx
    .update(requests)
    .set({ spentAt: sql`now()`, status: sql`case status when 'open' then 'lapsed' else status end` })
    .where(and(eq(requests.spaceId, space.id), isUnspentPlanExit, inArray(requests.turnId, theirTurns)));
}
