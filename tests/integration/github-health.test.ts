import { call, say } from '@detent/testkit';
import { expect } from 'vitest';
import { test } from '../support/hub.ts';
import { mended } from '../support/reviews.ts';

const settingsOf = ({ api, workspaceId }) => api.github.get.query({ workspaceId });
const connectionOf = async (team) => (await settingsOf(team)).connection;

test('a refused token shows until GitHub takes it again, and an outage does not', async ({ team, github, hub }) => {
  const { token } = github.account;
  github.failNext({ times: 3 });
  await hub.poll();
  github.limitNext({ seconds: 3600 });
  await hub.poll();
  expect((await connectionOf(team)).refusal).toBeNull();

  github.account.token = 'made-up-replacement';
  await hub.poll();
  expect((await connectionOf(team)).refusal).toMatchObject({ task: null, message: expect.stringContaining('expired') });
  github.account.token = token;
  await hub.poll();
  expect((await connectionOf(team)).refusal).toBeNull();

  github.account.repositories = [];
  await hub.poll();
  expect((await connectionOf(team)).refusal.task).toBe('read pull requests of acme/checkout');
  const { apiUrl, webUrl } = github;
  await team.api.github.connect.mutate({
    workspaceId: team.workspaceId,
    apiUrl,
    webUrl,
    token: github.addAccount('new').token,
  });
  expect((await connectionOf(team)).refusal).toBeNull();
});

test('a missing permission shows although other requests succeed', async ({ team, github, hub }) => {
  Object.assign(github.account.permissions, { statuses: 'read', checks: 'none' });
  await hub.hear((await hub.remote.openPull({ files: mended })).delivery('opened'));
  await hub.poll();
  expect((await connectionOf(team)).refusal.task).toBe('set a commit status in acme/checkout');
  github.account.permissions.statuses = 'write';
  await hub.poll();
  expect((await connectionOf(team)).refusal).toBeNull();
});

test('a person’s own token that cannot push shows to her alone', async ({ team, github, hub }) => {
  const { workspaceId } = team;
  const member = { ...(await team.join('member')), workspaceId };
  const mona = github.addAccount('mona');
  const { token } = mona;
  await member.api.github.setOwnToken.mutate({ workspaceId, token });
  const space = await team.space({ repoId: hub.repoId });
  const { spaceId } = space;
  team.model.respondWith(({ messages }) =>
    messages.length > 1 ? say('Written.') : call('write_file', { path: 'a.md', content: 'A\n' }),
  );
  await team.ended((await space.send('Go.')).turnId);
  await team.done(member.api.space.commit.mutate({ spaceId, message: 'Add a note' }));
  const push = () => member.api.space.push.mutate({ spaceId }).then(hub.idle);

  mona.token = 'made-up-replacement';
  await push();
  expect((await settingsOf(member)).ownRefusal.task).toContain('push to');
  expect(await settingsOf(team)).toMatchObject({ ownRefusal: null, connection: { refusal: null } });
  mona.token = token;
  await push();
  expect((await settingsOf(member)).ownRefusal).toBeNull();
});

test('a delivery with a wrong signature shows until one is accepted', async ({ team, github, hub }) => {
  const pull = await hub.remote.openPull({ files: mended, draft: true });
  const elsewhere = await (await github.addRepository('acme/other', mended)).openPull({ files: { 'a.md': 'A\n' } });
  const unsigned = ({ headers, body }) => ({ body, headers: { ...headers, 'x-hub-signature-256': 'sha256=00' } });
  await hub.hear(pull.delivery(), unsigned(elsewhere.delivery()));
  expect(await connectionOf(team)).toMatchObject({ deliveredAt: expect.any(String), deliveryRefusedAt: null });
  await hub.hear(unsigned(pull.delivery()));
  expect((await connectionOf(team)).deliveryRefusedAt).not.toBeNull();
  await hub.hear(pull.delivery());
  expect((await connectionOf(team)).deliveryRefusedAt).toBeNull();
});
