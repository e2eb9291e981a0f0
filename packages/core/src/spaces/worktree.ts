import { notify, prepared, type Queryable, repos, type Slots, type Transaction, worktrees } from '@detent/db';
import type { Mirror, WorktreeState } from '@detent/git';
import { eq } from 'drizzle-orm';
import { Refusal } from '../platform/errors.ts';
import type { Repo } from '../repos/repos.ts';

export type Worktree = typeof worktrees.$inferSelect & { readonly repo: Repo };

export type Instructions = NonNullable<Worktree['instructions']>;

/** A new state of a worktree, ready to be stored. */
export type Files = WorktreeState &
  Pick<Worktree, 'instructions'> &
  Partial<Pick<Worktree, 'base' | 'baseBranch' | 'pushed' | 'instructionsFrom' | 'pullRequest'>>;

const maxInstructionBytes = 32_000;

const worktreeOf = prepared((db, { spaceId }: Slots<'spaceId'>) =>
  db.select().from(worktrees).innerJoin(repos, eq(repos.id, worktrees.repoId)).where(eq(worktrees.spaceId, spaceId)),
);

export async function findWorktree(db: Queryable, spaceId: string): Promise<Worktree | null> {
  const [row] = await worktreeOf(db, { spaceId });
  return row ? { ...row.worktrees, repo: row.repos } : null;
}

export async function loadWorktree(db: Queryable, spaceId: string): Promise<Worktree> {
  const worktree = await findWorktree(db, spaceId);
  if (!worktree) throw new Refusal('BAD_REQUEST', 'This space has no repository.');
  return worktree;
}

/** A folder's AGENTS.md, else its CLAUDE.md. */
export async function readInstructions(
  read: (path: string, maxBytes: number) => Promise<Buffer | null>,
  folder = '',
): Promise<Instructions | null> {
  for (const path of [`${folder}AGENTS.md`, `${folder}CLAUDE.md`]) {
    const bytes = await read(path, maxInstructionBytes + 1);
    if (!bytes) continue;
    const text = new TextDecoder().decode(bytes.subarray(0, maxInstructionBytes)).replaceAll('\0', '').trim();
    return { path, text: bytes.length > maxInstructionBytes ? `${text}\n[Cut here. The rest is in ${path}.]` : text };
  }
  return null;
}

export async function describeFiles(
  mirror: Mirror,
  { head, snapshot, tree }: WorktreeState,
  instructionsFrom = snapshot,
): Promise<Files> {
  return {
    head,
    snapshot,
    tree,
    instructions: await readInstructions((path, maxBytes) => mirror.readFile(instructionsFrom, path, maxBytes)),
  };
}

export async function saveFiles(
  tx: Transaction,
  { workspaceId, spaceId }: Pick<Worktree, 'workspaceId' | 'spaceId'>,
  files: Partial<Files>,
): Promise<void> {
  await tx.update(worktrees).set(files).where(eq(worktrees.spaceId, spaceId));
  await notify(tx, 'detent_live', { type: 'changed', topic: 'files', workspaceId, spaceId });
}
