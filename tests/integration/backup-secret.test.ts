import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pollRepo } from '@detent/core/worker';
import { call, say, scratchRepository, startGitServer } from '@detent/testkit';
import { expect, onTestFinished } from 'vitest';
import { restoreBackup } from '../../apps/cli/src/backup/restore.ts';
import { adminLogin, apiOf, signIn } from '../support/api.ts';
import { backUp, emptyTarget, openRestored } from '../support/backups.ts';
import { addNotes, addServer, notesServer } from '../support/outside.ts';
import { startPageServer } from '../support/page-server.ts';
import { connectGitHub, mended, reviewBranch, scriptReviewers, watchReview } from '../support/reviews.ts';
import { eventually, rejoinTeam, sampleFiles, type Team } from '../support/team.ts';
import { refusalOf, test, type World } from '../support/world.ts';

/** The team, on a copy that was restored without the secret. */
async function afterRestore(world: World, team: Team) {
  const target = await emptyTarget();
  const { lostKeys } = await restoreBackup((await backUp(world)).file, target);
  const copy = await openRestored(target);
  await copy.startWorker();
  return { ...rejoinTeam(copy.server, await signIn(copy.server, adminLogin), team), services: copy.services, lostKeys };
}

const toEnter = async ({ api, workspaceId }) =>
  (await api.workspace.lostKeys.query({ workspaceId })).keys.map(({ what }) => what);
const again = (what: string) => expect.stringMatching(new RegExp(`${what}.* must be entered again, in Settings under`));

test('a backup holds no secret, no key and nothing that signs anyone in', async ({ world, team }) => {
  const { api, workspaceId } = team;
  const password = 'made-up-git-password';
  const host = await startGitServer({ repository: (await scratchRepository(sampleFiles)).path, password });
  onTestFinished(host.close);
  const { id: repoId } = await api.repo.add.mutate({
    workspaceId,
    source: host.url.replace('//', `//me:${password}@`),
  });
  await api.repo.branches.query({ repoId });
  const { token } = await api.token.create.mutate({ workspaceId, name: 'script' });
  const invitation = await api.member.invite.mutate({ workspaceId, email: 'new@example.com', role: 'admin' });

  const { file, source } = await backUp(world);
  const archive = gunzipSync(await readFile(file));
  const [cookieName, session, signature] = decodeURIComponent(team.admin.cookie).split(/[=.;]/).slice(1);
  const credentials = [source.secret, new URL(source.url).password, adminLogin.password, team.model.apiKey];
  for (const text of [...credentials, password, token, invitation.token, signature]) {
    expect(archive.includes(text), text).toBe(false);
  }
  // A sign-in's token is there, and is worth nothing without its signature.
  expect(archive.includes(session)).toBe(true);
  const unsigned = `${team.admin.cookie.split(cookieName)[0]}${cookieName}=${session}`;
  expect(await apiOf(team.server, { cookie: unsigned }).user.me.query()).toBeNull();
  expect(await apiOf(team.server, { authorization: `Bearer ${session}` }).user.me.query()).toBeNull();

  const whole = await backUp(world, { includeSecret: true });
  expect(gunzipSync(await readFile(whole.file)).includes(source.secret)).toBe(true);
});

test('the secret keeps every key, whether it is in DETENT_SECRET or still in the data folder', async ({
  world,
  team,
}) => {
  const { file, source } = await backUp(world);
  const byVariable = await emptyTarget();
  expect((await restoreBackup(file, { ...byVariable, secret: source.secret })).lostKeys).toEqual([]);
  expect(await readdir(byVariable.home)).toEqual(['mirrors']);
  // Someone who has lost it sets a new one.
  const { lostKeys } = await restoreBackup(file, { ...(await emptyTarget()), secret: 'a new secret' });
  expect(lostKeys).toContain('    The API key of the provider “scripted”, under Providers');

  const target = await emptyTarget();
  await writeFile(join(target.home, 'secret'), `${source.secret}\n`);
  await expect(restoreBackup(file, { ...target, url: source.url })).rejects.toThrow('Nothing was restored');
  const other = await backUp(world, { secret: 'another secret', includeSecret: true });
  await expect(restoreBackup(other.file, target)).rejects.toThrow("is not the backup's secret");
  expect(await restoreBackup(file, target)).toMatchObject({ lostKeys: [], hasNewSecret: false });
  const { server } = await openRestored(target);
  expect(await toEnter({ ...team, api: apiOf(server, { cookie: team.admin.cookie }) })).toEqual([]);
});

