import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Checkout } from '@detent/git';
import { type ExecutionPolicy, isGiven, type SecretFacts } from '@detent/modes';
import { writeInPlace } from '../files/disk.ts';
import { locate } from '../files/paths.ts';

export interface Secret extends SecretFacts {
  readonly kind: 'variable' | 'file';
  readonly name: string;
  readonly value: string;
}

/** One that can no longer be read has a `problem` in place of its value. Its path is still kept out of the repository. */
export type StoredSecret = Secret | (Omit<Secret, 'value'> & { readonly problem: string });

export const isReadable = (secret: StoredSecret): secret is Secret => 'value' in secret;
const isFile = ({ kind }: StoredSecret): boolean => kind === 'file';

export function secretFileNames(secrets: readonly StoredSecret[]): string[] {
  return secrets.filter(isFile).map(({ name }) => name);
}

/** Names the secrets that a command should have had, but that can no longer be read. */
export function notesOnLost(given: readonly StoredSecret[]): string[] {
  return given.flatMap((lost) => ('problem' in lost ? [`It ran without ${lost.name}. ${lost.problem}`] : []));
}

/** Says that the policy kept secrets from a command, so that its failure is understood. Only admins may see their names. */
export function notesOnWithheld(secrets: readonly StoredSecret[], policy: ExecutionPolicy): string[] {
  const { value, reason } = policy.secrets;
  if (value === 'none') return [`It ran without the repository’s secrets. ${reason}`];
  const { length } = secrets.filter((secret) => !isGiven(value, secret));
  return length > 0 ? [`It ran without ${length} of the repository’s secrets. ${reason}`] : [];
}

/** Gives a command its variables. Its secret files are on disk only while it runs. */
export async function withSecrets<Result>(
  given: readonly StoredSecret[],
  checkout: Checkout,
  command: (variables: Record<string, string>) => Promise<Result>,
): Promise<Result> {
  const readable = given.filter(isReadable);
  const variables = readable.filter(({ kind }) => kind === 'variable');
  try {
    for (const { name, value } of readable.filter(isFile))
      await checkout.withAccess(async () => writeInPlace(await locate(checkout.root, name), value));
    return await command(Object.fromEntries(variables.map(({ name, value }) => [name, value])));
  } finally {
    await removeSecretFiles(given, checkout);
  }
}

export async function removeSecretFiles(secrets: readonly StoredSecret[], checkout: Checkout): Promise<void> {
  for (const name of secretFileNames(secrets)) {
    const at = name.lastIndexOf('/') + 1;
    // A command may have put a link in the file's place, or in its folder's.
    const folder = await locate(checkout.root, name.slice(0, at)).catch(() => undefined);
    if (folder)
      await checkout.withAccess(() => rm(join(folder.file, name.slice(at)), { force: true, recursive: true }));
  }
}
