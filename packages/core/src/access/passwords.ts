import { accounts, members, sessions } from '@detent/db';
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
  await replacePassword(services, caller, 'member.changePassword', account, newPassword);
}

/** For whoever can reach the database, so it has no route. `choose` is called only if the account exists. */
export async function resetPassword(services: Services, email: string, choose: () => Promise<string>): Promise<void> {
  const account = await findAccount(services.db, email.trim().toLowerCase());
  if (!account) throw new Refusal('NOT_FOUND', `Nobody signs in as ${email}. Check the spelling, or invite them.`);
  const chosen = password.safeParse(await choose());
  if (!chosen.success)
    throw new Refusal('BAD_REQUEST', `The password was not changed. ${chosen.error.issues[0]?.message}`);
  await replacePassword(services, { kind: 'system' }, 'member.resetPassword', account, chosen.data);
}

/** Ends all the person's sign-ins. The news in each of their workspaces then ends their live streams. */
async function replacePassword(
  { db }: Services,
  actor: Actor,
  action: 'member.changePassword' | 'member.resetPassword',
  { user: { id: userId } }: Account,
  chosen: string,
): Promise<void> {
  const hash = await hashPassword(chosen);
  await db.transaction(async (tx) => {
    await tx.update(accounts).set({ password: hash, updatedAt: sql`now()` }).where(eq(accounts.userId, userId));
    await tx.delete(sessions).where(eq(sessions.userId, userId));
    for (const { workspaceId } of await tx.select().from(members).where(eq(members.userId, userId))) {
      await auditAndAnnounce(tx, { actor, workspaceId }, action, userId);
    }
  });
}
