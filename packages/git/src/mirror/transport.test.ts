import { once } from 'node:events';
import { mkdir, utimes } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { scratchFolder, scratchRepository, startGitServer } from '@detent/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../disk.ts';
import { createMirror, Mirror } from '../index.ts';
import { project, Space, shell } from '../space.fixture.ts';

const credential = { username: 'me', password: `made-up $pass "word' %s` };

async function privateRepository() {
  const source = await scratchRepository({ 'a.txt': 'one\n' });
  const server = await startGitServer({ repository: source.path, password: credential.password });
  onTestFinished(() => server.close());
  return { source, url: server.url, dir: join(await scratchFolder(), 'mirror') };
}

test('a private repository is fetched and pushed to, and its password is never stored', async () => {
  const { source, url, dir } = await privateRepository();
  await createMirror(dir, { source: url, credential });
  const space = await Space.open(new Mirror(dir));
  await space.write({ 'b.txt': 'two\n' });
  await space.commit();
  await space.mirror.push({ source: url, credential }, space.state.head, 'detent/work');

  expect(await source.git('show', 'detent/work:b.txt')).toBe('two');
  expect(await shell('/', `grep -rl made-up ${dir} ${space.dir} || true`)).toBe('');
});

test('a missing token, a wrong token and a bad URL each name their cause, and not the token', async () => {
  const { url, dir } = await privateRepository();
  await expect(createMirror(dir, { source: url })).rejects.toThrow(/It is private/);
  await expect(createMirror(dir, { source: `${url}x`, credential })).rejects.toThrow(/no repository at that address/);
  const refusal = createMirror(dir, { source: url, credential: { username: 'me', password: 'wrong-token' } });
  await expect(refusal).rejects.toThrow(/Access was refused/);
  await expect(refusal).rejects.not.toThrow(/wrong-token/);
});

test('the password does not follow a redirect to another server', async () => {
  const { url, dir } = await privateRepository();
  const redirect = createServer((request, response) => {
    response.writeHead(302, { location: new URL(request.url ?? '', url).href }).end();
  });
  await once(redirect.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void redirect.close());
  const source = `http://127.0.0.1:${(redirect.address() as AddressInfo).port}${new URL(url).pathname}`;
  await expect(createMirror(dir, { source, credential })).rejects.toThrow(/could not read Username/);
});

test('eight fetches and eight new worktrees at once all succeed', async () => {
  const { source, remote, mirror } = await project();
  const tip = await source.commit({ 'a.txt': 'two\n' });
  const spaces = await Promise.all(
    Array.from({ length: 8 }, () => new Mirror(mirror.dir).fetch(remote).then(() => Space.open(mirror))),
  );
  await Promise.all(spaces.map((space, index) => space.write({ [`${index}.txt`]: 'mine\n' })));
  for (const [index, space] of spaces.entries()) {
    expect([space.state.head, await space.uncommitted()]).toEqual([tip, [`${index}.txt`]]);
  }
});

test('a fetch gets past the locks of one that was killed', async () => {
  const { source, remote, mirror } = await project();
  const tip = await source.commit({ 'a.txt': 'two\n' });
  await writeFiles(mirror.dir, { 'upstream.git/refs/heads/main.lock': '', 'upstream.git/packed-refs.lock': '' });
  await mkdir(join(mirror.dir, 'fetch.lock'));
  await utimes(join(mirror.dir, 'fetch.lock'), 0, 0);
  await mirror.fetch(remote);
  expect((await mirror.branchState('main')).head).toBe(tip);
});

test('a deleted branch leaves the list, but nothing that a space names is lost, even to git gc', async () => {
  const { source, remote, mirror, space } = await project();
  await space.write({ 'b.txt': 'two\n' });
  await source.git('checkout', '--orphan', 'fresh');
  await source.commit({ 'a.txt': 'other\n' });
  await source.git('branch', '-D', 'main');
  await source.git('branch', '-m', 'main/new');
  await mirror.fetch(remote);
  await shell(mirror.dir, 'git -C upstream.git gc -q --prune=now; git -C work.git gc -q --prune=now');

  expect(await mirror.branches()).toEqual(['main/new']);
  expect(await mirror.log(space.state.snapshot)).toHaveLength(2);
  expect(String(await mirror.readFile(space.state.snapshot, 'a.txt', 99))).toBe('one\n');
});

test("a push never overwrites other people's commits", async () => {
  const { source, remote, mirror, space } = await project();
  const theirs = await source.commit({ 'theirs.txt': 'x\n' });
  await source.git('branch', 'shared');
  await space.run('git commit -q --allow-empty -m Mine');
  await expect(mirror.push(remote, space.state.head, 'shared')).rejects.toThrow(/commits that this space lacks/);
  await expect(mirror.push(remote, space.state.head, 'x:+shared')).rejects.toThrow(/cannot be the name of a branch/);
  expect(await source.git('rev-parse', 'shared')).toBe(theirs);
});

test.each(['updateInstead', 'ignore'])('a push leaves the checked-out branch alone, even under %s', async (setting) => {
  const { source, remote, mirror, space } = await project();
  await source.git('config', 'receive.denyCurrentBranch', setting);
  await space.run('echo two > a.txt; git commit -qam Mine');
  await expect(mirror.push(remote, space.state.head, 'main')).rejects.toThrow(/checked out there/);
  expect(await shell(source.path, 'git rev-parse main; cat a.txt')).toBe(`${space.base.head}\none`);
});

test("a push that the repository turns down shows the repository's reason", async () => {
  const { source, remote, mirror, space } = await project();
  await shell(
    source.path,
    'mkdir -p .git/hooks; cd .git/hooks; printf "#!/bin/sh\\necho frozen; exit 1" > update; chmod +x update',
  );
  await expect(mirror.push(remote, space.state.head, 'work')).rejects.toThrow(/turned the push down.*frozen/s);
});
