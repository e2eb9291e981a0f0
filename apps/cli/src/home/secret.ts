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
  const file = secretFile(home);
  return givenSecret() ?? (existsSync(file) ? (await readFile(file, 'utf8')).trim() : undefined);
}

export async function provideSecret(home: string): Promise<string> {
  const found = await findSecret(home);
  if (found !== undefined) return found;
  // A link appears whole and never overwrites, so processes that start together agree on one secret.
  const draft = `${secretFile(home)}.${randomBytes(4).toString('hex')}`;
  await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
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
