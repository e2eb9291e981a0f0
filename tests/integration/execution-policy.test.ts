import { mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { call, say, scratchFolder } from '@detent/testkit';
import { describe, expect, onTestFinished } from 'vitest';
import { watchRun } from '../support/crew.ts';
import { addServer } from '../support/outside.ts';
import { startPageServer } from '../support/page-server.ts';
import { reviewBranch, scriptReviewers } from '../support/reviews.ts';
import { test } from '../support/world.ts';

const shell = (command) => call('shell', { command });
const addRule = ({ api, workspaceId }, subject, decision = 'deny') =>
  api.rule.add.mutate({ workspaceId, subject, decision });

async function repositoryWithSecret(team, settings) {
  const repo = await team.repository();
  await team.api.secret.set.mutate({ repoId: repo.id, kind: 'variable', name: 'KEY', value: 'made-up-key-123' });
  if (settings) await team.api.repo.update.mutate({ repoId: repo.id, ...settings });
  return repo;
}

async function inSpace(team, command, settings) {
  const space = await team.space({ repoId: (await repositoryWithSecret(team, settings)).id });
  await space.run(shell(command), say('Done.'));
  return space.results();
}

async function inPipeline(team, steps, settings) {
  const { api, workspaceId } = team;
  const nodes = [{ body: 'create-space', extras: { mode: 'chat' } }, ...steps].map((step, at) => ({
    ...step,
    key: `s${at}`,
    dependsOn: at > 0 ? [`s${at - 1}`] : [],
  }));
  const { id: repoId } = await repositoryWithSecret(team, settings);
  const { id: pipelineId } = await api.pipeline.save.mutate({ workspaceId, name: repoId, nodes });
  const run = await watchRun(team, (await api.pipeline.run.mutate({ pipelineId, repoId })).id).rested();
  return api.run.attempts.query({ stepId: run.steps.at(-1).id });
}

/** Each runs a command line for that purpose, and gives what a person then sees. */
const purposes = {
  shell: (team, command) => inSpace(team, command),
  // Only a setup that fails shows its output.
  setup: (team, command) => inSpace(team, 'true', { setupCommand: `${command}; false` }),
  'merge check': (team, checkCommand) =>
    inPipeline(team, [{ body: 'command', extras: { command: 'touch new.txt' } }, { body: 'merge' }], { checkCommand }),
  async 'review check'(team, checkCommand) {
    scriptReviewers(team);
    const repo = await repositoryWithSecret(team, { checkCommand });
    return (await reviewBranch(team, { 'new.txt': 'New.\n' }, repo)).judged();
  },
  'pipeline command': (team, command) => inPipeline(team, [{ body: 'command', extras: { command } }]),
  // What a program prints before it ends is shown as its problem.
  async 'MCP server'(team, command) {
    const { api, workspaceId } = team;
    const { id } = await repositoryWithSecret(team);
    const { allowedHosts: hosts } = await api.workspace.get.query({ workspaceId });
    const address = { kind: 'stdio', command: 'bash', args: ['-c', `{ ${command}; } >&2`] };
    return (await (await addServer(team, { name: `s${id.slice(-12)}`, address, hosts })).get()).problem;
  },
};

/** Asks for each page directly and through the proxy, in words that no rule on the network can read. */
const visit = (...pages) => `node -e "
  const { get } = require('http'), proxy = new URL(process.env.HTTP_PROXY);
  for (const url of ['${pages.map(({ url }) => url).join("', '")}']) {
    get(url + '/direct').on('response', (answer) => answer.resume()).on('error', () => {});
    get({ host: proxy.hostname, port: proxy.port, path: url + '/proxied' }, (answer) => answer.resume());
  }
  console.log('asked', 1 + 1)"`;
const showKey = 'echo "key=<$(test -n "$KEY" && echo 1 || echo 0)>"';
const hold = (megabytes, ms) =>
  `node -e "const held = Buffer.alloc(${megabytes} << 20, 1); setTimeout(() => console.log('held', held.length >> 20), ${ms})"`;

describe.each(Object.keys(purposes))('%s', (purpose) => {
  const run = async (team, command, how = purpose) => JSON.stringify(await purposes[how](team, command));

  test('reaches a listed host and no other, and none once a rule denies the network', async ({ team }) => {
    const [listed, other] = [await startPageServer(), await startPageServer()];
    await team.api.workspace.update.mutate({ workspaceId: team.workspaceId, allowedHosts: [listed.host] });
    expect(await run(team, visit(listed, other))).toMatch(new RegExp(`(refused ${other.host}|${other.host} leads to)`));
    expect([listed.visits.splice(0).sort(), other.visits]).toEqual([['/direct', '/proxied'], []]);

    await addRule(team, { effect: 'networkEgress' });
    expect(await run(team, visit(listed))).toContain('asked 2');
    expect(listed.visits).toEqual([]);
  });

  test('has the repository’s secrets only where it is trusted with them', async ({ team }) => {
    const isTrusted = !['review check', 'MCP server'].includes(purpose);
    expect(await run(team, showKey, isTrusted ? purpose : 'shell')).toContain('key=<1>');

    if (isTrusted) await addRule(team, { effect: 'secretAccess' });
    expect(await run(team, showKey)).toContain('key=<0>');
  });

  test('is ended when it passes a limit, with a message that names it', async ({ team, world }) => {
    const { config } = world.services;
    const { commandLimits } = config;
    config.commandLimits = { ...commandLimits, memoryMb: 200 };
    onTestFinished(() => void Object.assign(config, { commandLimits }));
    expect(await run(team, hold(20, 0))).toContain('held 20');
    expect(await run(team, hold(400, 20_000))).toContain('memory limit of 200 MB');
  });
});

test.for(['merge check', 'review check', 'pipeline command'])(
  'a rule that denies the words of a %s refuses it, and one that asks counts as answered',
  async (purpose, { team }) => {
    await addRule(team, { prefix: 'echo' }, 'prompt');
    await addRule(team, { effect: 'secretAccess' }, 'prompt');
    expect(JSON.stringify(await purposes[purpose](team, showKey))).toContain('key=<0>');

    await addRule(team, { prefix: 'test' });
    const refused = JSON.stringify(await purposes[purpose](team, showKey));
    expect(refused).toContain('A rule of this workspace denies commands that start with “test”');
    expect(refused).not.toContain('key=<0>');
  },
);

test('a review’s check cannot change the cache that spaces share', async ({ team }) => {
  const plant = (name) => `mkdir -p "$npm_config_cache"; touch "$npm_config_cache/${name}"`;
  const repo = await repositoryWithSecret(team, { checkCommand: plant('by-review') });
  await (await team.space({ repoId: repo.id, autonomy: 'actFreely' })).run(shell(plant('by-space')), say('Done.'));
  const space = await team.space({ repoId: repo.id });
  scriptReviewers(team, { agent: [shell('ls "$npm_config_cache"'), say('Done.')] });
  const { verdict } = await (await reviewBranch(team, { 'new.txt': 'New.\n' }, repo)).judged();
  await space.run();
  expect([verdict.outcome, (await space.results())[0].text]).toEqual(['ship', 'by-space\n[Exit code 0.]']);
});

test('/tmp, the home folder and saved output outlive the turn, and file tools use them', async ({ team, world }) => {
  const repo = await repositoryWithSecret(team);
  const space = await team.space({ repoId: repo.id, autonomy: 'actFreely' });
  const onHost = join(await scratchFolder(), 'private');
  await writeFile(onHost, 'planted-on-host');
  await space.run(
    shell(`printenv KEY > /tmp/key; echo kept > ~/note; ln -s ${onHost} /tmp/link; ln -s .. /tmp/up; seq 20000`),
    say('Done.'),
  );
  const [, saved] = (await space.results())[0].text.match(/The full output is in (.*)]/);
  await world.restartWorker();
  await team.api.secret.set.mutate({ repoId: repo.id, kind: 'variable', name: 'LATE', value: 'made-up-late-456' });
  await space.run(
    call('read_file', { path: '/tmp/key' }),
    call('read_file', { path: saved, offset: 10_000, limit: 1 }),
    call('write_file', { path: '/tmp/script.sh', content: 'cat ~/note; printenv LATE' }),
    shell('bash /tmp/script.sh'),
    call('read_file', { path: '/tmp/link' }),
    call('write_file', { path: '/tmp/up/escaped', content: 'x' }),
    call('write_file', { path: saved, content: 'x' }),
    say('Done.'),
  );
  expect((await space.results()).slice(1)).toMatchObject([
    { text: '1\t[secret]' },
    { text: expect.stringMatching(/^10000\t10000\n/) },
    { status: 'ok' },
    { text: 'kept\n[secret]\n[Exit code 0.]' },
    { status: 'error', text: expect.stringContaining('a symlink that leads out') },
    { status: 'error', text: expect.stringContaining('a symlink that leads out') },
    { status: 'error', text: expect.stringContaining('saved output') },
  ]);
  expect(await space.patch()).toBe('');
});

