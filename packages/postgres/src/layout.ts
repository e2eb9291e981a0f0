import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';

export const superuser = 'detent';

/** What a cluster's folder holds. */
export interface Layout {
  readonly dir: string;
  readonly data: string;
  readonly password: string;
  readonly port: string;
  readonly log: string;
}

export function layoutOf(folder: string): Layout {
  const dir = resolve(folder);
  return {
    dir,
    data: join(dir, 'data'),
    password: join(dir, 'password'),
    port: join(dir, 'port'),
    log: join(dir, 'postgres.log'),
  };
}

export async function readIfPresent(file: string): Promise<string | undefined> {
  try {
    return (await readFile(file, 'utf8')).trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
