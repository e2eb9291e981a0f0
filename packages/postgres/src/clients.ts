import { join } from 'node:path';
import { binFolders, majorVersion } from './binaries.ts';
import { type Installation, installProgram } from './install.ts';

export type ClientProgram = 'pg_dump' | 'pg_restore';

/**
 * The program's path, in the server's own major version: an older one refuses the server, and what a newer one writes
 * the server may not understand. Installs it if there is none and `installation` says where.
 */
export async function provideClient(
  program: ClientProgram,
  major: number,
  installation?: Installation,
): Promise<string> {
  const name = `${program} ${major}`;
  let found = await findClient(program, major, installation?.programsDir);
  if (!found && installation) {
    const packages = { conda: `postgresql=${major}`, apt: `postgresql-client-${major}`, brew: `postgresql@${major}` };
    await installProgram({ name, folder: `postgresql-${major}`, ...packages }, installation);
    found = await findClient(program, major, installation.programsDir);
  }
  if (found) return found;
  throw new Error(`${name}, the version of this database, was not found. Install it and put it on the PATH.`);
}

async function findClient(program: ClientProgram, major: number, programsDir?: string): Promise<string | undefined> {
  for (const folder of await binFolders(programsDir)) {
    if ((await majorVersion(join(folder, program))) === major) return join(folder, program);
  }
  return undefined;
}