test('without the secret, each key is named where it is missed, and works once it is entered again', async ({
  world,
  team: before,
  github,
}) => {
  const { workspaceId } = before;
  scriptReviewers(before);
  const credential = { password: 'made-up-git-password' };
  const host = await startGitServer({ repository: (await scratchRepository(sampleFiles)).path, ...credential });
  onTestFinished(host.close);
  const { id: repoId } = await before.api.repo.add.mutate({ workspaceId, source: host.url, credential });
  const variable = { repoId, kind: 'variable', name: 'DEPLOY_KEY', value: 'made-up-deploy-key' } as const;
  const dotEnv = { repoId, kind: 'file', name: '.env', value: 'TOKEN=made-up-token\n' } as const;
  for (const secret of [variable, dotEnv]) await before.api.secret.set.mutate(secret);
  const space = await before.space({ repoId, autonomy: 'actFreely' });
  const hub = await connectGitHub(before, github);
  const onGitHub = await before.space({ repoId: hub.repoId });
  await onGitHub.run(call('write_file', { path: 'new.txt', content: 'New.\n' }), say('Done.'));
  await before.done(before.api.space.commit.mutate({ spaceId: onGitHub.spaceId, message: 'Add a file' }));
  const pull = await hub.remote.openPull({ files: mended });
  const { spaceId: reviewSpaceId, judged } = await hub.open(pull);
  await judged();
  const member = await before.join('member');
  const ownToken = github.addAccount('mia').token;
  await member.api.github.setOwnToken.mutate({ workspaceId, token: ownToken });
  const notes = await addNotes(before, { NOTES_KEY: 'made-up-notes-key' });
  const address = { kind: 'stdio', command: process.execPath, args: [notesServer] };
  const keyless = await addServer(before, { name: 'keyless', address });
  const channel = await startPageServer();
  await before.api.workspace.update.mutate({ workspaceId, allowedHosts: [channel.host] });
  await before.api.webhook.set.mutate({ workspaceId, url: channel.url });

  const team = await afterRestore(world, before);
  const { api } = team;
  const mia = await signIn(team.server, member);
  expect(await toEnter({ ...mia, workspaceId })).toEqual(['The personal GitHub token of mia']);
  const adminsKeys = await toEnter(team);
  expect(adminsKeys).toEqual([
    'The API key of the provider “scripted”',
    'The credential of the repository “project”',
    'The secret .env of the repository “project”',
    'The secret DEPLOY_KEY of the repository “project”',
    "The workspace's GitHub token",
    "The secret of GitHub's webhook",
    'The headers or variables of the MCP server “notes”',
    "The address of the inbox's webhook",
  ]);
  for (const what of [...adminsKeys, 'token of mia']) expect(team.lostKeys.join('\n')).toContain(what);
  // A new kind of sealed value has to join that list, and this test.
  const sealed = await team.services.db.$client.query(
    "select table_name || '.' || column_name as name from information_schema.columns where column_name like 'sealed%'",
  );
  expect(sealed.rows.map(({ name }) => name).sort()).toEqual([
    'github_connections.sealed_token',
    'github_connections.sealed_webhook_secret',
    'github_tokens.sealed_token',
    'inbox_webhooks.sealed_url',
    'mcp_servers.sealed_secrets',
    'providers.sealed_key',
    'repo_secrets.sealed_value',
    'repos.sealed_credential',
  ]);

  const talk = team.conversation(space.conversationId);
  expect(await talk.run()).toMatchObject({ status: 'failed', error: again('API key of the provider “scripted”') });
  await team.setProvider({});
  const command = call('shell', {
    command: 'printf %s "$DEPLOY_KEY" | wc -c | xargs echo key of; test -f .env && echo found',
  });
  expect(await talk.run(command, say('Done.'))).toMatchObject({ status: 'completed' });
  expect((await talk.results()).at(-1)?.text).toEqual(again('^key of 0\\n(.|\\n)*The secret DEPLOY_KEY'));
  for (const secret of [variable, dotEnv]) await api.secret.set.mutate(secret);
  await talk.run(command, say('Done.'));
  expect((await talk.results()).at(-1)?.text).toMatch(/^key of 18\nfound\n\[Exit code 0.\]$/);

  expect((await refusalOf(api.repo.branches.query({ repoId }))).message).toEqual(again('credential of the repository'));
  await api.repo.update.mutate({ repoId, credential });
  expect(await api.repo.branches.query({ repoId })).toEqual({ branches: ['main'] });

  const review = watchReview(team, reviewSpaceId);
  const deliver = async () =>
    (
      await team.server.fetch(
        new Request(`${team.server.url}/api/github/webhook`, { method: 'POST', ...pull.delivery('opened') }),
      )
    ).status;
  expect(await api.space.branch.query({ spaceId: onGitHub.spaceId })).toMatchObject({ onGitHub: true });
  await pollRepo(team.services, hub.repoId);
  expect(await review.get()).toMatchObject({ githubProblem: again("workspace's GitHub token") });
  expect(await deliver()).toBe(401);
  const { apiUrl, webUrl, webhookSecret, account } = github;
  await api.github.connect.mutate({ workspaceId, apiUrl, webUrl, webhookSecret, token: account.token });
  expect(await deliver()).toBe(202);
  await review.until(({ githubProblem }) => !githubProblem);
  // Her push does not go out under the workspace's token instead.
  const pushed = await team.done(mia.api.space.push.mutate({ spaceId: onGitHub.spaceId }));
  expect(pushed).toMatchObject({ status: 'failed', report: again('token of mia') });
  await mia.api.github.setOwnToken.mutate({ workspaceId, token: ownToken });
  expect((await team.done(mia.api.space.push.mutate({ spaceId: onGitHub.spaceId }))).status).toBe('completed');

  const checked = (mcpServerId: string) =>
    eventually(async () => {
      const { items } = await api.mcpServer.list.query({ workspaceId });
      return items.find(({ id, checkedAt }) => id === mcpServerId && checkedAt);
    });
  for (const { id } of [notes, keyless]) await api.mcpServer.refresh.mutate({ mcpServerId: id });
  expect(await checked(keyless.id)).toMatchObject({ problem: null });
  expect(await checked(notes.id)).toMatchObject({ problem: again('MCP server “notes”') });
  await api.mcpServer.update.mutate({ mcpServerId: notes.id, secrets: { NOTES_KEY: 'made-up-notes-key' } });
  expect(await checked(notes.id)).toMatchObject({ problem: null, secretNames: ['NOTES_KEY'] });

  expect((await refusalOf(api.webhook.test.mutate({ workspaceId }))).message).toEqual(again("inbox's webhook"));
  await api.webhook.set.mutate({ workspaceId, url: channel.url });
  await api.webhook.test.mutate({ workspaceId });
  expect([...(await toEnter(team)), ...(await toEnter({ ...mia, workspaceId }))]).toEqual([]);
});

