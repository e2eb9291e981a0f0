import { notify, prepared, type Queryable, type Slots, spaces, type Transaction } from '@detent/db';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { found, Refusal } from '../platform/errors.ts';
import { id } from '../platform/input/fields.ts';

export type Space = typeof spaces.$inferSelect;

export const spaceInput = z.object({ spaceId: id });

const lockedSpace = prepared((db, { id }: Slots<'id'>) =>
  db.select().from(spaces).where(eq(spaces.id, id)).for('no key update'),
);

/** Whatever changes a space's mode or its queue of work takes this lock first, and so takes its turn. */
export async function lockSpace(tx: Transaction, spaceId: string): Promise<Space> {
  return found(await lockedSpace(tx, { id: spaceId }), 'space');
}

/** For a person who acts in the space. */
export async function lockSpaceFor(tx: Transaction, ctx: Context, spaceId: string): Promise<Space> {
  const space = await lockSpace(tx, spaceId);
  if (space.runId) permit(ctx, 'actInRun');
  return space;
}

export async function lockOpenSpace(tx: Transaction, ctx: Context, spaceId: string): Promise<Space> {
  return requireOpen(await lockSpaceFor(tx, ctx, spaceId));
}

export function requireOpen(space: Space): Space {
  if (space.archivedAt) throw new Refusal('BAD_REQUEST', 'This space is archived. Reopen it to go on working in it.');
  return space;
}

export function announceSpace(db: Queryable, { id: spaceId, workspaceId }: Space): Promise<void> {
  return notify(db, 'detent_live', { type: 'changed', topic: 'space', workspaceId, spaceId });
}
