import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { freePort } from '@detent/testkit';
import { assert, expect, onTestFinished, test } from 'vitest';
import { occupy } from '../support/processes.ts';
import { checkout } from './build.ts';
import { scratchMachine } from './machine.ts';

const ready = 'Press Ctrl-C';

test('a first start serves, prints the setup link and no secret, and Ctrl-C stops everything', async () => {
  const machine = await scratchMachine();
  const detent = machine.run('start');
  await detent.printed(ready);
  expect(await machine.health()).toBe(200);
  expect(detent.output()).toMatch(new RegExp(`one-time link: http://\\S+:${machine.port}/`));
  expect((await stat(machine.home)).mode & 0o777).toBe(0o700);

  for (const path of ['/sign-in', '/api/health']) {
    const ask = async (host) => {
      const headers = { host, connection: 'upgrade', upgrade: 'h2c' };
      return (await once(get({ host: '127.0.0.1', port: machine.port, path, headers }), 'response'))[0];
    };
    const { statusCode, headers } = await ask('localhost');
    expect([statusCode, headers['x-frame-options']], path).toEqual([200, 'DENY']);
    if (path === '/sign-in') expect(headers['content-security-policy']).toMatch(/script-src 'self' 'nonce-[^']+';/);
    expect((await ask('other.example')).statusCode, 'under a name that leads to loopback').toBe(403);
  }

  const second = machine.run('start', { env: { PORT: `${await freePort()}` } });
  expect(await second.exited).toBe(1);
  expect(second.output()).toMatch(`already running on ${machine.home}`);

  const doctor = machine.run('doctor');
  expect(await doctor.exited).toBe(0);
  expect(doctor.output()).toMatch(/Up to date[\s\S]+1 alive[\s\S]+Detent answers[\s\S]+Sandbox +On/);

  process.kill(-detent.pid, 'SIGINT');
  expect(await detent.exited).toBe(0);
  expect(await machine.health()).toBe('down');
  expect(await machine.cluster()).toBeUndefined();
  expect(detent.output()).not.toContain('Restarting');
  for (const file of ['secret', 'postgres/password']) {
    const secret = (await readFile(join(machine.home, file), 'utf8')).trim();
    expect(detent.output() + doctor.output()).not.toContain(secret);
  }
});

test('a web server, worker or database that dies is started again, on another port if need be', async () => {
  const machine = await scratchMachine();
  const detent = machine.run('start');
  await detent.printed(ready);
  for (const name of ['web.js', 'worker.js', 'bin/postgres']) {
    const victim = await detent.childPid(name);
    assert(victim, `${name} is running`);
    process.kill(victim, 'SIGKILL');
    await expect.poll(async () => ((await detent.childPid(name)) ?? victim) !== victim).toBe(true);
    await expect.poll(machine.health).toBe(200);
  }
  expect(detent.output()).toMatch(/The web server was ended by SIGKILL[\s\S]+The worker was[\s\S]+PostgreSQL stopped/);

  const cluster = await machine.cluster();
  assert(cluster);

  // Frozen, so that the launcher cannot take the port back first.
  process.kill(detent.pid, 'SIGSTOP');
  process.kill(cluster.pid, 'SIGINT');
  await expect.poll(cluster.isRunning).toBe(false);
  const squatter = await occupy(Number(new URL(cluster.url).port));
  onTestFinished(() => void squatter.close());
  process.kill(detent.pid, 'SIGCONT');
  await expect.poll(machine.health).toBe(200);
});

test('a web server and a worker that freeze are replaced', async () => {
  const machine = await scratchMachine();
  const detent = machine.run('start');
  await detent.printed(ready);
  for (const name of ['web.js', 'worker.js']) {
    const victim = await detent.childPid(name);
    assert(victim, `${name} is running`);
    process.kill(victim, 'SIGSTOP');
  }
  await detent.printed('The web server was frozen for 20 s. Restarting');
  await detent.printed('The worker was frozen for 20 s. Restarting');
  await expect.poll(machine.health).toBe(200);
});

test('after kill -9 the children end, and the next start adopts the database and keeps the secret', async () => {
  const machine = await scratchMachine();
  const first = machine.run('start');
  await first.printed(ready);
  const cluster = await machine.cluster();
  assert(cluster);
  const secret = await readFile(join(machine.home, 'secret'), 'utf8');
  process.kill(first.pid, 'SIGKILL');
  await first.exited;

  // Through npm, whose SIGTERM must reach the launcher.
  const second = machine.run('start', { command: ['npm', '--prefix', checkout] });
  await second.printed(ready);
  expect((await machine.cluster())?.pid).toBe(cluster.pid);
  expect(await readFile(join(machine.home, 'secret'), 'utf8')).toBe(secret);
  process.kill(second.pid, 'SIGTERM');
  await second.printed('Detent has stopped.');
  expect(await machine.cluster()).toBeUndefined();
});
