import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort } from '@detent/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { occupy } from '../support/processes.ts';
import { type Run, scratchMachine } from './machine.ts';

async function refusal(run: Run) {
  expect(await run.exited).toBe(1);
  expect(run.output()).not.toMatch(/^\s+at /m);
  return run.output();
}

test.each(['start', 'web', 'doctor'])('detent %s names a port that is taken', async (command) => {
  const machine = await scratchMachine();
  const squatter = await occupy(machine.port);
  onTestFinished(() => void squatter.close());
  expect(await refusal(machine.run(command))).toContain(`Port ${machine.port} is already in use`);
});

test.each(['start', 'worker', 'doctor'])(
  'detent %s names an unreachable database, but not its password',
  async (command) => {
    const machine = await scratchMachine();
    const where = `127.0.0.1:${await freePort()}/detent`;
    const output = await refusal(machine.run(command, { env: { DATABASE_URL: `postgres://me:hunter2@${where}` } }));
    expect(output).toContain(`Cannot reach the database at ${where}`);
    expect(output).not.toContain('hunter2');
  },
);

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DETENT_URL', 'not an address'],
  ['DATABASE_URL', 'mysql://me:hunter2@127.0.0.1/detent'],
  ['DATABASE_URL', 'postgres://localhost:1/hunter2@127.0.0.1/detent'],
])('a bad %s (%s) is named', async (name, value) => {
  const output = await refusal((await scratchMachine()).run('start', { env: { [name]: value } }));
  expect(output).toContain(name);
  expect(output).not.toContain('hunter2');
});

test('a start that fails halfway leaves no database running', async () => {
  const machine = await scratchMachine();
  const output = await refusal(machine.run('start', { env: { DETENT_WORKER_CONCURRENCY: 'many' } }));
  expect(output).toContain('DETENT_WORKER_CONCURRENCY');
  expect(await machine.cluster()).toBeUndefined();
});

test('a missing or old git is named', async () => {
  const machine = await scratchMachine();
  const env = { PATH: join(machine.dir, 'bin') };
  await mkdir(env.PATH);
  expect(await refusal(machine.run('start', { env }))).toContain('git was not found');
  await writeFile(join(env.PATH, 'git'), '#!/bin/sh\necho git version 2.9.5', { mode: 0o755 });
  expect(await refusal(machine.run('start', { env }))).toContain('git 2.9.5 is too old');
});

test('an old Node is named', async () => {
  const pretend = `Object.defineProperty(process.versions,'node',{value:'20.9.0'})`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${pretend}` };
  expect(await refusal((await scratchMachine()).run('start', { env }))).toContain('Node 20.9.0 is too old');
});

test('a data folder that cannot be made is named', async () => {
  const machine = await scratchMachine();
  await writeFile(join(machine.dir, 'file'), '');
  const env = { DETENT_HOME: join(machine.dir, 'file/home') };
  expect(await refusal(machine.run('start', { env }))).toContain(`Cannot write to the data folder ${env.DETENT_HOME}`);
});

test('a worker with no database says how to get one', async () => {
  expect(await refusal((await scratchMachine()).run('worker'))).toContain('Set DATABASE_URL, or run “detent start”');
});
