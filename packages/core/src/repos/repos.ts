import { realpath, rm } from 'node:fs/promises';
import { isAbsolute, join, sep } from 'node:path';
import { newId, type Queryable, repoSecrets, repos, spaces, violates, worktrees } from '@detent/db';
import { createMirror, Mirror, parseSource, type Remote, repositoryName } from '@detent/git';
import { type ReviewSettings, reviewSettingsInput } from '@detent/verdicts';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { fieldsChanged } from '../access/audited/wording.ts';
import { refuseInTour } from '../access/tours.ts';
import { tokensForSource } from '../github/connection.ts';
import { notFound, Refusal } from '../platform/errors.ts';
import { filled, id, name, type Page, type Paging, text, workspaceInput } from '../platform/inputs.ts';
import { page } from '../platform/paging.ts';
import type { Services } from '../platform/services.ts';

/** GitHub and GitLab take a token as the password of any user name. */
const anyUser = 'x-access-token';

const credential = z.object({
  username: text(200)
    .optional()
    .transform((username) => username || anyUser),
  password: filled(4000),
});
const command = text(4000)
  .transform((typed) => typed.replaceAll('\r\n', '\n') || null)
  .nullable();

const github = filled(200).regex(/^[\w.-]+\/[\w.-]+$/, 'Write it as owner/name.');

export const addRepoInput = workspaceInput.extend({
  source: filled(4000),
  github: github.optional(),
  credential: credential.optional(),
});
export const repoInput = z.object({ repoId: id });
export const updateRepoInput = repoInput.extend({
  name: name.optional(),
  setupCommand: command.optional(),
  checkCommand: command.optional(),
  credential: credential.nullish(),
  github: github.nullish(),
  reviewSettings: reviewSettingsInput.optional(),
});

export type Repo = typeof repos.$inferSelect;
export type RepoView = Omit<Repo, 'sealedCredential'> & {
  readonly hasCredential: boolean;
  readonly reviewSettings: ReviewSettings;
};

export const reviewSettingsOf = (repo: Pick<Repo, 'reviewSettings'>): ReviewSettings =>
  reviewSettingsInput.parse(repo.reviewSettings ?? {});

const mirrorDir = ({ config }: Services, repoId: string): string => join(config.home, 'mirrors', repoId);

export const mirrorOf = (services: Services, repoId: string): Mirror => new Mirror(mirrorDir(services, repoId));

/** With the GitHub token of `userId`, else the repository's own credential, else the workspace's GitHub token. */
export async function remoteOf(
  services: Services,
  { workspaceId, source, sealedCredential }: Pick<Repo, 'workspaceId' | 'source' | 'sealedCredential'>,
  userId?: string,
): Promise<Remote> {
  const tokens = await tokensForSource(services, workspaceId, source, userId);
  if (sealedCredential && !tokens.own) return { source, credential: JSON.parse(services.vault.open(sealedCredential)) };
  const password = tokens.own ?? tokens.shared;
  return { source, credential: password ? { username: anyUser, password } : undefined };
}

/** The repository's mirror, with its branches as they are now. */
export async function fetchedMirror(services: Services, repo: Repo, pull?: number): Promise<Mirror> {
  const mirror = mirrorOf(services, repo.id);
  await mirror.fetch(await remoteOf(services, repo), pull);
  return mirror;
}

export async function findRepo(db: Queryable, repoId: string): Promise<Repo | undefined> {
  return (
    await db
      .select()
      .from(repos)
      .where(and(eq(repos.id, repoId), isNull(repos.removedAt)))
  )[0];
}

export async function loadRepo(db: Queryable, repoId: string): Promise<Repo> {
  const repo = await findRepo(db, repoId);
  if (!repo) throw notFound('repository');
  return repo;
}

export async function findRepoBySource(ctx: Context, source: string): Promise<Repo | undefined> {
  const [repo] = await ctx.db
    .select()
    .from(repos)
    .where(and(present(ctx), eq(repos.source, parseSource(source).source)));
  return repo;
}

export async function listRepos(ctx: Context, paging: Paging): Promise<Page<RepoView>> {
  const { items, nextCursor } = await page(ctx.db.select().from(repos), { by: repos.id, where: present(ctx) }, paging);
  return { items: items.map(view), nextCursor };
}

export async function getRepo(ctx: Context, { repoId }: z.output<typeof repoInput>): Promise<RepoView> {
  return view(await loadRepo(ctx.db, repoId));
}

export async function listBranches(
  ctx: Context,
  { repoId }: z.output<typeof repoInput>,
): Promise<{ branches: string[] }> {
  permit(ctx, 'editSpace');
  const mirror = await fetchedMirror(ctx, await loadRepo(ctx.db, repoId));
  return { branches: await mirror.branches() };
}

