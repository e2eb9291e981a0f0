import { enter } from '@detent/core/access';
import { bootstrap } from '@detent/core/workspaces';
import { invitations } from '@detent/db';
import { gate, say } from '@detent/testkit';
import { eq, sql } from 'drizzle-orm';
import { expect, onTestFinished } from 'vitest';
import { apiOf, signIn } from '../support/api.ts';
import { foundTeam } from '../support/team.ts';
import { emptyInstance, refusalOf, test } from '../support/world.ts';

const password = 'made-up password';

test('the setup link makes the first admin, once, and nothing else signs anyone up', async () => {
  const { services, server, close } = await emptyInstance();
  onTestFinished(close);
  const { setupUrl } = await bootstrap(services, {});
  const token = new URL(setupUrl).searchParams.get('token');
  const setUp = (fields) =>
    refusalOf(
      apiOf(server).setup.complete.mutate({
        token,
        name: 'First',
        email: ' First@Example.com ',
        password,
        workspaceName: 'Acme',
        ...fields,
      }),
    );

  const body = JSON.stringify({ name: 'x', email: 'x@example.com', password });
  const signUp = await server.fetch(
    new Request(`${server.url}/api/auth/sign-up/email`, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json' },
    }),
  );
  expect(signUp.ok).toBe(false);
  expect(await setUp({ token: 'guess' })).toMatchObject({ code: 'FORBIDDEN' });
  expect((await Promise.all([setUp(), setUp()])).map(({ code }) => code).sort()).toEqual(['FORBIDDEN', 'OK']);

  for (const url of ['http://localhost:3000', 'http://127.0.0.1:3000']) {
    const { api } = await signIn({ ...server, url }, { email: 'FIRST@example.com', password });
    expect((await api.workspace.list.query()).items).toMatchObject([{ name: 'Acme', role: 'admin' }]);
  }
  expect(
    await bootstrap(services, { DETENT_ADMIN_EMAIL: 'late@example.com', DETENT_ADMIN_PASSWORD: password }),
  ).toEqual({ setupUrl: null });
  await expect(signIn(server, { email: 'late@example.com', password })).rejects.toThrow('401');
});

test('an invitation works once, and not after it has expired or been replaced', async ({ team, world }) => {
  const invite = async (email) =>
    (await team.api.member.invite.mutate({ workspaceId: team.workspaceId, email, role: 'member' })).token;
  const accept = async (token) =>
    (await refusalOf(apiOf(team.server).member.accept.mutate({ token, name: 'New', password }))).code;
  const [replaced, current, expired] = [
    await invite('a@example.com'),
    await invite('A@example.com'),
    await invite('b@example.com'),
  ];
  await world.db.update(invitations).set({ expiresAt: sql`now()` }).where(eq(invitations.email, 'b@example.com'));
  expect([await accept(replaced), await accept(expired), await accept(` ${current}\n`), await accept(current)]).toEqual(
    ['NOT_FOUND', 'NOT_FOUND', 'OK', 'NOT_FOUND'],
  );
});

test('an invitation cannot take over an account that exists', async ({ team, world }) => {
  const person = await team.join('member');
  const other = await foundTeam(world.server, world.admin, { model: team.model });
  const { token } = await other.api.member.invite.mutate({
    workspaceId: other.workspaceId,
    email: person.email,
    role: 'viewer',
  });
  expect(
    await refusalOf(apiOf(team.server).member.accept.mutate({ token, name: 'Thief', password: 'another password' })),
  ).toMatchObject({ code: 'UNAUTHORIZED' });
  await person.api.member.accept.mutate({ token });
  expect((await person.api.workspace.list.query()).items.map(({ role }) => role)).toEqual(['member', 'viewer']);
  expect((await (await team.tokenOf(person)).workspace.list.query()).items).toMatchObject([{ id: team.workspaceId }]);
});

test('removing a member ends their sign-ins, tokens and live stream at once', async ({ team, world }) => {
  const { workspaceId } = team;
  const person = await team.join('operator');
  const token = await team.tokenOf(person);
  const ctx = await enter(world.services, await world.auth.identify(new Headers({ cookie: person.cookie })), {
    workspaceId,
  });
  const stream = world.live.watch(ctx);
  await stream.next();

  const { id: memberId } = (await team.api.member.list.query({ workspaceId })).items.find(
    ({ email }) => email === person.email,
  );
  await team.api.member.remove.mutate({ memberId });
  for (const api of [person.api, token])
    expect(await refusalOf(api.space.list.query({ workspaceId }))).toMatchObject({ code: 'UNAUTHORIZED' });
  await expect(signIn(team.server, person)).rejects.toThrow('401');
  await expect(stream.next()).rejects.toThrow('no access');
});

