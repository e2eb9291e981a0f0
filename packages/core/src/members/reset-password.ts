import { hashPassword } from 'better-auth/crypto';
import { findAccount, password } from '../access/accounts.ts';
import { replacePassword } from '../access/passwords.ts';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { revokeAuthority } from './revoke.ts';

/**
 * For whoever can reach the database, so it has no route. The old password may have been stolen, so all that acts in
 * the person's name ends, in every workspace. `choose` is called only if the account exists.
 */
export async function resetPassword({ db }: Services, email: string, choose: () => Promise<string>): Promise<void> {
  const account = await findAccount(db, email.trim().toLowerCase());
  if (!account) throw new Refusal('NOT_FOUND', `Nobody signs in as ${email}. Check the spelling, or invite them.`);
  const chosen = password.safeParse(await choose());
  if (!chosen.success)
    throw new Refusal('BAD_REQUEST', `The password was not changed. ${chosen.error.issues[0]?.message}`);

  const { user } = account;
  const replacement = { userId: user.id, hash: await hashPassword(chosen.data) };
  await db.transaction(async (tx) => {
    for (const workspaceId of await replacePassword(tx, { kind: 'system' }, 'member.resetPassword', replacement)) {
      await revokeAuthority(tx, { workspaceId, user, keeps: null, because: `${user.name}'s password was reset` });
    }
  });
}
