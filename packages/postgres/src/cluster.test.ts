import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { findBinaries, findCluster, provideBinaries, startCluster } from './index.ts';

// Mode 700, so as root every test also has a parent folder that is closed to other users.
let root: string;
let dir: string;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'detent postgres '));
  dir = join(root, 'long-name-'.repeat(12));
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await (await findCluster(dir))?.stop();
});
afterAll(() => rm(root, { recursive: true }));

const start = () => startCluster({ dir, durable: false });

async function query(url: string, text: string) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function fakeBinaries(name: string, versions: Record<string, string>) {
  const folder = join(root, name);
  await mkdir(folder);
  for (const [program, version] of Object.entries(versions)) {
    await writeFile(join(folder, program), `#!/bin/sh\necho "${program} (PostgreSQL) ${version}"`, { mode: 0o755 });
  }
  return folder;
}

test('data and the address survive a restart', async () => {
  const first = await start();
  await query(first.url, `create table kept as select lower('É') as letter`);
  await first.stop();
  expect(await findCluster(dir)).toBeUndefined();

  const second = await start();
  expect(second.url).toBe(first.url);
  expect(await query(second.url, 'table kept')).toEqual([{ letter: 'é' }]);
});

test('only loopback with the password gets in, and the files are not root’s', async () => {
  const { url } = await start();
  await expect(query(url.replace(/:\w+@/, ':wrong@'), 'select')).rejects.toThrow('password authentication failed');
  expect(await query(url, 'show listen_addresses')).toEqual([{ listen_addresses: '127.0.0.1' }]);
  expect((await stat(join(dir, 'data'))).uid).not.toBe(0);
});

test('a cluster that was left running is adopted', async () => {
  const left = await start();
  const adopted = await start();
  expect(adopted.pid).toBe(left.pid);
  await adopted.stop();
  expect(await left.isRunning()).toBe(false);
});

test('it comes back after kill -9', async () => {
  const killed = await start();
  process.kill(killed.pid, 'SIGKILL');
  await expect.poll(killed.isRunning).toBe(false);
  expect(await query((await start()).url, 'select 1 as up')).toEqual([{ up: 1 }]);
});

test('a pid file that names some other process is ignored, and that process left alone', async () => {
  const first = await start();
  const pidFile = join(dir, 'data/postmaster.pid');
  const text = await readFile(pidFile, 'utf8');
  await first.stop();
  const bystander = spawn('sleep', ['60']);
  onTestFinished(() => void bystander.kill());
  await writeFile(pidFile, text.replace(/^\d+/, String(bystander.pid)));

  const second = await start();
  expect(await query(second.url, 'select 1 as up')).toEqual([{ up: 1 }]);
  await second.stop();
  expect(bystander.signalCode).toBeNull();
});

test('it moves when another program has taken its port', async () => {
  const first = await start();
  await first.stop();
  const squatter = createServer().listen(Number(new URL(first.url).port), '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  expect(await query((await start()).url, 'select 1 as up')).toEqual([{ up: 1 }]);
});

test('an interrupted first start is redone, even with binaries that only their owner can reach', async () => {
  const fresh = join(root, 'fresh');
  await mkdir(join(fresh, 'initdb-halfway/data'), { recursive: true });
  const closed = join(root, 'programs/postgresql/bin');
  await mkdir(closed, { recursive: true });
  const machine = await provideBinaries(undefined);
  for (const name of ['postgres', 'initdb']) await copyFile(join(machine.dir, name), join(closed, name));
  for (const name of ['lib', 'share']) await symlink(join(machine.dir, '..', name), join(closed, '..', name));

  const installation = { programsDir: join(root, 'programs'), report: vi.fn() };
  const cluster = await startCluster({ dir: fresh, durable: false, installation });
  onTestFinished(cluster.stop);
  expect(await query(cluster.url, 'select 1 as up')).toEqual([{ up: 1 }]);
  expect(await readdir(fresh)).not.toContain('initdb-halfway');
  expect(installation.report).not.toHaveBeenCalled();
});

test('binaries that are old, incomplete or mixed are passed over', async () => {
  const machine = await findBinaries();
  const decoys = [
    await fakeBinaries('old', { postgres: '14.9', initdb: '14.9' }),
    await fakeBinaries('incomplete', { postgres: '99.1' }),
    await fakeBinaries('mixed', { postgres: '99.1', initdb: '98.1' }),
  ];
  vi.stubEnv('PATH', [...decoys, process.env.PATH].join(delimiter));
  expect(await findBinaries()).toEqual(machine);
});

test('a cluster keeps its own version when a newer one is installed', async () => {
  await (await start()).stop();
  const newer = await fakeBinaries('newer', { postgres: '99.1', initdb: '99.1' });
  vi.stubEnv('PATH', [newer, process.env.PATH].join(delimiter));
  expect(await findBinaries()).toMatchObject({ major: 99 });
  expect(await query((await start()).url, 'select 1 as up')).toEqual([{ up: 1 }]);
});

test('a cluster whose version is gone says which one to install', async () => {
  await mkdir(join(root, 'orphan/data'), { recursive: true });
  await writeFile(join(root, 'orphan/data/PG_VERSION'), '97\n');
  await expect(startCluster({ dir: join(root, 'orphan') })).rejects.toThrow('PostgreSQL 97, the version that made');
});
