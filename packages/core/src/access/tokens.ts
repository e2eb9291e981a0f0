import { apiTokens, only, users } from '@detent/db';
import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { found } from '../platform/errors.ts';
import { id, name, type Page, type Paging, workspaceInput } from '../platform/inputs.ts';
import { page } from '../platform/paging.ts';
import type { Services } from '../platform/services.ts';
import { hashToken, newToken } from '../platform/vault.ts';
import { userColumns } from './accounts.ts';
import { type Caller, type Context, permit } from './actor.ts';
import { audit } from './audit.ts';

export const createTokenInput = workspaceInput.extend({ name });
export const tokenInput = z.object({ tokenId: id });

export async function createToken(
  ctx: Context,
  input: z.output<typeof createTokenInput>,
): Promise<{ id: string; token: string }> {
  permit(ctx, 'manageOwnTokens');
  const { token, tokenHash } = newToken('dtk');
  return ctx.db.transaction(async (tx) => {
    const created = only(
      await tx
        .insert(apiTokens)
        .values({ workspaceId: ctx.workspaceId, userId: ctx.actor.user.id, name: input.name, tokenHash })
        .returning(),
    );
    await audit(tx, ctx, 'token.create', created.id, { name: input.name });
    return { id: created.id, token };
  });
}

export function listTokens(ctx: Context, paging: Paging): Promise<Page<{ id: string; name: string; createdAt: Date }>> {
  permit(ctx, 'manageOwnTokens');
  const query = ctx.db
    .select({ id: apiTokens.id, name: apiTokens.name, createdAt: apiTokens.createdAt })
    .from(apiTokens);
  return page(query, { by: apiTokens.id, where: ownedBy(ctx) }, paging);
}

export async function revokeToken(ctx: Context, { tokenId }: z.output<typeof tokenInput>): Promise<void> {
  permit(ctx, 'manageOwnTokens');
  await ctx.db.transaction(async (tx) => {
    const revoked = await tx
      .delete(apiTokens)
      .where(and(eq(apiTokens.id, tokenId), ownedBy(ctx)))
      .returning();
    await audit(tx, ctx, 'token.revoke', tokenId, { name: found(revoked, 'token').name });
  });
}

export async function callerByToken({ db }: Services, token: string): Promise<Caller | null> {
  const [owner] = await db
    .select({ user: userColumns, workspaceId: apiTokens.workspaceId })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(eq(apiTokens.tokenHash, hashToken(token)));
  return owner ? { kind: 'token', ...owner } : null;
}

function ownedBy(ctx: Context): SQL | undefined {
  return and(eq(apiTokens.workspaceId, ctx.workspaceId), eq(apiTokens.userId, ctx.actor.user.id));
}