test('without the secret, a review still masks what it found, and knows which secret was dismissed', async ({
  world,
  team: before,
}) => {
  // Without the name beside it, each looks like any other text.
  const [harmless, real] = ['m4de/Up+', 'n0t/Real'].map((part) => part.repeat(5));
  const withKey = (key: string) => ({ env: `AWS_SECRET_ACCESS_KEY=${key}\n` });
  scriptReviewers(before);
  const { spaceId, repo, judged, push } = await reviewBranch(before, withKey(harmless));
  const [first] = (await judged()).findings;
  await before.api.finding.dismiss.mutate({ findingId: first.id, reason: 'It is made up.' });
  const { findings } = await push(withKey(real));
  const second = findings.find(({ id }) => id !== first.id);

  const team = await afterRestore(world, before);
  await team.setProvider({});
  const review = watchReview(team, spaceId);
  await team.api.finding.confirm.mutate({ findingId: second.id, reason: `${real} replaced ${harmless}.` });
  expect(JSON.stringify(await review.get())).toContain('[secret] replaced [secret].');

  const headSha = await repo.commit({ other: withKey(harmless).env });
  await team.api.review.open.mutate({ workspaceId: team.workspaceId, repoId: repo.id, base: 'main', head: 'change' });
  const later = await review.judged(headSha);
  expect(Object.fromEntries(later.findings.map(({ id, status }) => [id, status]))).toEqual({
    [first.id]: 'dismissed',
    [second.id]: 'consensusReady',
  });
  expect(later.verdict.outcome).toBe('block');
});