test('an MCP server has the folders that it was given, and never Detent’s data', async ({ team, world }) => {
  const root = await scratchFolder();
  const [read, write, hidden] = ['read', 'write', 'hidden'].map((name) => join(root, name));
  for (const folder of [read, write, hidden]) await mkdir(folder).then(() => writeFile(join(folder, 'a'), folder));
  await symlink(world.services.config.home, join(root, 'data'));
  const problemWith = async (name, folders) => {
    const script = `cat ${read}/a ${hidden}/a > ${write}/seen; echo changed > ${read}/a`;
    const address = { kind: 'stdio', command: 'bash', args: ['-c', script] };
    return (await (await addServer(team, { name, address, folders })).get()).problem;
  };

  await problemWith('given', [
    { path: read, access: 'read' },
    { path: write, access: 'write' },
  ]);
  expect([await readFile(join(write, 'seen'), 'utf8'), await readFile(join(read, 'a'), 'utf8')]).toEqual([read, read]);
  expect(await problemWith('gone', [{ path: join(root, 'gone'), access: 'read' }])).toContain(`no folder ${root}/gone`);
  for (const [name, path] of Object.entries({ link: join(root, 'data/mirrors'), above: '/' })) {
    await mkdir(path, { recursive: true });
    expect(await problemWith(name, [{ path, access: 'read' }])).toContain('overlaps Detent’s own data');
  }
});

test('the probe and the inspector show the policy that a command gets', async ({ team }) => {
  const { api, workspaceId } = team;
  const { spaceId } = await team.space({ repoId: (await repositoryWithSecret(team)).id });
  await api.workspace.update.mutate({ workspaceId, allowedHosts: ['docs.internal'] });
  await addRule(team, { effect: 'secretAccess' });
  const { policy } = await api.space.inspect.query({ spaceId });
  expect(policy).toMatchObject({
    hosts: { value: { allowed: [{ host: 'docs.internal', source: 'listed' }] } },
    secrets: { value: 'none', reason: 'A rule of this workspace denies reading secrets.' },
    limits: { value: { processes: 4096 } },
  });
  expect((await api.rule.probe.mutate({ workspaceId, spaceId, command: 'ls' })).policy).toEqual(policy);
});
