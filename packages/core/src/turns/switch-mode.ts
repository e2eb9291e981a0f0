import { requests, spaces, type Transaction } from '@detent/db';
import { type Mode, profiles } from '@detent/modes';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { type Acting, audit } from '../access/audit.ts';
import { append, noticeToSpace } from '../conversations/log.ts';
import { Refusal } from '../platform/errors.ts';
import { selectableMode } from '../spaces/create.ts';
import { lockOpenSpace, type Space, spaceInput } from '../spaces/space.ts';
import { startQueuedWork } from './scheduling/start-queued.ts';

export const setModeInput = spaceInput.extend({ mode: selectableMode });

export async function setMode(ctx: Context, { spaceId, mode }: z.output<typeof setModeInput>): Promise<void> {
  permit(ctx, 'editSpace');
  await ctx.db.transaction(async (tx) => {
    await startQueuedWork(tx, await switchMode(tx, ctx, await lockOpenSpace(tx, ctx, spaceId), mode));
  });
}

/** The only write to a space's mode, under its lock. Turns that have started keep theirs. */
export async function switchMode(tx: Transaction, by: Acting, space: Space, mode: Mode): Promise<Space> {
  if (space.mode === mode) return space;
  if (space.kind !== 'work') {
    throw new Refusal(
      'BAD_REQUEST',
      `This space keeps its ${profiles[space.mode].label} mode. Open another space for other work.`,
    );
  }
  await tx.update(spaces).set({ mode }).where(eq(spaces.id, space.id));
  await audit(tx, by, 'space.setMode', space.id, { from: space.mode, to: mode });
  const who = 'user' in by.actor ? `${by.actor.user.name} switched` : 'Switched';
  await noticeToSpace(tx, space.id, { topic: 'mode', text: `${who} to ${profiles[mode].label} mode` });
  await lapsePlanExits(tx, space.id, 'the mode was changed');
  return { ...space, mode };
}

/** A request to leave Plan mode, and a decision that was not yet used, mean nothing once the mode has changed. */
export async function lapsePlanExits(tx: Transaction, spaceId: string, because: string): Promise<void> {
  const spent = await tx
    .update(requests)
    .set({ spentAt: sql`now()`, status: sql`case status when 'open' then 'lapsed' else status end` })
    .where(and(eq(requests.spaceId, spaceId), eq(requests.kind, 'plan_exit'), isNull(requests.spentAt)))
    .returning();
  for (const { workspaceId, conversationId, status } of spent.filter((request) => request.status !== 'rejected')) {
    const text = `The ${status === 'granted' ? 'unused permission' : 'request'} to leave Plan mode was withdrawn, because ${because}`;
    await append(tx, { workspaceId, conversationId, turnId: null }, [{ kind: 'notice', topic: 'decision', text }]);
  }
}
