import { posix } from 'node:path';
import { repoSecrets, repos } from '@detent/db';
import type { SecretFacts } from '@detent/modes';
import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { found, Refusal } from '../platform/errors.ts';
import { filled, id, type Page, paging } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { enterAgain, keyNames } from '../platform/secrets/key-names.ts';
import type { Services } from '../platform/services.ts';
import { loadRepo, mirrorOf, repoInput } from './repos.ts';

/** Without it, a new secret is not for reviews, and a replaced one stays as it was. */
const forReviews = z.boolean().optional();

const variable = repoInput.extend({
  version,
  forReviews,
  kind: z.literal('variable'),
  name: filled(200).regex(/^[A-Za-z_]\w*$/, 'Use letters, digits and _, as in DATABASE_URL.'),
  value: filled(64_000),
});
const file = repoInput.extend({
  version,
  forReviews,
  kind: z.literal('file'),
  name: filled(500)
    .overwrite((path) => posix.normalize(path.replaceAll('\\', '/')))
    .refine(
      (path) => path.split('/').every((part) => !['', '.', '..', '.git'].includes(part.toLowerCase())),
      'Use the path of a file inside the repository, such as .env or config/local.json.',
    ),
  value: z.string().min(1, 'This cannot be empty.').max(256_000),
});

export const setSecretInput = z.discriminatedUnion('kind', [variable, file]);
export const listSecretsInput = repoInput.extend(paging);
export const secretInput = z.object({ secretId: id });
export const updateSecretInput = secretInput.extend({ forReviews: z.boolean() });

export interface Secret extends SecretFacts {
  readonly kind: 'variable' | 'file';
  readonly name: string;
  readonly value: string;
}

/** One that was stored under another DETENT_SECRET. */
export interface LostSecret extends Omit<Secret, 'value'> {
  readonly problem: string;
}

/** Names only: a value never goes back to a browser. */
export function listSecrets(
  ctx: Context,
  input: z.output<typeof listSecretsInput>,
): Promise<Page<Omit<Secret, 'value'> & { id: string; version: number }>> {
  permit(ctx, 'manageSettings');
  const { id, kind, name, forReviews, version } = repoSecrets;
  const query = ctx.db.select({ id, kind, name, forReviews, version }).from(repoSecrets);
  return page(query, { by: repoSecrets.id, where: eq(repoSecrets.repoId, input.repoId) }, input);
}

export async function setSecret(ctx: Context, input: z.output<typeof setSecretInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  const { value, version: seen, ...secret } = input;
  if (secret.kind === 'file') await refuseTrackedFile(ctx, secret.repoId, secret.name);
  const sealedValue = ctx.vault.seal(value);
  await ctx.db.transaction(async (tx) => {
    const saved = await tx
      .insert(repoSecrets)
      .values({ ...secret, workspaceId: ctx.workspaceId, sealedValue })
      .onConflictDoUpdate({
        target: [repoSecrets.repoId, repoSecrets.kind, repoSecrets.name],
        set: { sealedValue, forReviews: secret.forReviews, ...nextVersion(repoSecrets) },
        setWhere: hasVersion(repoSecrets, seen),
      })
      .returning();
    if (seen === 0 && saved.length === 0) {
      throw new Refusal(
        'CONFLICT',
        `There is already a secret named ${secret.name}. Replace it from its row, or choose another name.`,
      );
    }
    const { name, forReviews } = unlessStale(saved, secret.name);
    await auditAndAnnounce(tx, ctx, 'repo.setSecret', secret.repoId, { name, forReviews });
  });
}

export async function updateSecret(
  ctx: Context,
  { secretId, forReviews }: z.output<typeof updateSecretInput>,
): Promise<void> {
  permit(ctx, 'manageSettings');
  await ctx.db.transaction(async (tx) => {
    const [changed] = await tx
      .update(repoSecrets)
      .set({ forReviews, ...nextVersion(repoSecrets) })
      .where(and(eq(repoSecrets.id, secretId), ne(repoSecrets.forReviews, forReviews)))
      .returning();
    if (changed) await auditAndAnnounce(tx, ctx, 'repo.markSecret', changed.repoId, { name: changed.name, forReviews });
  });
}

export async function removeSecret(ctx: Context, { secretId }: z.output<typeof secretInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  await ctx.db.transaction(async (tx) => {
    const removed = found(await tx.delete(repoSecrets).where(eq(repoSecrets.id, secretId)).returning(), 'secret');
    await auditAndAnnounce(tx, ctx, 'repo.removeSecret', removed.repoId, { name: removed.name });
  });
}

export async function openSecrets({ db, vault }: Services, repoId: string): Promise<(Secret | LostSecret)[]> {
  const stored = await db
    .select({ secret: repoSecrets, repo: { id: repos.id, name: repos.name } })
    .from(repoSecrets)
    .innerJoin(repos, eq(repos.id, repoSecrets.repoId))
    .where(eq(repoSecrets.repoId, repoId));
  return stored.map(({ secret: { kind, name, forReviews, sealedValue }, repo }) => {
    const value = vault.tryOpen(sealedValue);
    return value === undefined
      ? { kind, name, forReviews, problem: enterAgain(keyNames.repoSecret(repo, name)) }
      : { kind, name, forReviews, value };
  });
}

async function refuseTrackedFile(ctx: Context, repoId: string, path: string): Promise<void> {
  const mirror = mirrorOf(ctx, repoId);
  const { head } = await mirror.branchState((await loadRepo(ctx.db, repoId)).defaultBranch);
  if (await mirror.readFile(head, path, 1)) {
    throw new Refusal(
      'BAD_REQUEST',
      `${path} is tracked in the repository, so it cannot hold a secret. Choose another path.`,
    );
  }
}
