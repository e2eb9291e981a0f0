import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { call, say, scratchFolder } from '@detent/testkit';
import { afterAll, beforeEach, expect, onTestFinished, vi } from 'vitest';
import { startCompanyProxy } from '../support/company-proxy.ts';
import { startPageServer } from '../support/page-server.ts';
import { test } from '../support/world.ts';

const outside = await startCompanyProxy();
beforeEach(() => {
  for (const [name, value] of Object.entries(outside.env)) vi.stubEnv(name, value);
});
afterAll(() => outside.close());

const shell = (command) => call('shell', { command });
const lockOf = (host) => JSON.stringify({ packages: { one: { resolved: `http://${host}/one.tgz` } } });
const texts = async (space) => (await space.results()).map(({ text }) => text);
const hostsOf = async ({ api }, { spaceId }) => (await api.space.inspect.query({ spaceId })).policy.hosts.value.allowed;
const source = (host) => ({ host: `${host}:80`, source: 'package-source' });

test('the base’s lock files allow their hosts, and one that an agent writes allows none', async ({ team }) => {
  const files = {
    'web/package-lock.json': lockOf('packages.example.com'),
    'vendor/a/package-lock.json': lockOf('a.example.com'),
  };
  const space = await team.space({ files });
  const turn = await space.run(
    shell(`echo '${lockOf('new.example.com')}' > package-lock.json`),
    shell('curl -fsS http://packages.example.com/'),
    shell('curl -fsS http://new.example.com/'),
  );
  expect((await texts(space))[1]).toContain('Hello from packages.example.com');
  expect(turn.status).toBe('waiting');
  expect(await hostsOf(team, space)).toEqual([source('packages.example.com')]);
});

test('a space has the sources of its base branch, and none that only its own branch names', async ({ team }) => {
  const repo = await team.repository({ 'package-lock.json': lockOf('old.example.com') });
  await repo.git('switch', '--create', 'develop');
  await repo.commit({ 'package-lock.json': lockOf('packages.example.com') });
  await repo.git('switch', '--create', 'unreviewed');
  await repo.commit({ 'package-lock.json': lockOf('new.example.com') });
  await repo.git('switch', 'main');
  const space = await team.space({ repoId: repo.id, base: 'develop', branch: 'unreviewed' });
  expect((await space.get()).repo).toMatchObject({ baseBranch: 'develop', branch: 'unreviewed' });
  expect(await hostsOf(team, space)).toEqual([source('packages.example.com')]);
});

test('a lock file cannot open a port of the server', async ({ team }) => {
  const page = await startPageServer();
  const space = await team.space({ files: { 'package-lock.json': lockOf(page.host) } });
  await space.run(shell(`url=${page.url}; curl -s $url; curl -s --noproxy '' $url`), say('Done.'));
  expect((await texts(space))[0]).toContain('loopback, which is closed');
  expect(page.visits).toEqual([]);
});

test('the server’s npm mirror is reached and shown, without its credentials, and follows a change', async ({
  team,
  world,
}) => {
  onTestFinished(() => world.restartWorker());
  const useMirror = async ({ host }) => {
    const HOME = await scratchFolder();
    await writeFile(join(HOME, '.npmrc'), `registry=http://ada:made-up@${host}/\n//${host}/:_authToken=made-up\n`);
    await world.restartWorker({ toolchainEnv: { PATH: process.env.PATH, HOME } });
  };
  const [mirror, next] = [await startPageServer(), await startPageServer()];
  await useMirror(mirror);
  const space = await team.space({
    // So that a command may write to its home folder. It opens no private address.
    autonomy: 'actFreely',
    files: { 'own/package.json': '{}', 'own/.npmrc': 'registry=http://own.example.com/' },
  });
  await space.run(
    shell(`curl -fsS ${mirror.url}/named; npm config get registry; cd own; npm config get registry; cat ~/.npmrc`),
    shell('echo fund=false >> ~/.npmrc; echo own > ~/.yarnrc.yml'),
    shell('tail -1 ~/.npmrc'),
    say('Done.'),
  );
  const [first, , third] = await texts(space);
  expect(first).toContain(`A page.${mirror.url}/\nhttp://own.example.com/\n`);
  expect(first).not.toContain('made-up');
  expect(third).toContain('fund=false');
  expect(await hostsOf(team, space)).toContainEqual({ host: mirror.host, source: 'mirror' });

  await useMirror(next);
  await space.run(shell('cat ~/.npmrc ~/.yarnrc.yml'), say('Done.'));
  expect((await texts(space))[3]).toContain(`registry=${next.url}/\nown\n`);
  expect(await hostsOf(team, space)).not.toContainEqual({ host: mirror.host, source: 'mirror' });
});
