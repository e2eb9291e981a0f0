import { apiTokens, only, prepared, type Slots, users } from '@detent/db';
import { and, type Column, eq, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { found, Refusal } from '../platform/errors.ts';
import { id, moment, name, type Page, type Paging, workspaceInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { hashToken, newToken } from '../platform/secrets/vault.ts';
import type { Services } from '../platform/services.ts';
import { userColumns } from './accounts.ts';
import { type Caller, type Context, permit } from './actor.ts';
import { auditAndAnnounce } from './audit.ts';
import { whyNot } from './permissions.ts';

export const createTokenInput = workspaceInput.extend({
  name,
  /** Without one, it works until it is revoked. */
  expiresAt: moment.refine((at) => at > new Date(), 'Choose a time in the future.').nullish(),
});
export const tokenInput = z.object({ tokenId: id });

export interface TokenView extends Pick<typeof apiTokens.$inferSelect, 'id' | 'name' | 'createdAt' | 'expiresAt'> {
  /** To the minute. */
  readonly lastUsedAt: Date | null;
  readonly expired: boolean;
  readonly owner: { readonly id: string; readonly name: string };
}

const expired = sql<boolean>`coalesce(${apiTokens.expiresAt} <= now(), false)`;
const useIsNews = sql<boolean>`coalesce(${apiTokens.lastUsedAt} < now() - interval '1 minute', true)`;

export async function createToken(
  ctx: Context,
  { name: tokenName, expiresAt }: z.output<typeof createTokenInput>,
): Promise<{ id: string; token: string }> {
  permit(ctx, 'manageOwnTokens');
  const { token, tokenHash } = newToken('dtk');
  const details = { name: tokenName, expiresAt };
  return ctx.db.transaction(async (tx) => {
    const created = only(
      await tx
        .insert(apiTokens)
        .values({ workspaceId: ctx.workspaceId, userId: ctx.actor.user.id, tokenHash, ...details })
        .returning(),
    );
    await auditAndAnnounce(tx, ctx, 'token.create', created.id, details);
    return { id: created.id, token };
  });
}

export function listTokens(ctx: Context, paging: Paging): Promise<Page<TokenView>> {
  permit(ctx, 'manageOwnTokens');
  return tokensThatAre(ctx, ownedBy(ctx), paging);
}

export function listEveryonesTokens(ctx: Context, paging: Paging): Promise<Page<TokenView>> {
  permit(ctx, 'manageAllTokens');
  return tokensThatAre(ctx, undefined, paging);
}

/** Unlike a revoked token it stays listed, and whoever uses it is told why it no longer works. */
export async function expireToken(ctx: Context, { tokenId }: z.output<typeof tokenInput>): Promise<void> {
  permit(ctx, 'manageOwnTokens');
  await ctx.db.transaction(async (tx) => {
    const ended = await tx
      .update(apiTokens)
      .set({ expiresAt: sql`least(${apiTokens.expiresAt}, date_trunc('second', now()))` })
      .where(managedBy(ctx, tokenId))
      .returning();
    await auditAndAnnounce(tx, ctx, 'token.expire', tokenId, describe(found(ended, 'token')));
  });
}

export async function revokeToken(ctx: Context, { tokenId }: z.output<typeof tokenInput>): Promise<void> {
  permit(ctx, 'manageOwnTokens');
  await ctx.db.transaction(async (tx) => {
    const revoked = await tx.delete(apiTokens).where(managedBy(ctx, tokenId)).returning();
    await auditAndAnnounce(tx, ctx, 'token.revoke', tokenId, describe(found(revoked, 'token')));
  });
}

/** Undefined where the request offers none. */
export function bearerOf(headers: Headers): string | undefined {
  return headers.get('authorization')?.match(/^bearer\s+(.*)$/i)?.[1];
}

/** Null for a token that is unknown or revoked. One that has expired is refused. */
export function callerByToken(services: Services, token: string): Promise<(Caller & { kind: 'token' }) | null> {
  return callerWhere(services, 'tokenHash', hashToken(token));
}

/** For a stream, which outlasts the check at its start. */
export async function requireValidToken(services: Services, tokenId: string): Promise<void> {
  if (!(await callerWhere(services, 'id', tokenId)))
    throw new Refusal('UNAUTHORIZED', 'This API token was revoked. Create a new one in Settings, under API tokens.');
}

const tokenWhere = (column: Column) =>
  prepared((db, { value }: Slots<'value'>) =>
    db
      .select({ token: apiTokens, user: userColumns, expired, useIsNews })
      .from(apiTokens)
      .innerJoin(users, eq(users.id, apiTokens.userId))
      .where(eq(column, value)),
  );
const tokenBy = { id: tokenWhere(apiTokens.id), tokenHash: tokenWhere(apiTokens.tokenHash) };

async function callerWhere(
  { db }: Services,
  field: keyof typeof tokenBy,
  value: string,
): Promise<(Caller & { kind: 'token' }) | null> {
  const [row] = await tokenBy[field](db, { value });
  if (!row) return null;
  const { id: tokenId, workspaceId, expiresAt } = row.token;
  if (row.expired) {
    const message = `This API token expired at ${expiresAt?.toISOString()}. Create a new one in Settings, under API tokens.`;
    throw new Refusal('UNAUTHORIZED', message);
  }
  if (row.useIsNews)
    await db
      .update(apiTokens)
      .set({ lastUsedAt: sql`now()` })
      .where(and(eq(apiTokens.id, tokenId), useIsNews));
  return { kind: 'token', user: row.user, workspaceId, tokenId, expiresAt };
}

function tokensThatAre(ctx: Context, filter: SQL | undefined, paging: Paging): Promise<Page<TokenView>> {
  const { id: by, name: tokenName, createdAt, expiresAt, lastUsedAt } = apiTokens;
  const owner = { id: users.id, name: users.name };
  const query = ctx.db
    .select({ id: by, name: tokenName, createdAt, expiresAt, lastUsedAt, expired, owner })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId));
  return page(query, { by, where: and(eq(apiTokens.workspaceId, ctx.workspaceId), filter) }, paging);
}

function ownedBy(ctx: Context): SQL {
  return eq(apiTokens.userId, ctx.actor.user.id);
}

function managedBy(ctx: Context, tokenId: string): SQL | undefined {
  return and(eq(apiTokens.id, tokenId), whyNot(ctx, 'manageAllTokens') ? ownedBy(ctx) : undefined);
}

function describe(token: typeof apiTokens.$inferSelect): { name: string; ownerId: string } {
  return { name: token.name, ownerId: token.userId };
}
