import { randomUUID } from 'node:crypto';
import { enter } from '@detent/core/access';
import { sendInput, sendMessage } from '@detent/core/conversations';
import { repos, rules, sessions } from '@detent/db';
import { call, say } from '@detent/testkit';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, vi } from 'vitest';
import { signIn } from '../support/api.ts';
import { emptyInstance, refusalOf, test } from '../support/world.ts';

const json = { 'content-type': 'application/json' };

function post({ server }, path, headers, body) {
  return server.fetch(new Request(`${server.url}/api/${path}`, { method: 'POST', headers, body, duplex: 'half' }));
}

test('another site cannot ride on a sign-in, by a form or a script', async ({ team }) => {
  const body = JSON.stringify({ workspaceId: team.workspaceId, name: 'Renamed' });
  const statusWith = async (headers) =>
    (await post(team, 'trpc/workspace.update', { cookie: team.admin.cookie, ...headers }, body)).status;
  for (const headers of [
    { ...json, origin: 'https://other.example' },
    { ...json, origin: 'http://localhost:1' },
    { ...json, origin: 'null' },
    { 'content-type': 'text/plain' },
  ]) {
    expect(await statusWith(headers), JSON.stringify(headers)).toBe(403);
  }
  expect((await team.api.workspace.get.query({ workspaceId: team.workspaceId })).name).toBe('Acme');
  expect(await statusWith({ ...json, origin: 'http://127.0.0.1:3000', host: '127.0.0.1:3000' })).toBe(200);
});

test.for([
  ['trpc/conversation.send', 'signed in', 32 * 1024],
  ['trpc/conversation.send', 'signed out', 64],
  ['mcp', 'signed out', 64],
  ['auth/sign-in/email', 'signed out', 64],
  ['github/webhook', 'signed out', 25 * 1024],
])('an endless body to %s, %s, is refused at %i KiB', async ([path, who, kibibytes], { team }) => {
  let sent = 0;
  const endless = new ReadableStream({
    pull(stream) {
      sent += 16;
      stream.enqueue(new Uint8Array(16 * 1024));
    },
  });
  const response = await post(
    team,
    path,
    { ...json, ...(who === 'signed in' && { cookie: team.admin.cookie }) },
    endless,
  );
  expect(response.status).toBe(413);
  expect(sent).toBeGreaterThan(kibibytes);
  expect(sent).toBeLessThan(kibibytes + 100);
});