/** Returns once the repository is usable. Adding one that is already there gives that one. */
export async function addRepo(ctx: Context, input: z.output<typeof addRepoInput>): Promise<RepoView> {
  permit(ctx, 'manageSettings');
  await refuseInTour(ctx.db, ctx, 'add your repository');
  return mirrorRepo(ctx, input);
}

export async function mirrorRepo(ctx: Context, input: z.output<typeof addRepoInput>): Promise<RepoView> {
  const existing = await findRepoBySource(ctx, input.source);
  if (existing) {
    if (input.github && input.github !== existing.github)
      await updateRepo(ctx, { repoId: existing.id, github: input.github });
    return getRepo(ctx, { repoId: existing.id });
  }

  const parsed = parseSource(input.source);
  const sealedCredential = sealCredential(ctx, input.credential ?? parsed.credential ?? null);
  const remote = await remoteOf(ctx, { workspaceId: ctx.workspaceId, source: parsed.source, sealedCredential });
  await refuseDataFolder(ctx, remote.source);
  const repoId = newId();
  const { defaultBranch, notices } = await createMirror(mirrorDir(ctx, repoId), remote);
  try {
    await ctx.db.transaction(async (tx) => {
      await tx.insert(repos).values({
        id: repoId,
        workspaceId: ctx.workspaceId,
        name: repositoryName(remote.source),
        source: remote.source,
        sealedCredential,
        github: input.github,
        defaultBranch,
        notices,
      });
      await auditAndAnnounce(tx, ctx, 'repo.add', repoId, { source: remote.source });
    });
  } catch (error) {
    await rm(mirrorDir(ctx, repoId), { recursive: true, force: true });
    if (violates(error, 'repos_one_per_source')) return mirrorRepo(ctx, input);
    throw error;
  }
  return getRepo(ctx, { repoId });
}

export async function updateRepo(ctx: Context, input: z.output<typeof updateRepoInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  const { repoId, credential: given, ...changes } = input;
  const repo = await loadRepo(ctx.db, repoId);
  const sealedCredential = given === undefined ? repo.sealedCredential : sealCredential(ctx, given);
  // A credential that does not work is refused now, not at the next push.
  if (given) await fetchedMirror(ctx, { ...repo, sealedCredential });
  await ctx.db.transaction(async (tx) => {
    await tx
      .update(repos)
      .set({ ...changes, sealedCredential })
      .where(eq(repos.id, repoId));
    await auditAndAnnounce(tx, ctx, 'repo.update', repoId, {
      changed: fieldsChanged({ ...repo, reviewSettings: reviewSettingsOf(repo) }, { ...changes, sealedCredential }),
    });
  });
}

/** Its secrets are deleted. Its mirror stays, so that archived spaces can still show their changes. */
export async function removeRepo(ctx: Context, { repoId }: z.output<typeof repoInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  await refuseInTour(ctx.db, ctx, 'manage repositories');
  await ctx.db.transaction(async (tx) => {
    const [user] = await tx
      .select({ name: spaces.name })
      .from(worktrees)
      .innerJoin(spaces, eq(spaces.id, worktrees.spaceId))
      .where(and(eq(worktrees.repoId, repoId), isNull(spaces.archivedAt)))
      .limit(1);
    if (user)
      throw new Refusal('BAD_REQUEST', `The space “${user.name}” uses this repository. Archive its spaces first.`);
    await tx.update(repos).set({ removedAt: new Date(), sealedCredential: null }).where(eq(repos.id, repoId));
    await tx.delete(repoSecrets).where(eq(repoSecrets.repoId, repoId));
    await auditAndAnnounce(tx, ctx, 'repo.remove', repoId);
  });
}

/** It holds the mirrors and checkouts of every workspace. */
async function refuseDataFolder({ config }: Services, source: string): Promise<void> {
  if (!isAbsolute(source)) return;
  const real = (path: string): Promise<string> => realpath(path).catch(() => path);
  const path = await real(source);
  const closed = await Promise.all([join(config.home, 'mirrors'), config.checkoutsDir].map(real));
  if (closed.some((folder) => path.startsWith(folder + sep))) {
    throw new Refusal('BAD_REQUEST', "That folder is inside Detent's own data. Add the original repository instead.");
  }
}

function sealCredential({ vault }: Services, given: Remote['credential'] | null): string | null {
  return given ? vault.seal(JSON.stringify(given)) : null;
}

function present(ctx: Context): SQL | undefined {
  return and(eq(repos.workspaceId, ctx.workspaceId), isNull(repos.removedAt));
}

function view({ sealedCredential, ...repo }: Repo): RepoView {
  return { ...repo, hasCredential: sealedCredential !== null, reviewSettings: reviewSettingsOf(repo) };
}
