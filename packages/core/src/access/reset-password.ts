import { accounts, members, sessions } from '@detent/db';
import { hashPassword } from 'better-auth/crypto';
import { eq, sql } from 'drizzle-orm';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { findAccount, password } from './accounts.ts';
import { auditAndAnnounce } from './audit.ts';

/** For whoever can reach the database, so it has no route. `choose` is called only if the account exists. */
export async function resetPassword({ db }: Services, email: string, choose: () => Promise<string>): Promise<void> {
  const account = await findAccount(db, email.trim().toLowerCase());
  if (!account) throw new Refusal('NOT_FOUND', `Nobody signs in as ${email}. Check the spelling, or invite them.`);
  const chosen = password.safeParse(await choose());
  if (!chosen.success)
    throw new Refusal('BAD_REQUEST', `The password was not changed. ${chosen.error.issues[0]?.message}`);

  const userId = account.user.id;
  const hash = await hashPassword(chosen.data);
  await db.transaction(async (tx) => {
    await tx.update(accounts).set({ password: hash, updatedAt: sql`now()` }).where(eq(accounts.userId, userId));
    await tx.delete(sessions).where(eq(sessions.userId, userId));
    for (const { workspaceId } of await tx.select().from(members).where(eq(members.userId, userId))) {
      await auditAndAnnounce(tx, { actor: { kind: 'system' }, workspaceId }, 'member.resetPassword', userId);
    }
  });
}
