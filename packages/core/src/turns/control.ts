import { notify, spaces, type Transaction, turns } from '@detent/db';
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { type Acting, audit } from '../access/audit.ts';
import { Refusal } from '../platform/errors.ts';
import { lockSpaceFor, type Space, type spaceInput } from '../spaces/space.ts';
import { endTurn } from './end.ts';
import { startQueuedWork } from './scheduling/start-queued.ts';
import { lapsePlanExits } from './switch-mode.ts';
import { isLive, loadTurn, type Turn, type turnInput, turnIsLive } from './turn.ts';

/** Stopping a turn that has ended does nothing. */
export async function stopTurn(ctx: Context, { turnId }: z.output<typeof turnInput>): Promise<void> {
  permit(ctx, 'talk');
  const { spaceId } = await loadTurn(ctx.db, turnId);
  await ctx.db.transaction(async (tx) => {
    const space = await lockSpaceFor(tx, ctx, spaceId);
    const turn = await loadTurn(tx, turnId);
    if (isLive(turn)) await stop(tx, turn);
    await startQueuedWork(tx, space);
  });
}

/** Lets a message that was sent in a read-only mode start a turn in the mode that the space has now. */
export async function confirmTurn(ctx: Context, { turnId }: z.output<typeof turnInput>): Promise<void> {
  permit(ctx, 'talk');
  const turn = await loadTurn(ctx.db, turnId);
  if (turn.startedBy !== ctx.actor.user.id) {
    throw new Refusal('FORBIDDEN', 'Only the person who sent this message can confirm it. You can discard it.');
  }
  await ctx.db.transaction(async (tx) => {
    const space = await lockSpaceFor(tx, ctx, turn.spaceId);
    await tx
      .update(turns)
      .set({ sentInMode: space.mode })
      .where(and(eq(turns.id, turnId), isNull(turns.mode)));
    await startQueuedWork(tx, space);
  });
}

/** Stops its turns and takes it off the list. Its conversations and changes stay readable. */
export async function archiveSpace(ctx: Context, { spaceId }: z.output<typeof spaceInput>): Promise<void> {
  permit(ctx, 'editSpace');
  await ctx.db.transaction(async (tx) => {
    await archive(tx, ctx, await lockSpaceFor(tx, ctx, spaceId));
  });
}

/** Under the space's lock. */
export async function archive(tx: Transaction, by: Acting, space: Space): Promise<void> {
  await tx.update(spaces).set({ archivedAt: sql`now()` }).where(eq(spaces.id, space.id));
  await lapsePlanExits(tx, space.id, 'the space was archived');
  await stopTurns(tx, eq(turns.spaceId, space.id));
  await audit(tx, by, 'space.archive', space.id);
  await startQueuedWork(tx, space);
}

/** Under the lock of their space. */
export async function stopTurns(tx: Transaction, which: SQL | undefined): Promise<void> {
  const live = await tx.select().from(turns).where(and(which, turnIsLive));
  // Running turns first: their workers lock a turn before its conversation, and so must we.
  for (const turn of live.filter(({ status }) => status === 'running')) await stop(tx, turn);
  for (const turn of live.filter(({ status }) => status !== 'running')) await stop(tx, turn);
}

async function stop(tx: Transaction, turn: Turn): Promise<void> {
  if (turn.status !== 'running') return endTurn(tx, turn, { status: 'stopped' });
  // Only its worker can end it, because processes must die and files must be saved first.
  await tx.update(turns).set({ stopRequested: true }).where(eq(turns.id, turn.id));
  await notify(tx, 'detent_stop', { id: turn.id });
}
