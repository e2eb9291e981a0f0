import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, afterEach, expect, test } from 'vitest';
import { scratchRepository } from '../repository.ts';
import { startFakeGitHub } from './server.ts';

const github = await startFakeGitHub();
afterAll(() => github.close());
afterEach(() => expect(github.refusals.splice(0)).toEqual([]));

async function ask(method: string, path: string, body?: object) {
  const headers = { authorization: `Bearer ${github.account.token}` };
  const response = await fetch(github.apiUrl + path, { method, headers, body: JSON.stringify(body) });
  return `${response.status} ${await response.text()}`;
}

test('git needs a token, and a pull request follows its branch', async () => {
  const local = await scratchRepository({ 'a.txt': 'a\n' }, { branch: 'trunk' });
  const repo = await github.addRepository('acme/git', local);
  const as = (token: string) => repo.url.replace('//', `//x:${token}@`);
  const remote = `${as(github.account.token)}.git`;
  const pull = await repo.openPull({ branch: 'work', files: { 'b c.txt': 'b\n', 'a.txt': null } });
  const fork = await repo.openPull({ fork: true, files: { 'f.txt': 'f\n' } });

  await local.git('fetch', remote, 'refs/pull/1/head');
  await local.git('checkout', 'FETCH_HEAD');
  const pushed = await local.commit({ 'c.txt': 'c\n' });
  await local.git('push', remote, 'HEAD:refs/heads/work');
  expect([pull.headSha, await repo.git('rev-parse', 'refs/pull/1/head')]).toEqual([pushed, pushed]);

  const reader = as(github.addAccount('reader', { contents: 'read' }).token);
  await expect(local.git('push', reader, 'HEAD:refs/heads/other')).rejects.toThrow('403');
  await expect(local.git('ls-remote', as('wrong'))).rejects.toThrow('Authentication failed');
  await expect(local.git('push', remote, 'HEAD:refs/pull/9/head')).rejects.toThrow('hidden ref');

  const forced = await pull.push({ 'd.txt': 'd\n' }, { force: true });
  await fork.push({});
  await pull.merge();
  expect(await repo.git('ls-tree', '--name-only', 'trunk')).toBe('a.txt\nd.txt');
  const refs = (await local.git('ls-remote', reader)).split('\n');
  expect(refs.slice(2)).toEqual([
    `${forced}\trefs/heads/work`,
    `${forced}\trefs/pull/1/head`,
    `${fork.headSha}\trefs/pull/2/head`,
  ]);
});

test('refuses the reviews and statuses that GitHub refuses', async () => {
  const lines = Array.from({ length: 30 }, (_, index) => `${index + 1}\n`).join('');
  const repo = await github.addRepository('acme/strict', { 'a.txt': lines, 'b.txt': lines });
  const pull = await repo.openPull({
    author: 'detent-bot',
    files: { 'a.txt': lines.replace('5\n', 'x\n').replace('25\n', 'y\n') },
  });
  const review = (more: object) =>
    ask('POST', '/repos/acme/strict/pulls/1/reviews', { event: 'COMMENT', body: 'Hm.', ...more });
  const at = (anchor: object) => review({ comments: [{ path: 'a.txt', body: 'Here.', ...anchor }] });
  const status = (description: string) =>
    ask('POST', `/repos/acme/strict/statuses/${pull.headSha}`, { state: 'success', description });

  for (const anchor of [
    { line: 9 },
    { start_line: 5, line: 25 },
    { start_line: 5, line: 5 },
    { path: 'b.txt', line: 5 },
  ]) {
    expect(await at(anchor)).toMatch(/^422/);
  }
  expect(await review({ event: 'REQUEST_CHANGES' })).toMatch(/^422.*your own/);
  expect(await review({ body: 'x'.repeat(65_537) })).toMatch(/^422.*too long/);
  expect(await status('x'.repeat(141))).toMatch(/^422.*too long/);
  expect(await status('🚀')).toMatch(/^422.*4-byte/);
  expect([pull.reviews, repo.statuses]).toEqual([[], []]);
  expect(await at({ start_line: 2, line: 8 })).toMatch(/^200/);
  expect(await review({ event: undefined })).toMatch(/^200.*PENDING/);
  expect(await review({})).toMatch(/^422.*one pending review/);

  await pull.review('ada', { event: 'REQUEST_CHANGES', body: 'No.' });
  await pull.review('ada', { event: 'COMMENT', body: 'Better.' });
  repo.requireChecks('main', ['build', 'lint']);
  await repo.setCheck(pull.headSha, 'lint', 'skipped');
  expect(pull.blockers()).toEqual(['ada requests changes', 'build: missing', 'detent/review: missing']);
});

test('collects what the description does not allow', async () => {
  await github.addRepository('acme/slips', {});
  await ask('POST', '/repos/acme/slips/statuses/abc', { state: 'neutral' });
  await ask('POST', '/repos/acme/slips/statuses/abc', { state: 'success', targetUrl: '' });
  await ask('GET', '/repos/acme/slips/pulls?state=merged');
  await ask('GET', '/repos/acme/slips/pulls/1/files');
  expect(github.refusals.splice(0).map((refusal) => refusal.split(': ')[1])).toEqual([
    'request/state must be equal to one of the allowed values',
    'request/targetUrl is not a known field',
    'state=merged is not a valid parameter',
    'the fake has no such route',
  ]);
});

test('holds a request until it is released, and delivers a webhook', async () => {
  const pull = await (await github.addRepository('acme/slow', {})).openPull({ files: { 'a.txt': 'a' } });
  const stall = github.stallNext({ match: /pulls/ });
  const answer = ask('GET', '/repos/acme/slow/pulls/1');
  await stall.reached;
  pull.close();
  await pull.reopen();
  pull.edit({ title: 'Edited meanwhile' });
  stall.release();
  expect(await answer).toMatch(/"state":"open".*Edited meanwhile/);

  const echo = createServer((request, response) => request.pipe(response));
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  const response = await github.deliver(
    `http://127.0.0.1:${(echo.address() as AddressInfo).port}`,
    pull.delivery('reopened'),
  );
  expect(await response.json()).toMatchObject({ action: 'reopened', pull_request: { head: { sha: pull.headSha } } });
  echo.close();
});
