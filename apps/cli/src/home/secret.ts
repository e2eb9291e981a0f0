import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasCode } from '../explain.ts';

export function givenSecret(): string | undefined {
  return process.env.DETENT_SECRET?.trim() || undefined;
}

/** `DETENT_SECRET`, or else the data folder's. */
export async function findSecret(home: string): Promise<string | undefined> {
  return givenSecret() ?? folderSecret(home);
}

export async function folderSecret(home: string): Promise<string | undefined> {
  const file = secretFile(home);
  return existsSync(file) ? (await readFile(file, 'utf8')).trim() : undefined;
}

export async function provideSecret(home: string): Promise<string> {
  return (await findSecret(home)) ?? storeSecret(home);
}

/** Gives the data folder this secret, unless it has one by now. Returns the folder's. */
export async function storeSecret(home: string, secret = randomBytes(32).toString('hex')): Promise<string> {
  // A link appears whole and never overwrites, so processes that start together agree on one secret.
  const draft = `${secretFile(home)}.${randomBytes(4).toString('hex')}`;
  await writeFile(draft, `${secret}\n`, { mode: 0o600, flush: true });
  try {
    await link(draft, secretFile(home));
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error;
  } finally {
    await rm(draft);
  }
  return (await readFile(secretFile(home), 'utf8')).trim();
}

export function secretFile(home: string): string {
  return join(home, 'secret');
}