test.for([
  ['trpc/pipeline.save', '100 levels of nesting', `${'['.repeat(5e6)}${']'.repeat(5e6)}`],
  ['trpc/pipeline.save', '200,000 values', `[${'{},'.repeat(3e6)}1]`],
  ['mcp', '100 levels of nesting', `${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['auth/sign-in/email', '100 levels of nesting', `${'['.repeat(20_000)}${']'.repeat(20_000)}`],
])('JSON sent to %s is refused past %s', async ([path, limit, value], { team }) => {
  const body = `{"workspaceId":"${team.workspaceId}","name":"n","nodes":[{"key":"k","body":"agent","extras":{"x":${value}}}]}`;
  const response = await post(team, path, { ...json, cookie: team.admin.cookie }, body);
  expect(response.status).toBe(400);
  expect((await response.json()).error.message).toContain(limit);
});

test('a command whose prompt repeats its arguments without end is refused', async ({ team }) => {
  const space = await team.space({ files: { '.claude/commands/echo.md': '$ARGUMENTS'.repeat(3000) } });
  const sent = team.api.conversation.send.mutate({
    conversationId: space.conversationId,
    text: `/echo ${'a'.repeat(190_000)}`,
  });
  await expect(sent).rejects.toThrow('over 1,000,000 characters');
});

test('guessing a password is stopped for that account alone, whatever address is claimed', async ({ team }) => {
  const [victim, other] = [await team.join('member'), await team.join('member')];
  const guess = (at) =>
    post(
      team,
      'auth/sign-in/email',
      { ...json, 'x-forwarded-for': `192.0.2.${at}` },
      JSON.stringify({ email: victim.email.toUpperCase(), password: 'a wrong password' }),
    );
  const statuses = (await Promise.all(Array.from({ length: 22 }, (_, at) => guess(at)))).map(({ status }) => status);
  expect(statuses.filter((status) => status === 429)).toHaveLength(2);
  expect((await signIn(team.server, other)).cookie).not.toBe('');
});

test('an address has 60 sign-ins in each minute, also when they never pause for one', async () => {
  const instance = await emptyInstance();
  onTestFinished(instance.close);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(vi.useRealTimers);

  // Malformed, so that no time goes into hashing a password.
  const attempt = (address) =>
    post(instance, 'auth/sign-in/email', { ...json, 'x-forwarded-for': address }, `{"email":"${randomUUID()}"}`);
  async function refusedOf(count, address) {
    const answers = await Promise.all(Array.from({ length: count }, () => attempt(address)));
    return Promise.all(answers.filter(({ status }) => status === 429).map((answer) => answer.json()));
  }

  expect(await refusedOf(30, '192.0.2.1')).toEqual([]);
  vi.advanceTimersByTime(40_000);
  expect(await refusedOf(31, '192.0.2.1')).toHaveLength(1);
  expect(await refusedOf(1, '192.0.2.2')).toEqual([]);
  vi.advanceTimersByTime(20_000);
  expect(await refusedOf(61, '192.0.2.1')).toMatchObject([
    { message: 'Too many sign-ins from this address. Try again in 60 seconds.' },
  ]);
});

test('a flood of messages is refused, and says for how long', async ({ team, world }) => {
  const { workspaceId } = team;
  // The count is per person, and other tests send as the admin.
  const { cookie } = await team.join('member');
  const ctx = await enter(world.services, await world.auth.identify(new Headers({ cookie })), { workspaceId });
  const toNowhere = sendInput.parse({ conversationId: workspaceId, text: 'Again.' });
  const errors = await Promise.all(
    Array.from({ length: 601 }, () => sendMessage(ctx, toNowhere).catch((error) => error)),
  );
  expect(errors.filter(({ code }) => code === 'TOO_MANY_REQUESTS')).toMatchObject([
    { message: expect.stringMatching(/^Too many messages. Try again in \d+ seconds/) },
  ]);
});

test('a sign-in needs its signature, so a copy of the database holds none, and it expires', async ({ team, world }) => {
  const { cookie } = await team.join('viewer');
  const identify = (sent) => world.auth.identify(new Headers({ cookie: sent }));
  const { user } = await identify(cookie);
  const [unsigned] = cookie.split('.');
  expect(await Promise.all([unsigned, `${unsigned}.`, `${unsigned}.${'A'.repeat(43)}%3D`].map(identify))).toEqual([
    null,
    null,
    null,
  ]);
  await world.db
    .update(sessions)
    .set({ expiresAt: new Date(0) })
    .where(eq(sessions.userId, user.id));
  expect(await identify(cookie)).toBeNull();
});

test('an ignored path that could take too long to match is refused, and one that is stored still opens', async ({
  team,
  world,
}) => {
  const repoId = (await team.space()).repo.id;
  const save = (ignoredPaths) => team.api.repo.update.mutate({ repoId, reviewSettings: { ignoredPaths } });
  const saved = async () => (await team.api.repo.get.query({ repoId })).reviewSettings.ignoredPaths;
  const [usable, slow] = [['**/a/**/b/**', '# ** ** ** **'], '**/a/**/b/**/c/**'];
  await save(usable);
  expect((await refusalOf(save(['vendor/', slow]))).message).toContain(`“${slow}” has ** more than 3 times`);
  expect(await saved()).toEqual(usable);

  await world.db
    .update(repos)
    .set({ reviewSettings: { ignoredPaths: [slow] } })
    .where(eq(repos.id, repoId));
  expect(await saved()).toEqual([slow]);
});

test('a workspace takes 2,500 rules, and a space has room of its own', async ({ team, world }) => {
  const { api, workspaceId } = team;
  const { spaceId } = await team.space({ repoId: null });
  const add = (prefix, scope = {}) =>
    api.rule.add.mutate({ workspaceId, subject: { prefix }, decision: 'deny', ...scope });
  const rule = (_, at) => ({ workspaceId, subject: { prefix: [`program${at}`] }, decision: 'deny' });
  await world.db.insert(rules).values(Array.from({ length: 2499 }, rule));
  await add('last');
  expect((await refusalOf(add('another'))).message).toContain('2,500 rules');
  await expect(add('another', { spaceId })).resolves.toHaveProperty('id');
});

test('a path of more than 4,096 characters is refused', async ({ team }) => {
  const space = await team.space();
  const read = (length) => call('read_file', { path: `./${'README.md'.padStart(length - 2, '/')}` });
  await space.run(read(4096), read(4097), say('Done.'));
  expect(await space.results()).toMatchObject([
    { status: 'ok' },
    { status: 'error', text: expect.stringMatching(/4,?096/) },
  ]);
});
