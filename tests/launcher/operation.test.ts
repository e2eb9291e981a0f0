import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from '@detent/db';
import { startCluster } from '@detent/postgres';
import { call, freePort, say } from '@detent/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { adminLogin, signIn } from '../support/api.ts';
import { withAdmin } from '../support/detent.ts';
import { builtDetent } from '../support/processes.ts';
import { foundTeam, sampleFiles } from '../support/team.ts';
import { type Run, scratchMachine } from './machine.ts';

async function outcomeOf(run: Run) {
  return `${await run.exited}: ${run.output()}`;
}

test('an instance has metrics, outlasts a full disk, and moves to a new folder through a backup', async () => {
  const machine = await scratchMachine();
  const cluster = await startCluster({ dir: join(machine.home, 'postgres'), durable: false });
  const [webPort, workerPort] = [await freePort(), await freePort()];
  const checkouts = join(machine.dir, 'checkouts');
  const env = {
    ...withAdmin,
    DATABASE_URL: cluster.url,
    DETENT_CHECKOUTS: checkouts,
    DETENT_WEB_METRICS_PORT: `${webPort}`,
    DETENT_WORKER_METRICS_PORT: `${workerPort}`,
  };
  const web = machine.run('web', { env });
  await web.printed('Starting the web server');
  // The worker alone sees this small disk.
  await mkdir(checkouts);
  const mount = 'mount -t tmpfs -o size=1m tmpfs "$DETENT_CHECKOUTS" && exec "$@"';
  const onSmallDisk = ['unshare', '--map-root-user', '--mount', 'sh', '-c', mount, 'sh', ...builtDetent] as const;
  const isLinux = process.platform === 'linux';
  const worker = machine.run('worker', { env, command: isLinux ? onSmallDisk : builtDetent });
  await expect.poll(machine.health).toBe(200);
  const server = { url: `http://localhost:${machine.port}`, fetch };
  const team = await foundTeam(server, await signIn(server, adminLogin));
  onTestFinished(team.model.close);
  const space = await team.space();
  await space.run(call('write_file', { path: 'kept.txt', content: 'Kept.\n' }), say('Done.'));
  const patch = await space.patch();

  if (isLinux) {
    const filler = `/proc/${worker.pid}/root${checkouts}/filler`;
    await expect(writeFile(filler, Buffer.alloc(2 ** 20))).rejects.toThrow('ENOSPC');
    const full = { status: 'failed', error: expect.stringContaining("The server's disk is full") };
    expect(await space.run(call('write_file', { path: 'README.md', content: 'x'.repeat(50_000) }))).toMatchObject(full);
    await rm(filler);
    await space.run(call('read_file', { path: 'README.md' }), say('Done.'));
    expect((await space.results()).at(-1)?.text).toContain(sampleFiles['README.md'].split('\n')[2]);
    expect(await space.patch()).toBe(patch);
  }

  const scrape = async (port: number) => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect((await scrape(webPort)).split('\n')).toEqual(
    expect.arrayContaining(['detent_workers{state="alive"} 1', 'detent_turns{state="running"} 0']),
  );
  expect(await scrape(webPort)).toMatch(/^detent_procedure_duration_seconds_count.*conversation.send/m);
  expect(await scrape(workerPort)).toMatch(/^detent_model_request_duration_seconds_count.*outcome="ok"} [1-9]/m);

  for (const { pid } of [web, worker]) process.kill(pid, 'SIGTERM');
  expect(await Promise.all([web.exited, worker.exited])).toEqual([0, 0]);
  const reset = machine.run('reset-password', { args: [adminLogin.email] });
  reset.type('a new password\n');
  expect(await outcomeOf(reset)).toMatch(/^0: .* has a new password/);
  await cluster.stop();
  const args = [join(machine.dir, 'detent.tar.gz')];
  const whole = machine.run('backup', { args: [...args, '--include-secret'] });
  expect(await outcomeOf(whole)).toMatch(/^0: Wrote[\s\S]+not encrypted[^\n]+and the secret/);
  expect(await machine.cluster()).toBeUndefined();

  const other = await scratchMachine();
  expect(await outcomeOf(other.run('restore', { args }))).toMatch(/^0: Restored/);
  expect(await readFile(join(other.home, 'secret'))).toEqual(await readFile(join(machine.home, 'secret')));
  await other.run('start').printed('Press Ctrl-C');
  const { api } = await signIn(
    { url: `http://localhost:${other.port}`, fetch },
    { ...adminLogin, password: 'a new password' },
  );
  expect((await api.space.patch.query({ spaceId: space.spaceId })).patch).toBe(patch);

  // No part of this release starts on what a later one has migrated.
  const DATABASE_URL = (await other.cluster())?.url;
  const { $client: database } = connect(DATABASE_URL, () => undefined);
  await database.query("insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9e12)");
  await database.end();
  const refusals = ['start', 'web', 'worker'].map(async (command) =>
    outcomeOf(machine.run(command, { env: { DATABASE_URL, PORT: `${await freePort()}` } })),
  );
  refusals.push(outcomeOf(other.run('run', { args: ['Hello'] })));
  for (const refusal of await Promise.all(refusals)) expect(refusal).toMatch(/^1: [\s\S]*A newer release of Detent/);
});
