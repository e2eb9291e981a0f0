import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Secret } from './secrets.ts';

/** Encrypts under the server's secret. */
export interface Vault {
  seal(text: string): string;
  /** Undefined if it was not sealed under that secret. */
  tryOpen(sealed: string): string | undefined;
}

/**
 * Adds the secrets that an environment had before they were changed or removed, because a copy may still lie in /tmp or
 * in an ignored file. The list lies encrypted in the environment's folder, so it lasts exactly as long as such a copy can.
 */
export async function withFormerSecrets(current: readonly Secret[], folder: string, vault: Vault): Promise<Secret[]> {
  const file = join(folder, 'masked');
  const sealed = await readFile(file, 'utf8').catch(() => undefined);
  const former: Secret[] = JSON.parse((sealed && vault.tryOpen(sealed)) ?? '[]');
  const added = current.filter((secret) => !former.some((each) => isSame(each, secret)));
  if (added.length === 0) return former;

  const all = [...former, ...added.map(({ kind, name, value }) => ({ kind, name, value }))];
  // Another turn may be reading it.
  const draft = `${file}-${randomUUID()}`;
  await mkdir(folder, { recursive: true });
  await writeFile(draft, vault.seal(JSON.stringify(all)), { mode: 0o600 });
  await rename(draft, file);
  return all;
}

function isSame(one: Secret, other: Secret): boolean {
  return one.kind === other.kind && one.name === other.name && one.value === other.value;
}
