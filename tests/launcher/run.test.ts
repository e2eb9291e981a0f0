import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { call, fail, gate, reply, say, scratchRepository, stall, startScriptedModel } from '@detent/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { adminLogin, signIn } from '../support/api.ts';
import { withAdmin } from '../support/detent.ts';
import { builtDetent } from '../support/processes.ts';
import { foundTeam, sampleFiles } from '../support/team.ts';
import { type Run, scratchMachine } from './machine.ts';

const writeNotes = call('write_file', { path: 'notes.txt', content: 'Noted.\n' });
const download = call('shell', { command: 'curl https://files.example.com/' });
const deleteReadme = call('delete_file', { path: 'README.md' });

/** A data folder that has never been used, a repository, and the environment of a first start. */
async function firstUse() {
  const machine = await scratchMachine();
  const model = await startScriptedModel();
  onTestFinished(model.close);
  const repo = await scratchRepository(sampleFiles, { folder: 'my project' });
  const provider = { DETENT_PROVIDER: 'anthropic', DETENT_MODEL: 'scripted' };
  const env = { ...withAdmin, ...provider, DETENT_API_KEY: model.apiKey, DETENT_BASE_URL: model.url };
  const run = (...args: string[]) => machine.run('run', { args, env, cwd: join(repo.path, 'src') });
  return { machine, model, repo, env, run };
}

async function reportOf(run: Run, exitCode = 0) {
  expect(await run.exited, run.output()).toBe(exitCode);
  return JSON.parse(run.stdout());
}

test('with nothing running, a turn streams, leaves a branch beside an untouched checkout, and stops what it started', async () => {
  const { machine, model, repo, run } = await firstUse();
  await repo.git('switch', '--create', 'feature');
  await repo.commit({ 'feature.txt': 'Begun.\n' });
  await writeFile(join(repo.path, 'README.md'), 'Not committed.\n');
  const held = gate(reply(say('I will take notes.'), writeNotes));
  model.script(held.step, say('Done \u001b]0;title\u0007\u009b2J.'));

  const detent = run('Take', 'notes');
  await detent.printed('I will take notes.');
  held.open();
  expect(await detent.exited, detent.output()).toBe(0);
  expect(detent.stdout()).toMatch(/^I will take notes\.\nDone /);
  expect(detent.output()).toContain('▸ write_file notes.txt');
  expect(detent.output()).not.toMatch(/[^\P{Cc}\n]/u);
  expect(await machine.cluster()).toBeUndefined();

  const branch = /git switch (\S+)/.exec(detent.stdout())?.[1];
  expect(await repo.git('diff', '--name-only', `feature..${branch}`)).toBe('notes.txt');
  expect(await repo.git('status', '--short', '--branch')).toBe('## feature\n M README.md');
  expect(await readFile(join(repo.path, 'README.md'), 'utf8')).toBe('Not committed.\n');
});

test('Ctrl-C stops the turn, and keeps what it had done', async () => {
  const { machine, model, repo, run } = await firstUse();
  model.script(writeNotes, stall(say('Thinking it over')));
  const detent = run('--json', 'Take notes');
  await detent.printed('Thinking it over');
  process.kill(-detent.pid, 'SIGINT');
  const { status, branch } = await reportOf(detent, 130);
  expect(status).toBe('stopped');
  expect(await repo.git('show', `${branch}:notes.txt`)).toBe('Noted.');
  expect(await machine.cluster()).toBeUndefined();
});

test('in a terminal, it asks questions and confirmations there', async () => {
  const { machine, model, repo, env } = await firstUse();
  model.script(
    call('ask_user', { question: 'Which one?', options: ['Red', 'Green'] }),
    deleteReadme,
    call('git_push'),
    download,
  );
  const inner = [...builtDetent, 'run', 'Tidy up'].map((word) => JSON.stringify(word)).join(' ');
  // `script` gives the command a terminal.
  const command = process.platform === 'darwin' ? ['/dev/null', 'sh', '-c', inner] : ['-ec', inner, '/dev/null'];
  const detent = machine.run('-q', { command: ['script'], args: command, env, cwd: repo.path });
  await detent.printed('Your answer:');
  detent.type('2\n');
  await detent.printed('[y/N]');
  detent.type(' Y\n');
  await expect.poll(() => detent.output().split('[y/N]').length).toBe(3);
  detent.type('\n');
  await detent.printed('“never” for this repository');
  detent.type('Never\n');
  await detent.printed('From now on this repository denies');
  expect(await detent.exited, detent.output()).toBe(0);
  expect(model.requests.flatMap(({ results }) => results)).toEqual([
    'Green',
    expect.stringContaining('Deleted'),
    expect.stringContaining('A person declined it'),
    expect.stringContaining('A person declined it'),
  ]);
  expect(await repo.git('branch', '--list', 'detent/*')).toBe('');
});

test('it says what is missing: an admin, then a provider', async () => {
  const machine = await scratchMachine();
  const run = (env = {}) => machine.run('run', { args: ['--json', 'Hello'], env });
  expect((await reportOf(run(), 1)).error).toContain('no admin yet');
  expect((await reportOf(run(withAdmin), 1)).error).toContain('no model provider yet');
  expect(await machine.cluster()).toBeUndefined();
});

test('on a running instance it honours spaces, workspaces and rules, and denies what nobody can confirm', async () => {
  const { machine, model, repo, env, run } = await firstUse();
  await machine.run('start', { env }).printed('Press Ctrl-C');
  const server = { url: `http://localhost:${machine.port}`, fetch };
  const acme = await foundTeam(server, await signIn(server, adminLogin), { model });
  const { spaceId } = await acme.space({ mode: 'plan' });

  model.script(writeNotes);
  const planned = await reportOf(run('--json', '--workspace', 'acme', '--space', spaceId, 'Plan it'));
  expect(planned).toMatchObject({ spaceId, mode: 'plan', outcome: 'notDelivered', changed: false });
  expect((await fetch(planned.url)).status).toBe(200);

  for (const unknown of [spaceId, 'no-such-space']) {
    model.script(deleteReadme, say('I could not.'));
    const detent = run('--json', '--space', unknown, 'Delete the README');
    const report = await reportOf(detent);
    expect(detent.output()).toContain(`Warning: this workspace has no space “${unknown}”`);
    expect(report).toMatchObject({ mode: 'chat', text: 'I could not.', changed: false, usage: { requests: 2 } });
    expect(report.spaceId).not.toBe(spaceId);
    expect(model.requests.at(-1)?.results).toEqual([expect.stringContaining('Nobody is there to confirm it')]);
  }

  await acme.api.rule.add.mutate({ workspaceId: acme.workspaceId, subject: { effect: 'gitPush' }, decision: 'deny' });
  model.script(writeNotes, fail(401));
  expect(await reportOf(run('--json', '--workspace', acme.workspaceId, 'Take notes'), 1)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('key'),
    changed: true,
    checkoutCommand: null,
    heldBack: expect.stringContaining('A rule of this workspace denies'),
  });
  expect(await repo.git('branch', '--list', 'detent/*')).toBe('');

  expect((await reportOf(run('--json', '--workspace', 'Acne', 'Hello'), 1)).error).toContain('no workspace “Acne”');
  expect(await machine.health()).toBe(200);
});
