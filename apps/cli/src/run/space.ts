import { isAbsolute } from 'node:path';
import { type Context, enter } from '@detent/core/access';
import { createConversation } from '@detent/core/conversations';
import { excerpt, Refusal } from '@detent/core/platform';
import { addRepo } from '@detent/core/repos';
import { createSpace, getSpace, type SpaceView } from '@detent/core/spaces';
import { defaultMode } from '@detent/modes';
import { askGit, checkoutAround, sourceOf } from '../host/checkout.ts';
import type { Terminal } from './terminal.ts';

export interface RunTarget {
  readonly space: SpaceView;
  readonly conversationId: string;
  /** Whether this command made the space, from a repository on this machine. */
  readonly isFreshAndLocal: boolean;
}

interface Wanted {
  readonly space?: string;
  readonly repo?: string;
  readonly prompt: string;
}

/** The space that was named, or else a fresh one. */
export async function findRunTarget(ctx: Context, terminal: Terminal, wanted: Wanted): Promise<RunTarget> {
  const space = wanted.space === undefined ? undefined : await findSpace(ctx, wanted.space.trim());
  if (space) {
    if (wanted.repo) terminal.note('Warning: --repo is ignored, because a space keeps its own repository.');
    // A message would join a turn that is under way, or answer its question.
    const isBusy = space.turns.some(({ conversationId }) => conversationId === space.conversationId);
    const conversationId = isBusy ? (await createConversation(ctx, { spaceId: space.id })).id : space.conversationId;
    return { space, conversationId, isFreshAndLocal: false };
  }
  if (wanted.space !== undefined) {
    terminal.note(`Warning: this workspace has no space “${wanted.space}”, so the turn runs in a fresh one.`);
  }
  return freshTarget(ctx, terminal, wanted);
}

async function findSpace(ctx: Context, spaceId: string): Promise<SpaceView | undefined> {
  try {
    return await getSpace(await enter(ctx, ctx.actor, { workspaceId: ctx.workspaceId, spaceId }), { spaceId });
  } catch (error) {
    if (error instanceof Refusal && error.code === 'NOT_FOUND') return undefined;
    throw error;
  }
}

async function freshTarget(ctx: Context, terminal: Terminal, wanted: Wanted): Promise<RunTarget> {
  const { workspaceId } = ctx;
  const source = wanted.repo === undefined ? await checkoutAround('.') : await sourceOf(wanted.repo);
  const repo = source ? await addRepo(ctx, { workspaceId, source }) : undefined;
  const folder = repo && isAbsolute(repo.source) ? repo.source : undefined;
  const base = folder && (await askGit(folder, 'branch', '--show-current'));
  const name = excerpt(wanted.prompt);
  const space = await getSpace(
    ctx,
    await createSpace(ctx, { workspaceId, name, repoId: repo?.id, base, mode: defaultMode }),
  );
  terminal.quiet(
    space.repo
      ? `Working on a copy of ${space.repo.name}, from the last commit of ${space.repo.baseBranch}`
      : 'Working without files: this folder is in no git repository, and there is no --repo',
  );
  return { space, conversationId: space.conversationId, isFreshAndLocal: folder !== undefined };
}
