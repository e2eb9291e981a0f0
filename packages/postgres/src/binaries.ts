import { readdir, realpath } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { type Installation, installProgram } from './install.ts';

export const oldestMajor = 15;

/** Where Debian, Red Hat and Homebrew keep each version, off the PATH: a parent folder and how names in it begin. */
const usualPlaces = [
  ['/usr/lib/postgresql', ''],
  ['/usr', 'pgsql-'],
  ['/opt/homebrew/opt', 'postgresql'],
  ['/usr/local/opt', 'postgresql'],
] as const;

export interface Binaries {
  readonly dir: string;
  readonly major: number;
}

interface Wanted {
  /** A cluster opens only with the major version that made it. A new one takes any that is recent enough. */
  readonly major?: number;
  readonly programsDir?: string;
}

export async function findBinaries({ major, programsDir }: Wanted = {}): Promise<Binaries | undefined> {
  for (const folder of await binFolders(programsDir)) {
    const found = await inspect(folder);
    if (found && found.major >= oldestMajor && found.major === (major ?? found.major)) return found;
  }
  return undefined;
}

/** Finds the binaries, and installs them if there are none and `installation` says where. */
export async function provideBinaries(major: number | undefined, installation?: Installation): Promise<Binaries> {
  const wanted = { major, programsDir: installation?.programsDir };
  const name = `PostgreSQL ${major ?? `${oldestMajor} or later`}`;
  let found = await findBinaries(wanted);
  if (!found && installation) {
    const packages = major
      ? { folder: `postgresql-${major}`, conda: `postgresql=${major}`, apt: `postgresql-${major}` }
      : { folder: 'postgresql', conda: `postgresql>=${oldestMajor}`, apt: 'postgresql' };
    await installProgram({ name, ...packages, brew: `postgresql@${major ?? 17}` }, installation);
    found = await findBinaries(wanted);
  }
  if (found) return found;
  const why = major ? ', the version that made this database,' : '';
  throw new Error(`${name}${why} was not found. Install it and put its bin folder on the PATH.`);
}

/** Where PostgreSQL's programs may be, in order of preference. */
export async function binFolders(programsDir?: string): Promise<string[]> {
  return [
    ...(programsDir ? await versionFolders(programsDir, 'postgresql') : []),
    ...(process.env.PATH ?? '').split(delimiter).filter(Boolean),
    ...(await Promise.all(usualPlaces.map(([parent, prefix]) => versionFolders(parent, prefix)))).flat(),
  ];
}

/** The `bin` folders under `parent`, newest version first. */
async function versionFolders(parent: string, prefix: string): Promise<string[]> {
  const names = await readdir(parent).catch(() => []);
  return names
    .filter((name) => name.startsWith(prefix) && !name.endsWith('.files'))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, 'bin'));
}

/** A folder counts if the server and initdb, side by side at the end of any link, both run and agree. */
async function inspect(folder: string): Promise<Binaries | undefined> {
  const dir = await realpath(join(folder, 'postgres')).then(dirname, () => undefined);
  if (!dir) return undefined;
  const [server, initdb] = await Promise.all(['postgres', 'initdb'].map((name) => majorVersion(join(dir, name))));
  return server && server === initdb ? { dir, major: server } : undefined;
}

export async function majorVersion(program: string): Promise<number | undefined> {
  const { failed, stdout } = await execa(program, ['--version'], { reject: false, timeout: 10_000, stdin: 'ignore' });
  const major = failed ? undefined : /\(PostgreSQL\) (\d+)/.exec(stdout)?.[1];
  return major ? Number(major) : undefined;
}
