import { turns } from '@detent/db';
import type { ChangedFile, Mirror } from '@detent/git';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { found } from '../platform/errors.ts';
import { id } from '../platform/inputs.ts';
import { mirrorOf } from '../repos/repos.ts';
import { spaceInput } from './space.ts';
import { findWorktree, loadWorktree } from './worktree.ts';

const maxFileDiffBytes = 1_000_000;

const path = z
  .string()
  .min(1)
  .max(4096)
  .regex(/^[^\0]*$/);

/** With a turn, what that turn changed. Without, all that the space has changed since its base. */
export const changesInput = spaceInput.extend({ turnId: id.optional() });
export const fileDiffInput = changesInput.extend({ path, oldPath: path.optional() });

export async function listChanges(
  ctx: Context,
  input: z.output<typeof changesInput>,
): Promise<{ files: ChangedFile[] }> {
  const { mirror, from, to } = await span(ctx, input);
  return { files: await mirror.changedFiles(from, to) };
}

export async function fileDiff(
  ctx: Context,
  input: z.output<typeof fileDiffInput>,
): Promise<{ text: string; truncated: boolean }> {
  const { mirror, from, to } = await span(ctx, input);
  const paths = input.oldPath ? [input.oldPath, input.path] : [input.path];
  return mirror.diff(from, to, { paths, maxBytes: maxFileDiffBytes });
}

export async function spacePatch(ctx: Context, input: z.output<typeof changesInput>): Promise<{ patch: string }> {
  if (!(await findWorktree(ctx.db, input.spaceId))) return { patch: '' };
  const { mirror, from, to } = await span(ctx, input);
  return { patch: await mirror.patch(from, to) };
}

async function span(
  ctx: Context,
  { spaceId, turnId }: z.output<typeof changesInput>,
): Promise<{ mirror: Mirror; from: string; to: string }> {
  const { repoId, base, snapshot } = await loadWorktree(ctx.db, spaceId);
  const mirror = mirrorOf(ctx, repoId);
  if (!turnId) return { mirror, from: base, to: snapshot };
  const turn = found(
    await ctx.db
      .select()
      .from(turns)
      .where(and(eq(turns.id, turnId), eq(turns.spaceId, spaceId))),
    'turn',
  );
  return { mirror, from: turn.snapshotBefore ?? snapshot, to: turn.snapshotAfter ?? snapshot };
}
