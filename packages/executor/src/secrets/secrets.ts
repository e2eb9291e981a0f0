import { rm } from 'node:fs/promises';
import { join } from 'node:path';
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

/** Says which secrets a command lacks, and why, so that its failure is understood. */
export function notesOnMissing(secrets: readonly StoredSecret[], policy: ExecutionPolicy): string[] {
  const { value, reason } = policy.secrets;
  const given = secrets.filter((secret) => isGiven(value, secret));
  const lost = given.flatMap((secret) =>
    'problem' in secret ? [`It ran without ${secret.name}. ${secret.problem}`] : [],
  );
  const withheld = secrets.length - given.length;
  // An agent's own commands would repeat it on every call. Only admins may see the names, so it gives a count.
  if (withheld === 0 || policy.worktree.value !== 'discarded') return lost;
  return [...lost, `It ran without ${withheld} of the repository’s secrets. ${reason}`];
}

/** Gives a command its variables. Its secret files are on disk only while it runs. */
export async function withSecrets<Result>(
  given: readonly StoredSecret[],
  root: string,
  command: (variables: Record<string, string>) => Promise<Result>,
): Promise<Result> {
  const readable = given.filter(isReadable);
  const variables = readable.filter(({ kind }) => kind === 'variable');
  try {
    for (const { name, value } of readable.filter(isFile)) await writeInPlace(await locate(root, name), value);
    return await command(Object.fromEntries(variables.map(({ name, value }) => [name, value])));
  } finally {
    await removeSecretFiles(given, root);
  }
}

export async function removeSecretFiles(secrets: readonly StoredSecret[], root: string): Promise<void> {
  for (const name of secretFileNames(secrets)) {
    const at = name.lastIndexOf('/') + 1;
    // A command may have put a link in the file's place, or in its folder's.
    const folder = await locate(root, name.slice(0, at)).catch(() => undefined);
    if (folder) await rm(join(folder.file, name.slice(at)), { force: true, recursive: true });
  }
}
