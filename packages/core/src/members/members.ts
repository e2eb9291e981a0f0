import { accounts, members, sessions, type Transaction, users } from '@detent/db';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { getUser } from '../access/accounts.ts';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { type Role, roles } from '../access/permissions.ts';
import { endTour } from '../access/tours.ts';
import { found, Refusal } from '../platform/errors.ts';
import { id, type Page, type Paging } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { revokeAuthority } from './revoke.ts';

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

/** What they have under way stops, if the new role could not have started it. */
export async function setRole(ctx: Context, { memberId, role }: z.output<typeof setRoleInput>): Promise<void> {
  permit(ctx, 'manageMembers');
  await ctx.db.transaction(async (tx) => {
    if (role !== 'admin') await requireAnotherAdmin(tx, ctx.workspaceId, memberId);
    const { userId } = found(
      await tx.update(members).set({ role }).where(eq(members.id, memberId)).returning(),
      'member',
    );
    if (role !== 'admin') await endTour(tx, ctx.workspaceId, userId);
    const user = await getUser(tx, userId);
    await revokeAuthority(tx, {
      workspaceId: ctx.workspaceId,
      user,
      keeps: role,
      because: `${user.name}'s role was lowered`,
    });
    await auditAndAnnounce(tx, ctx, 'member.setRole', userId, { role });
  });
}

/** Ends all that acts in their name here. Someone who is left with no workspace loses their sign-ins and password too. */
export async function removeMember(ctx: Context, { memberId }: z.output<typeof memberInput>): Promise<void> {
  permit(ctx, 'manageMembers');
  await ctx.db.transaction(async (tx) => {
    await requireAnotherAdmin(tx, ctx.workspaceId, memberId);
    const { userId } = found(await tx.delete(members).where(eq(members.id, memberId)).returning(), 'member');
    const user = await getUser(tx, userId);
    const because = `${user.name} was removed from the workspace`;
    await revokeAuthority(tx, { workspaceId: ctx.workspaceId, user, keeps: null, because });
    await endTour(tx, ctx.workspaceId, userId);
    if ((await tx.$count(members, eq(members.userId, userId))) === 0) {
      await tx.delete(sessions).where(eq(sessions.userId, userId));
      await tx.delete(accounts).where(eq(accounts.userId, userId));
    }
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
