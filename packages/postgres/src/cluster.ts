import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { chooseAccount } from './account.ts';
import { provideBinaries } from './binaries.ts';
import { initialize } from './initialize.ts';
import type { Installation } from './install.ts';
import { type Layout, layoutOf, readIfPresent, superuser } from './layout.ts';
import { findPostmaster, launchPostmaster, type Postmaster, settledPostmaster, stopPostmaster } from './postmaster.ts';

interface ClusterOptions {
  /** The cluster's own folder. The caller makes sure that only one process starts it at a time. */
  readonly dir: string;
  /** `false` trades safety in a power cut for speed, for tests. */
  readonly durable?: boolean;
  /** For a new cluster. By default, that of the first binaries found. */
  readonly major?: number;
  /** Without it, missing binaries are an error. */
  readonly installation?: Installation;
}

export interface Cluster {
  /** Holds the password. */
  readonly url: string;
  readonly pid: number;
  isRunning(): Promise<boolean>;
  stop(): Promise<void>;
}

/** Creates the cluster if it is new, and starts it, or adopts it if its last owner left it running. */
export async function startCluster({ dir, durable = true, major, installation }: ClusterOptions): Promise<Cluster> {
  const layout = layoutOf(dir);
  await mkdir(layout.dir, { recursive: true, mode: 0o700 });
  const adopted = await settledPostmaster(layout);
  if (adopted) return handleOn(layout, adopted);

  const version = await readIfPresent(join(layout.data, 'PG_VERSION'));
  const account = await chooseAccount(await provideBinaries(version ? Number(version) : major, installation));
  if (!version) await initialize(layout, account, durable);
  // Checked first, so that a failure leaves nothing running.
  await readPassword(layout);
  return handleOn(layout, await launchPostmaster(layout, account, durable));
}

/** The cluster in `dir`, if it is up. Starts and changes nothing. */
export async function findCluster(dir: string): Promise<Cluster | undefined> {
  const layout = layoutOf(dir);
  const postmaster = await findPostmaster(layout);
  return postmaster?.ready ? handleOn(layout, postmaster) : undefined;
}

async function handleOn(layout: Layout, { pid, port }: Postmaster): Promise<Cluster> {
  return {
    url: `postgres://${superuser}:${await readPassword(layout)}@127.0.0.1:${port}/postgres`,
    pid,
    isRunning: async () => (await findPostmaster(layout))?.pid === pid,
    stop: () => stopPostmaster(layout),
  };
}

async function readPassword(layout: Layout): Promise<string> {
  const password = await readIfPresent(layout.password);
  if (!password) throw new Error(`The database's password, ${layout.password}, is missing. Restore it from a backup.`);
  return password;
}
