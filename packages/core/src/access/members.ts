import { accounts, apiTokens, githubTokens, members, sessions, type Transaction, users } from '@detent/db';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { found, Refusal } from '../platform/errors.ts';
import { id, type Page, type Paging } from '../platform/inputs.ts';
import { page } from '../platform/paging.ts';
import { type Context, permit } from './actor.ts';
import { auditAndAnnounce } from './audit.ts';
import { type Role, roles } from './permissions.ts';
import { endTour } from './tours.ts';

export const memberInput = z.object({ memberId: id });
export const setRoleInput = memberInput.extend({ role: z.enum(roles) });

export interface Member {
  readonly id: string;
  readonly userId: string;
  readonly name: string;
  readonly email: string;
  readonly role: Role;
}

export function listMembers(ctx: Context, paging: Paging): Promise<Page<Member>> {
  const query = ctx.db
    .select({ id: members.id, userId: users.id, name: users.name, email: users.email, role: members.role })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId));
  return page(query, { by: members.id, where: eq(members.workspaceId, ctx.workspaceId) }, paging);
}

export async function setRole(ctx: Context, { memberId, role }: z.output<typeof setRoleInput>): Promise<void> {
  permit(ctx, 'manageMembers');
  await ctx.db.transaction(async (tx) => {
    if (role !== 'admin') await requireAnotherAdmin(tx, ctx.workspaceId, memberId);
    const { userId } = found(
      await tx.update(members).set({ role }).where(eq(members.id, memberId)).returning(),
      'member',
    );
    if (role !== 'admin') await endTour(tx, ctx.workspaceId, userId);
    await auditAndAnnounce(tx, ctx, 'member.setRole', userId, { role });
  });
}

/** Ends their sign-ins and tokens at once. Someone who is left with no workspace loses their password too. */
export async function removeMember(ctx: Context, { memberId }: z.output<typeof memberInput>): Promise<void> {
  permit(ctx, 'manageMembers');
  await ctx.db.transaction(async (tx) => {
    await requireAnotherAdmin(tx, ctx.workspaceId, memberId);
    const { userId } = found(await tx.delete(members).where(eq(members.id, memberId)).returning(), 'member');
    await tx.delete(sessions).where(eq(sessions.userId, userId));
    await tx.delete(apiTokens).where(and(eq(apiTokens.userId, userId), eq(apiTokens.workspaceId, ctx.workspaceId)));
    await tx
      .delete(githubTokens)
      .where(and(eq(githubTokens.userId, userId), eq(githubTokens.workspaceId, ctx.workspaceId)));
    await endTour(tx, ctx.workspaceId, userId);
    const otherWorkspaces = await tx.$count(members, eq(members.userId, userId));
    if (otherWorkspaces === 0) await tx.delete(accounts).where(eq(accounts.userId, userId));
    await auditAndAnnounce(tx, ctx, 'member.remove', userId);
  });
}

/** Locks the admins, so that two of them cannot remove each other at once. */
async function requireAnotherAdmin(tx: Transaction, workspaceId: string, memberId: string): Promise<void> {
  const admins = await tx
    .select({ id: members.id })
    .from(members)
    .where(and(eq(members.workspaceId, workspaceId), eq(members.role, 'admin')))
    .orderBy(members.id)
    .for('update');
  if (admins.every((admin) => admin.id === memberId)) {
    throw new Refusal('BAD_REQUEST', 'A workspace needs an admin. Make someone else an admin first.');
  }
}
