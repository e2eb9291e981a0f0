import { accounts, members, sessions, type Transaction } from '@detent/db';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { Refusal } from '../platform/errors.ts';
import { Rate } from '../platform/rates.ts';
import type { Services } from '../platform/services.ts';
import { type Account, findAccount, password, passwordLength } from './accounts.ts';
import type { Actor, Caller } from './actor.ts';
import { auditAndAnnounce } from './audit.ts';

export const changePasswordInput = z.object({
  currentPassword: z.string().min(1, 'Enter your current password.').max(passwordLength.max),
  newPassword: password,
});

const guesses = new Rate('wrong passwords for this account', 20, 5 * 60);

/** Whatever asks for a password could be used to guess it, so it is limited as signing in is. */
export async function isPasswordOf({ user, passwordHash: hash }: Account, given: string): Promise<boolean> {
  await guesses.spend(user.id);
  const isRight = hash !== null && (await verifyPassword({ hash, password: given }));
  if (isRight) await guesses.forget(user.id);
  return isRight;
}

export async function changePassword(
  services: Services,
  caller: Caller,
  { currentPassword, newPassword }: z.output<typeof changePasswordInput>,
): Promise<void> {
  if (caller.kind === 'token') {
    throw new Refusal('FORBIDDEN', 'An API token cannot change a password. Sign in with a browser.');
  }
  const account = await findAccount(services.db, caller.user.email);
  if (!account || !(await isPasswordOf(account, currentPassword))) {
    throw new Refusal('BAD_REQUEST', 'The current password is wrong, so nothing was changed.');
  }
  const replacement = { userId: account.user.id, hash: await hashPassword(newPassword) };
  await services.db.transaction((tx) => replacePassword(tx, caller, 'member.changePassword', replacement));
}

/** Ends all the person's sign-ins. The news in each of their workspaces, whose ids it gives, then ends their live streams. */
export async function replacePassword(
  tx: Transaction,
  actor: Actor,
  action: 'member.changePassword' | 'member.resetPassword',
  { userId, hash }: { userId: string; hash: string },
): Promise<string[]> {
  await tx.update(accounts).set({ password: hash, updatedAt: sql`now()` }).where(eq(accounts.userId, userId));
  await tx.delete(sessions).where(eq(sessions.userId, userId));
  const memberships = await tx.select().from(members).where(eq(members.userId, userId));
  for (const { workspaceId } of memberships) await auditAndAnnounce(tx, { actor, workspaceId }, action, userId);
  return memberships.map(({ workspaceId }) => workspaceId);
}