test('changing a password takes the current one, and ends the sign-ins and their live streams', async ({
  team,
  world,
}) => {
  const { workspaceId } = team;
  const person = await team.join('viewer');
  const elsewhere = await signIn(team.server, person);
  const token = await team.tokenOf(person);
  const watcher = await world.auth.identify(new Headers({ cookie: elsewhere.cookie }));
  const stream = world.live.watch(await enter(world.services, watcher, { workspaceId }));
  await stream.next();
  const change = async (api, fields) => {
    const input = { currentPassword: password, newPassword: 'a new password', ...fields };
    return (await refusalOf(api.user.changePassword.mutate(input))).code;
  };

  expect([
    await change(token),
    await change(person.api, { currentPassword: 'a wrong password' }),
    await change(person.api, { newPassword: 'short' }),
    await change(person.api),
  ]).toEqual(['FORBIDDEN', 'BAD_REQUEST', 'BAD_REQUEST', 'OK']);
  const { api, cookie } = await signIn(team.server, { ...person, password: 'a new password' });
  await expect(async () => {
    for await (const _ of stream);
  }).rejects.toThrow('signed out');
  expect(await elsewhere.api.user.me.query()).toBeNull();
  await expect(signIn(team.server, person)).rejects.toThrow('401');
  const { url, fetch } = team.server;
  const headers = { cookie, origin: url, 'content-type': 'application/json' };
  const body = JSON.stringify({ currentPassword: 'a new password', newPassword: 'an unaudited one' });
  expect((await fetch(new Request(`${url}/api/auth/change-password`, { method: 'POST', headers, body }))).status).toBe(
    404,
  );
  expect((await team.api.audit.list.query({ workspaceId })).items[0].action).toBe('member.changePassword');

  const guesses = await Promise.all(Array.from({ length: 21 }, () => change(api)));
  expect(guesses.filter((code) => code === 'TOO_MANY_REQUESTS')).toHaveLength(1);
});

test('a workspace keeps an admin', async ({ team }) => {
  const [{ id: memberId }] = (await team.api.member.list.query({ workspaceId: team.workspaceId })).items;
  for (const change of [
    team.api.member.remove.mutate({ memberId }),
    team.api.member.setRole.mutate({ memberId, role: 'member' }),
  ].map(refusalOf)) {
    expect(await change).toMatchObject({ message: expect.stringContaining('needs an admin') });
  }
});

test("a provider's key is tested, stored encrypted, never returned, and never sent to a new address", async ({
  team,
  world,
}) => {
  const { api, workspaceId, providerId, model } = team;
  const fields = { workspaceId, kind: 'anthropic', model: 'scripted', baseUrl: ` ${model.url}/ ` };
  expect(await refusalOf(api.provider.test.mutate({ ...fields, providerId }))).toMatchObject({ code: 'OK' });
  expect(await refusalOf(api.provider.test.mutate({ ...fields, apiKey: 'wrong' }))).toMatchObject({
    code: 'BAD_REQUEST',
    message: expect.stringMatching(/key/i),
  });
  expect(
    await refusalOf(api.provider.test.mutate({ ...fields, providerId, baseUrl: `${model.url}/other` })),
  ).toMatchObject({ message: expect.stringContaining('Enter it again') });
  expect(await refusalOf(api.provider.add.mutate({ ...fields, baseUrl: 'ftp://' }))).toMatchObject({
    code: 'BAD_REQUEST',
  });
  const stored = await world.db.execute(
    sql`select to_json(providers) from providers union all select to_json(audit_events) from audit_events`,
  );
  expect(JSON.stringify([stored.rows, await api.provider.list.query({ workspaceId })])).not.toContain(model.apiKey);
});

test('a turn in a workspace with no provider says so', async ({ team }) => {
  await team.api.provider.remove.mutate({ providerId: team.providerId });
  const space = await team.space({ repoId: null });
  expect(await space.run()).toMatchObject({ status: 'failed', error: expect.stringContaining('no model provider') });
  expect((await space.entries()).at(-1).body).toMatchObject({ errorCode: 'provider' });
});

test('lists are paged without gaps or repeats', async ({ team }) => {
  for (const name of ['a', 'b', 'c', 'd', 'e']) await team.space({ name, repoId: null });
  const pages = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await team.api.space.list.query({ workspaceId: team.workspaceId, limit: 2, cursor });
    pages.push(page.items.map(({ name }) => name).join(''));
    cursor = page.nextCursor;
  }
  expect(pages).toEqual(['ed', 'cb', 'a']);
});

test('a reply streams to whoever watches its conversation, whole, in pieces that a notification can carry', async ({
  team,
  world,
}) => {
  const space = await team.space({ repoId: null });
  const ctx = await enter(world.services, await world.auth.identify(new Headers({ cookie: team.admin.cookie })), {
    spaceId: space.spaceId,
  });
  const stream = world.live.watch(ctx, space.conversationId);
  await stream.next();
  const long = '\u0001é🙂'.repeat(2000);
  const held = gate(say(long));
  team.model.script(held.step);
  const { turnId } = await space.send('Talk.');

  let text = '';
  for await (const events of stream) {
    for (const event of events) if (event.type === 'delta') text = text.slice(0, event.offset) + event.text;
    if (text.length >= long.length) break;
  }
  expect(text).toBe(long);
  held.open();
  await team.ended(turnId);
});
