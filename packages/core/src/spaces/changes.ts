import { turns } from '@detent/db';
import type { ChangedFile, Mirror } from '@detent/git';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { found, Refusal } from '../platform/errors.ts';
import { id } from '../platform/input/fields.ts';
import { mirrorOf } from '../repos/repos.ts';
import { spaceInput } from './space.ts';
import { findWorktree, loadWorktree } from './worktree.ts';

const maxFileDiffBytes = 8_000_000;
const maxLineLength = 1000;

const path = z
  .string()
  .min(1)
  .max(4096)
  .regex(/^[^\0]*$/);

/** With a turn, what that turn changed. Without, all that the space has changed since its base. */
export const changesInput = spaceInput.extend({ turnId: id.optional() });
export const fileDiffInput = changesInput.extend({ path, oldPath: path.optional() });
export const fileLinesInput = spaceInput.extend({ path, from: z.int().min(1), count: z.int().min(1).max(100) });

interface Span {
  readonly from: string;
  readonly to: string;
}

export async function listChanges(
  ctx: Context,
  input: z.output<typeof changesInput>,
): Promise<{ files: ChangedFile[] }> {
  const { mirror, from, to, stretches } = await span(ctx, input);
  const files = await mirror.changedFiles(from, to);
  if (stretches.length < 2) return { files };
  // Others wrote while the turn waited. Their files are not its changes.
  const own = await Promise.all(stretches.map((stretch) => mirror.changedFiles(stretch.from, stretch.to)));
  const paths = new Set(own.flat().map((file) => file.path));
  return { files: files.filter((file) => paths.has(file.path)) };
}

export async function fileDiff(
  ctx: Context,
  input: z.output<typeof fileDiffInput>,
): Promise<{ text: string; truncated: boolean }> {
  const { mirror, from, to } = await span(ctx, input);
  const paths = input.oldPath ? [input.oldPath, input.path] : [input.path];
  return mirror.diff(from, to, { paths, maxBytes: maxFileDiffBytes });
}

/** The whole file before and after, for the lines that its diff leaves out. */
export async function fileSides(
  ctx: Context,
  input: z.output<typeof fileDiffInput>,
): Promise<{ before: string; after: string }> {
  const { mirror, from, to } = await span(ctx, input);
  const read = async (commit: string, name: string): Promise<string> => {
    const bytes = await mirror.readFile(commit, name, maxFileDiffBytes + 1);
    if (!bytes) throw new Refusal('BAD_REQUEST', 'This file was added or deleted, so its diff has all its lines.');
    if (bytes.length > maxFileDiffBytes) {
      throw new Refusal('BAD_REQUEST', 'This file is larger than 8 MB. Check the branch out to read all of it.');
    }
    return bytes.toString();
  };
  const [before, after] = await Promise.all([read(from, input.oldPath ?? input.path), read(to, input.path)]);
  return { before, after };
}

/** Of the file as it is now. None if it is missing, binary or shorter. */
export async function fileLines(
  ctx: Context,
  { spaceId, path, from, count }: z.output<typeof fileLinesInput>,
): Promise<{ lines: string[] }> {
  const { mirror, to } = await span(ctx, { spaceId });
  const bytes = await mirror.readFile(to, path, maxFileDiffBytes);
  if (!bytes || bytes.includes(0)) return { lines: [] };
  const lines = bytes
    .toString()
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
  return { lines: lines.slice(from - 1, from - 1 + count).map((line) => line.slice(0, maxLineLength)) };
}

export async function spacePatch(ctx: Context, input: z.output<typeof changesInput>): Promise<{ patch: string }> {
  if (!(await findWorktree(ctx.db, input.spaceId))) return { patch: '' };
  const { mirror, from, to } = await span(ctx, input);
  return { patch: await mirror.patch(from, to) };
}

async function span(
  ctx: Context,
  { spaceId, turnId }: z.output<typeof changesInput>,
): Promise<Span & { mirror: Mirror; stretches: Span[] }> {
  const { repoId, base, snapshot } = await loadWorktree(ctx.db, spaceId);
  const mirror = mirrorOf(ctx, repoId);
  if (!turnId) return { mirror, from: base, to: snapshot, stretches: [] };
  const turn = found(
    await ctx.db
      .select()
      .from(turns)
      .where(and(eq(turns.id, turnId), eq(turns.spaceId, spaceId))),
    'turn',
  );
  const { snapshots } = turn;
  return {
    mirror,
    from: snapshots[0] ?? snapshot,
    to: snapshots.at(-1) ?? snapshot,
    stretches: stretchesOf(snapshots),
  };
}

/** Joins the calls of a turn that follow each other with nothing in between. */
export function stretchesOf(snapshots: readonly string[]): Span[] {
  const stretches: Span[] = [];
  for (let at = 0; at < snapshots.length; at += 2) {
    const [from = '', to = ''] = snapshots.slice(at, at + 2);
    const earlier = stretches.at(-1)?.to === from ? stretches.pop() : undefined;
    stretches.push({ from: earlier?.from ?? from, to });
  }
  return stretches;
}
