import { runs } from '@detent/db';
import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import type { orchestrationIdInput } from '../proposals/read.ts';
import { spacePatch } from '../spaces/changes.ts';

/** The integration branch against the authoring space's base. Empty until something is approved. */
export async function orchestrationPatch(
  ctx: Context,
  { orchestrationId }: z.output<typeof orchestrationIdInput>,
): Promise<{ patch: string }> {
  const [run] = await ctx.db.select({ spaceId: runs.spaceId }).from(runs).where(eq(runs.proposalId, orchestrationId));
  return run ? spacePatch(ctx, run) : { patch: '' };
}
