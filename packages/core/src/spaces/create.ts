import { conversations, newId, only, spaces, worktrees } from '@detent/db';
import { defaultMode, selectableModes } from '@detent/modes';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import { Refusal } from '../platform/errors.ts';
import { filled, id, name, workspaceInput } from '../platform/inputs.ts';
import { fetchedMirror, loadRepo } from '../repos/repos.ts';
import { announceSpace } from './space.ts';
import { describeFiles, type Files, type Worktree } from './worktree.ts';

export const selectableMode = z.enum(
  selectableModes,
  'Choose chat, plan or orchestrate. Only Detent itself sets review.',
);

export const createSpaceInput = workspaceInput.extend({
  name,
  repoId: id.nullish(),
  /** What the space starts from, and what its changes are measured against. */
  base: filled(250).nullish(),
  /** An existing branch to continue, in place of a new one. */
  branch: filled(250).nullish(),
  mode: selectableMode.default(defaultMode),
});

type Input = z.output<typeof createSpaceInput>;

export async function createSpace(ctx: Context, input: Input): Promise<{ spaceId: string }> {
  permit(ctx, 'editSpace');
  const { workspaceId } = ctx;
  const spaceId = newId();
  const worktree = input.repoId ? await startingPoint(ctx, input.repoId, spaceId, input) : undefined;
  await ctx.db.transaction(async (tx) => {
    const values = { id: spaceId, workspaceId, name: input.name, mode: input.mode, createdBy: ctx.actor.user.id };
    const space = only(await tx.insert(spaces).values(values).returning());
    await tx.insert(conversations).values({ workspaceId, spaceId });
    if (worktree) await tx.insert(worktrees).values({ workspaceId, spaceId, ...worktree });
    await audit(tx, ctx, 'space.create', spaceId, { name: input.name, mode: input.mode });
    await announceSpace(tx, space);
  });
  return { spaceId };
}

async function startingPoint(
  ctx: Context,
  repoId: string,
  spaceId: string,
  input: Input,
): Promise<Files & Pick<Worktree, 'repoId' | 'branch' | 'baseBranch' | 'base'>> {
  const repo = await loadRepo(ctx.db, repoId);
  const mirror = await fetchedMirror(ctx, repo);
  const baseBranch = input.base ?? repo.defaultBranch;
  const base = await mirror.branchState(baseBranch);
  if (!input.branch) {
    const branch = newBranchName(input.name, spaceId);
    return { repoId, baseBranch, branch, base: base.head, ...(await describeFiles(mirror, base)) };
  }
  if (!(await mirror.branches()).includes(input.branch)) {
    throw new Refusal(
      'BAD_REQUEST',
      `${repo.name} has no branch named “${input.branch}”. Push it first, or start a new one.`,
    );
  }
  const tip = await mirror.branchState(input.branch);
  const forkPoint = await mirror.mergeBase(base.head, tip.head);
  return {
    repoId,
    baseBranch,
    branch: input.branch,
    base: forkPoint,
    pushed: tip.head,
    ...(await describeFiles(mirror, tip)),
  };
}

function newBranchName(spaceName: string, spaceId: string): string {
  const words =
    spaceName
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .slice(0, 40)
      .match(/[a-z0-9]+/g) ?? [];
  return `detent/${[...words, spaceId.slice(-6)].join('-')}`;
}
