import { invitations, members, only, type Transaction, users, workspaces } from '@detent/db';
import { and, eq, gt, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { found, Refusal } from '../platform/errors.ts';
import { id, name, type Page, type Paging, workspaceInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { hashToken, newToken } from '../platform/secrets/vault.ts';
import type { Services } from '../platform/services.ts';
import { createAccount, email, findAccount, password } from './accounts.ts';
import { type Caller, type Context, permit, type User } from './actor.ts';
import { auditAndAnnounce } from './audit.ts';
import { isPasswordOf } from './passwords.ts';
import { permissions, type Role, roles } from './permissions.ts';
import { refuseInTour } from './tours.ts';

export const inviteInput = workspaceInput.extend({ email, role: z.enum(roles) });
export const invitationInput = z.object({ invitationId: id });
export const invitationTokenInput = z.object({ token: z.string().max(200) });
export const acceptInput = invitationTokenInput.extend({ name: name.optional(), password: password.optional() });

const inviterIsAdmin = and(
  eq(members.workspaceId, invitations.workspaceId),
  eq(members.userId, invitations.invitedBy),
  eq(members.role, permissions.manageMembers.role),
);

/** An invitation lends its maker's authority, so that is checked when the link is used. */
const isValid = and(
  gt(invitations.expiresAt, sql`now()`),
  sql`exists (select from ${members} where ${inviterIsAdmin})`,
);

export async function invite(
  ctx: Context,
  input: z.output<typeof inviteInput>,
): Promise<{ url: string; token: string }> {
  permit(ctx, 'manageMembers');
  await refuseInTour(ctx.db, ctx, 'invite people');
  const { token, tokenHash } = newToken('dti');
  await ctx.db.transaction(async (tx) => {
    const [member] = await tx
      .select({ id: members.id })
      .from(members)
      .innerJoin(users, eq(users.id, members.userId))
      .where(and(eq(members.workspaceId, ctx.workspaceId), eq(users.email, input.email)));
    if (member) throw new Refusal('BAD_REQUEST', `${input.email} is already a member. Change their role instead.`);

    // A new link replaces the old one, which may carry another role.
    await tx
      .delete(invitations)
      .where(and(eq(invitations.workspaceId, ctx.workspaceId), eq(invitations.email, input.email)));
    const expiresAt = sql`now() + interval '7 days'`;
    const created = only(
      await tx
        .insert(invitations)
        .values({ ...input, invitedBy: ctx.actor.user.id, tokenHash, expiresAt })
        .returning(),
    );
    await auditAndAnnounce(tx, ctx, 'member.invite', created.id, { email: input.email, role: input.role });
  });
  return { url: `${ctx.config.url}/invite/${token}`, token };
}

export function listInvitations(
  ctx: Context,
  paging: Paging,
): Promise<Page<{ id: string; email: string; role: Role; expiresAt: Date }>> {
  permit(ctx, 'manageMembers');
  const query = ctx.db
    .select({ id: invitations.id, email: invitations.email, role: invitations.role, expiresAt: invitations.expiresAt })
    .from(invitations);
  return page(query, { by: invitations.id, where: and(eq(invitations.workspaceId, ctx.workspaceId), isValid) }, paging);
}

export async function revokeInvitation(
  ctx: Context,
  { invitationId }: z.output<typeof invitationInput>,
): Promise<void> {
  permit(ctx, 'manageMembers');
  await ctx.db.transaction(async (tx) => {
    const revoked = found(
      await tx.delete(invitations).where(eq(invitations.id, invitationId)).returning(),
      'invitation',
    );
    await auditAndAnnounce(tx, ctx, 'member.revokeInvitation', invitationId, { email: revoked.email });
  });
}

export async function describeInvitation(
  { db }: Services,
  { token }: z.output<typeof invitationTokenInput>,
): Promise<{ email: string; role: Role; workspaceName: string; hasAccount: boolean }> {
  const [invitation] = await db
    .select({ email: invitations.email, role: invitations.role, workspaceName: workspaces.name })
    .from(invitations)
    .innerJoin(workspaces, eq(workspaces.id, invitations.workspaceId))
    .where(opens(token));
  if (!invitation) throw invalidLink();
  return { ...invitation, hasAccount: (await findAccount(db, invitation.email)) !== undefined };
}

export function acceptInvitation(
  { db }: Services,
  caller: Caller | null,
  input: z.output<typeof acceptInput>,
): Promise<{ workspaceId: string; email: string }> {
  return db.transaction(async (tx) => {
    const [invitation] = await tx.delete(invitations).where(opens(input.token)).returning();
    if (!invitation) throw invalidLink();
    const { workspaceId, role } = invitation;
    const user = await invitedUser(tx, invitation.email, caller, input);
    await tx.insert(members).values({ workspaceId, userId: user.id, role }).onConflictDoNothing();
    await auditAndAnnounce(tx, { actor: { kind: 'person', user }, workspaceId }, 'member.accept', user.id, { role });
    return { workspaceId, email: user.email };
  });
}

/** A link can make an account, but never takes over one that exists. */
async function invitedUser(
  tx: Transaction,
  address: string,
  caller: Caller | null,
  given: z.output<typeof acceptInput>,
): Promise<User> {
  const account = await findAccount(tx, address);
  if (!account) {
    if (!given.name || !given.password) throw new Refusal('BAD_REQUEST', 'Enter your name and choose a password.');
    return createAccount(tx, { email: address, name: given.name, password: given.password });
  }
  if (caller?.kind === 'person' && caller.user.id === account.user.id) return account.user;
  if (given.password && (await isPasswordOf(account, given.password))) return account.user;
  throw new Refusal('UNAUTHORIZED', `${address} already has an account. Enter its password to join.`);
}

function opens(token: string): SQL | undefined {
  return and(eq(invitations.tokenHash, hashToken(token)), isValid);
}

function invalidLink(): Refusal {
  return new Refusal(
    'NOT_FOUND',
    'This invitation has been used, has expired or was withdrawn. Ask an admin for a new link.',
  );
}
