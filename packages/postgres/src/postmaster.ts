import { once } from 'node:events';
import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { type Account, handOver, spawnAs } from './account.ts';
import { type Layout, readIfPresent } from './layout.ts';

/** PostgreSQL's main process. */
export interface Postmaster {
  readonly pid: number;
  readonly port: number;
  readonly ready: boolean;
}

const pollMs = 20;
const attempts = 10;
/** Another program took the port first, or the last run's processes have not quite ended. */
const passingFailure = /could not bind|is still in use/;

/** The process that `postmaster.pid` names, if it really is this cluster's: pids are reused, and folders copied. */
export async function findPostmaster(layout: Layout): Promise<Postmaster | undefined> {
  const [pid, , , port, , , , status] = (await readIfPresent(pidFile(layout)))?.split('\n') ?? [];
  if (!pid || !/^\d+$/.test(pid)) return undefined;
  if (!(await commandLine(pid)).includes(`--cluster_name=${await clusterName(layout)}`)) return undefined;
  return { pid: Number(pid), port: Number(port), ready: status === 'ready' };
}

/** Waits out a start or a shutdown that an earlier owner left under way. */
export async function settledPostmaster(layout: Layout): Promise<Postmaster | undefined> {
  for (;;) {
    const found = await findPostmaster(layout);
    if (!found || found.ready) return found;
    await sleep(pollMs);
  }
}

export async function launchPostmaster(layout: Layout, account: Account, durable: boolean): Promise<Postmaster> {
  await handOver(account, layout.data);
  // The last run's log says why it ended.
  await rename(layout.log, `${layout.log}.old`).catch(() => undefined);
  for (let attempt = 1; ; attempt++) {
    const postmaster = await tryLaunch(layout, account, durable);
    if (postmaster) return postmaster;
    const log = (await readIfPresent(layout.log)) ?? '';
    if (attempt === attempts || !passingFailure.test(log)) throw new Error(`PostgreSQL did not start:\n${log}`);
    await sleep(attempt * 100);
  }
}

async function tryLaunch(layout: Layout, account: Account, durable: boolean): Promise<Postmaster | undefined> {
  // The file is stale by now, but PostgreSQL would believe it if its pid had gone to another process.
  await rm(pidFile(layout), { force: true });
  const settings = {
    cluster_name: await clusterName(layout),
    port: await choosePort(layout),
    listen_addresses: '127.0.0.1',
    // A socket's path may be 107 bytes at most, which a data folder can exceed.
    unix_socket_directories: '',
    max_connections: 200,
    log_checkpoints: 'off',
    ...(!durable && { fsync: 'off', synchronous_commit: 'off', full_page_writes: 'off' }),
  };
  const child = spawnAs(account, {
    program: 'postgres',
    folder: layout.data,
    logFile: layout.log,
    args: (folder) => ['-D', folder, ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)],
  });
  await once(child, 'spawn');
  child.unref();
  while (child.exitCode === null && child.signalCode === null) {
    const found = await findPostmaster(layout);
    if (found?.ready) return found;
    await sleep(pollMs);
  }
  return undefined;
}

export async function stopPostmaster(layout: Layout): Promise<void> {
  const found = await findPostmaster(layout);
  if (!found) return;
  // SIGINT is PostgreSQL's fast shutdown: it ends the sessions and writes a checkpoint.
  process.kill(found.pid, 'SIGINT');
  while (await findPostmaster(layout)) await sleep(pollMs);
}

/** Keeps the last port while it is free, so that running processes can reconnect. */
async function choosePort(layout: Layout): Promise<number> {
  const last = Number(await readIfPresent(layout.port));
  const port = await freePort(last).catch(() => freePort(0));
  await writeFile(layout.port, String(port));
  return port;
}

async function freePort(wanted: number): Promise<number> {
  const server = createServer((socket) => socket.destroy()).listen(wanted, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function pidFile({ data }: Layout): string {
  return join(data, 'postmaster.pid');
}

/** The inode tells this folder from a copy of it, and survives a move. */
async function clusterName({ data }: Layout): Promise<string> {
  return `detent-${(await stat(data, { bigint: true })).ino}`;
}

/** Holds no arguments if the process has ended. Containers often have no `ps`, and macOS has no `/proc`. */
async function commandLine(pid: string): Promise<string[]> {
  if (process.platform === 'linux') return (await readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '')).split('\0');
  return (await execa('ps', ['-ww', '-o', 'command=', '-p', pid], { reject: false })).stdout.split(' ');
}
