import { accounts, only, type Queryable, type Transaction, users } from '@detent/db';
import { hashPassword } from 'better-auth/crypto';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { User } from './actor.ts';

export const passwordLength = { min: 8, max: 128 };

export const email = z.string().trim().toLowerCase().max(254).pipe(z.email('Enter an email address.'));

export const password = z
  .string()
  .min(passwordLength.min, `Use at least ${passwordLength.min} characters.`)
  .max(passwordLength.max, `Use at most ${passwordLength.max} characters.`);

export const userColumns = { id: users.id, name: users.name, email: users.email };

export interface Account {
  readonly user: User;
  readonly passwordHash: string | null;
}

/** Writes the rows that better-auth signs in with, inside our transaction. Its own sign-up is off. */
export async function createAccount(
  tx: Transaction,
  person: { readonly name: string; readonly email: string; readonly password: string },
): Promise<User> {
  // Someone who was removed keeps their row, because their messages name it.
  const user = only(
    await tx
      .insert(users)
      .values({ name: person.name, email: person.email })
      .onConflictDoUpdate({ target: users.email, set: { name: person.name } })
      .returning(userColumns),
  );
  await tx.insert(accounts).values({
    userId: user.id,
    accountId: user.id,
    providerId: 'credential',
    password: await hashPassword(person.password),
  });
  return user;
}

export async function findAccount(db: Queryable, address: string): Promise<Account | undefined> {
  const [account] = await db
    .select({ user: userColumns, passwordHash: accounts.password })
    .from(users)
    .innerJoin(accounts, eq(accounts.userId, users.id))
    .where(eq(users.email, address));
  return account;
}

export async function getUser(db: Queryable, userId: string): Promise<User> {
  return only(await db.select(userColumns).from(users).where(eq(users.id, userId)));
}
