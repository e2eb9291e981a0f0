import { existsSync } from 'node:fs';
import { access, constants, mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { withMigrationLock } from '@detent/db/migrate';
import { findBinaries, type Installation, loadDump, startCluster } from '@detent/postgres';
import { execa } from 'execa';
import { clusterDir, describeDatabase } from '../database/locate.ts';
import { requireDatabase } from '../database/reach.ts';
import { explain } from '../explain.ts';
import { openHome, restoreMark } from '../home/folder.ts';
import { findInstance } from '../home/instance.ts';
import { describeLostKeys } from '../home/lost-keys.ts';
import { folderSecret, secretFile, storeSecret } from '../home/secret.ts';
import { entries, type Manifest } from './manifest.ts';
import { unpackArchive } from './unpack.ts';

interface Target {
  readonly home: string;
  /** Without one, a private cluster is made. */
  readonly url?: string;
  /** `DETENT_SECRET`. Without one, the data folder keeps its own, or gets the backup's or a new one. */
  readonly secret?: string;
  readonly shippedMigrations: number;
  readonly installation?: Installation;
  readonly signal?: AbortSignal;
}

interface Restored extends Manifest {
  /** Whether neither the backup nor the target had a secret, so that one was generated. */
  readonly hasNewSecret: boolean;
  /** Lines that name the keys to enter again. */
  readonly lostKeys: string[];
}

/** What a new disk or an earlier try leaves, and what is left of an instance that has lost its database and mirrors. */
const harmless = [
  'lost+found',
  'programs',
  'secret',
  'checkouts',
  'scratch',
  'instance.json',
  'instance.lock',
  'postgres.lock',
];

/** All or nothing. The files come first and are removed again on any failure; the database's one commit comes last. */
export async function restoreBackup(file: string, target: Target): Promise<Restored> {
  const { home, signal } = target;
  await requireReadable(file);
  await openHome(home);
  await requireEmpty(home);
  await mkdir(join(home, 'mirrors'), { recursive: true });
  // Of two restores at once, this fails for the second.
  await mkdir(restoreMark(home), { mode: 0o700 });
  const inFolder = await folderSecret(home);
  try {
    const dumpFile = join(restoreMark(home), entries.dump);
    const { manifest, secret: inBackup } = await unpackArchive(file, { ...target, dumpFile });
    const atHand = target.secret ?? inFolder;
    if (atHand && inBackup && atHand !== inBackup) throw new Error(otherSecret(target));
    const secret = atHand ?? (await storeSecret(home, inBackup));
    await execa('sync', process.platform === 'linux' ? ['-f', join(home, 'mirrors')] : []);
    const lostKeys = await withDatabase(target, manifest, async (url) => {
      await load(url, dumpFile, manifest, target);
      // The database is committed by now, so nothing may fail the restore.
      return describeLostKeys(url, secret).catch(() => ['  They could not be listed here. Settings lists them.']);
    });
    return { ...manifest, hasNewSecret: !atHand && !inBackup, lostKeys };
  } catch (error) {
    await undo(home);
    if (inFolder === undefined) await rm(secretFile(home), { force: true });
    throw new Error(`Nothing was restored. ${signal?.aborted ? 'It was interrupted.' : explain(error)}`);
  } finally {
    await rm(restoreMark(home), { recursive: true, force: true });
  }
}

function otherSecret({ home, secret }: Target): string {
  return secret
    ? "DETENT_SECRET is not the backup's, so no stored key would open. Unset it, or set it to that one."
    : `${secretFile(home)} is not the backup's secret, so no stored key would open. Move it out of the folder.`;
}

async function requireReadable(file: string): Promise<void> {
  try {
    await access(file, constants.R_OK);
  } catch (error) {
    throw new Error(`Cannot read the backup (${explain(error)}).`);
  }
  if ((await stat(file)).isDirectory())
    throw new Error(`${file} is a folder. Name the file that “detent backup” wrote.`);
}

/** Empty folders may be there: `mirrors` is often a mount point. */
async function requireEmpty(home: string): Promise<void> {
  if (await findInstance(home)) throw new Error(`Detent is running on ${home}. Set DETENT_HOME to a new folder.`);
  for (const name of await namesIn(home)) {
    if ((await namesIn(join(home, name)).catch(() => [name])).length === 0) continue;
    const keepKeys = existsSync(secretFile(home)) ? ` To keep the stored keys, copy ${secretFile(home)} into it.` : '';
    throw new Error(
      `The data folder ${home} is not empty: it has “${name}”. Set DETENT_HOME to a new folder.${keepKeys}`,
    );
  }
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => !harmless.includes(name));
}

async function withDatabase<Result>(
  target: Target,
  { postgres }: Manifest,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const { home, url, installation } = target;
  if (url) return work(url);
  const usual = await findBinaries({ programsDir: installation?.programsDir });
  const major = Math.max(postgres, usual?.major ?? 0);
  const cluster = await startCluster({ dir: clusterDir(home), installation, major });
  return work(cluster.url).finally(cluster.stop);
}

async function load(url: string, file: string, { postgres }: Manifest, target: Target): Promise<void> {
  const where = describeDatabase(url);
  const major = await requireDatabase(url);
  if (major < postgres) {
    throw new Error(`The backup is from PostgreSQL ${postgres}, and ${where} is ${major}. Use ${postgres} or later.`);
  }
  // With the lock, a Detent that starts meanwhile waits, and does not make its own tables.
  await withMigrationLock(url, async (client) => {
    const tables = await client.query(
      "select from pg_tables where schemaname not in ('pg_catalog', 'information_schema') limit 1",
    );
    if (tables.rowCount)
      throw new Error(`The database ${where} is not empty. Create a new one, and set DATABASE_URL to it.`);
    await loadDump({ ...target, url, major, file });
    // A dump has no statistics, and without them the first queries are planned badly.
    await client.query('analyze').catch(() => undefined);
  });
}

async function undo(home: string): Promise<void> {
  const mirrors = (await namesIn(join(home, 'mirrors'))).map((name) => join(home, 'mirrors', name));
  const made = [...mirrors.filter((path) => path !== restoreMark(home)), clusterDir(home)];
  await Promise.all(made.map((path) => rm(path, { recursive: true, force: true })));
}
