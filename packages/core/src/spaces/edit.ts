import { spaces } from '@detent/db';
import { autonomies } from '@detent/modes';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import type { AuditAction, AuditDetails } from '../access/audited/index.ts';
import { name } from '../platform/input/fields.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { announceSpace, lockSpaceFor, type Space, spaceInput } from './space.ts';

export const renameSpaceInput = spaceInput.extend({ name, version });
export const setAutonomyInput = spaceInput.extend({ autonomy: z.enum(autonomies) });

export function renameSpace(ctx: Context, input: z.output<typeof renameSpaceInput>): Promise<void> {
  permit(ctx, 'editSpace');
  return edit(ctx, input.spaceId, 'space.rename', { name: input.name }, input.version);
}

/** Unlike a mode, it applies to a running turn at its next call. */
export function setAutonomy(ctx: Context, input: z.output<typeof setAutonomyInput>): Promise<void> {
  permit(ctx, 'setAutonomy');
  return edit(ctx, input.spaceId, 'space.setAutonomy', { autonomy: input.autonomy });
}

export function reopenSpace(ctx: Context, input: z.output<typeof spaceInput>): Promise<void> {
  permit(ctx, 'editSpace');
  return edit(ctx, input.spaceId, 'space.reopen', { archivedAt: null });
}

function edit<Action extends 'space.rename' | 'space.setAutonomy' | 'space.reopen'>(
  ctx: Context,
  spaceId: string,
  action: Action,
  changes: Partial<Space> & AuditDetails<Action>,
  seen?: number,
): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    const space = await lockSpaceFor(tx, ctx, spaceId);
    const saved = await tx
      .update(spaces)
      .set({ ...changes, ...nextVersion(spaces) })
      .where(and(eq(spaces.id, spaceId), hasVersion(spaces, seen)))
      .returning();
    unlessStale(saved, 'this space');
    await audit<AuditAction>(tx, ctx, action, spaceId, changes);
    await announceSpace(tx, space);
  });
}
