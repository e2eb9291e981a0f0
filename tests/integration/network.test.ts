import { expireRequest } from '@detent/core/worker';
import { requests, turns } from '@detent/db';
import { call, reply, say } from '@detent/testkit';
import { eq } from 'drizzle-orm';
import { afterAll, beforeEach, expect, vi } from 'vitest';
import { fetchOverTunnel, fetchUnseen, startCompanyProxy } from '../support/company-proxy.ts';
import { approved } from '../support/crew.ts';
import { startPageServer } from '../support/page-server.ts';
import { eventually } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const outside = await startCompanyProxy();
beforeEach(() => {
  for (const [name, value] of Object.entries(outside.env)) vi.stubEnv(name, value);
  outside.requested.length = 0;
});
afterAll(() => outside.close());

const shell = (command) => call('shell', { command });
const named = 'curl -fsS http://Files.Example.com/';
const unseen = fetchUnseen('files.example.com');
const target = { hostname: 'files.example.com', port: 80 };
const told = (team) => JSON.stringify(team.model.requests.at(-1));
const statuses = async (space) => (await space.results()).map(({ status }) => status);
const addSecret = (team, repoId) =>
  team.api.secret.set.mutate({ repoId, kind: 'variable', name: 'KEY', value: 'MadeUpKey123456' });

/** Answers the one open confirmation, and gives the turn once it has settled again. */
async function decide(team, decision, more = {}, { api } = team) {
  const [card, ...others] = await team.approvals();
  expect(others).toEqual([]);
  await api.approval.decide.mutate({ approvalId: card.id, decision, ...more });
  return team.settled(card.turnId);
}

test('a host that a command names is confirmed first, and the grant covers that line for that turn', async ({
  team,
}) => {
  const space = await team.space();
  await space.run(shell(named), shell(` ${named}\n`), shell(`${named}other`), say('Done.'));
  expect(await team.approvals()).toMatchObject([
    { kind: 'confirmation', ask: { title: 'Let a command reach files.example.com:80', command: named } },
  ]);
  expect([outside.requested, await space.results()]).toEqual([[], []]);

  expect(await decide(team, 'grant')).toMatchObject({ status: 'waiting' });
  expect(outside.requested).toHaveLength(2);
  expect((await space.results())[0].details.hosts.visits).toMatchObject([
    { ...target, outcome: 'reached', by: 'granted' },
  ]);
  await decide(team, 'reject');
  expect(await space.run(shell(named))).toMatchObject({ status: 'waiting' });
});

test('a host that shows while it runs is asked about afterwards, and nothing runs again by itself', async ({
  team,
  world,
}) => {
  const space = await team.space();
  const command = `echo ran >> runs.txt; ${unseen}`;
  const turn = await space.run(reply(shell(command), shell('cat runs.txt')), shell(command), say('Done.'));
  expect(await statuses(space)).toEqual(['error']);
  expect(await space.patch()).toContain('+ran');

  // As if the worker had died between the result and the request.
  await world.db.delete(requests).where(eq(requests.turnId, turn.id));
  await world.db.update(turns).set({ status: 'queued', waitingOn: null }).where(eq(turns.id, turn.id));
  await world.restartWorker();
  await space.send('Use the mirror if it fails.');
  const [card] = await eventually(async () => (await team.approvals()).length > 0 && team.approvals());
  expect(card.ask.hosts).toEqual({ targets: [target], holdsSecrets: false, refusedIn: 'command' });

  expect(await decide(team, 'grant', { note: 'Just this file.' })).toMatchObject({ status: 'completed' });
  expect(await space.results()).toMatchObject([{}, { text: 'ran\n[Exit code 0.]' }, { status: 'ok' }]);
  expect(outside.requested).toHaveLength(1);
  expect(told(team)).toMatch(/allowed files.example.com:80.*same command line again. Their note: Just this file./);
  expect(told(team)).toContain('Use the mirror if it fails.');
});

test('a declined host is not asked about again in that turn, and Stop withdraws the question', async ({ team }) => {
  const space = await team.space();
  await space.run(shell(unseen), shell(`${unseen} -v`), shell(named), say('Done.'));
  expect(await decide(team, 'reject', { note: 'Not ours.' })).toMatchObject({ status: 'completed' });
  expect(await statuses(space)).toEqual(['error', 'error', 'denied']);
  expect(told(team)).toMatch(/declined files.example.com:80.*Not ours./);

  const { id: turnId } = await space.run(shell(unseen));
  await team.api.turn.stop.mutate({ turnId });
  expect(await team.ended(turnId)).toMatchObject({ status: 'stopped' });
  expect([await team.approvals(), outside.requested]).toEqual([[], []]);
});

test.for([
  ['grant', true, 'allow', 'ok'],
  ['reject', 'repository', 'deny', 'denied'],
])('a member’s %s is remembered for that repository alone', async ([decision, remember, ruled, status], { team }) => {
  const { api, workspaceId } = team;
  const [member, space] = [await team.join('member'), await team.space()];
  team.model.script(shell(`${unseen} || true`), say('Done.'));
  await team.settled((await space.send('Go.', member.api)).turnId);
  await decide(team, decision, { remember }, member);
  const [rule] = (await api.rule.list.query({ workspaceId, scope: 'repository' })).items;
  expect(rule).toMatchObject({ repoId: space.repo.id, subject: { host: 'files.example.com' }, decision: ruled });
  expect((await refusalOf(member.api.rule.remove.mutate({ ruleId: rule.id }))).code).toBe('FORBIDDEN');
  expect(JSON.stringify(await api.audit.list.query({ workspaceId }))).toContain('for the repository of');

  const [sibling, stranger] = [await team.space({ repoId: space.repo.id }), await team.space()];
  await sibling.run(shell(named), say('Done.'));
  expect(await statuses(sibling)).toEqual([status]);
  const probe = ({ spaceId }) => api.rule.probe.mutate({ workspaceId, spaceId, command: named });
  expect(await probe(sibling)).toMatchObject({ decision: ruled, hosts: [{ decision: ruled }] });
  expect(await probe(stranger)).toMatchObject({ decision: 'prompt', hosts: [{ host: 'files.example.com:80' }] });
});

test('one answer covers a host over http and https, and can be remembered for one space', async ({ team }) => {
  const space = await team.space();
  const both = `${named} && ${fetchOverTunnel('files.example.com')}`;
  await space.run(shell(both), say('Done.'));
  expect(await decide(team, 'grant')).toMatchObject({ status: 'completed' });
  expect(outside.requested).toEqual(['http://files.example.com/', 'files.example.com:443', '/']);

  await space.run(shell('curl -fsS https://files.example.com/'), say('Done.'));
  await decide(team, 'grant', { remember: 'space' });
  expect(await space.run(shell(both), say('Done.'))).toMatchObject({ status: 'completed' });
  expect((await statuses(space)).at(-1)).toBe('ok');
  const sibling = await team.space({ repoId: space.repo.id });
  expect(await sibling.run(shell(named))).toMatchObject({ status: 'waiting' });
});

test('a host that is a secret’s value says how to allow it, and stays masked once a rule does', async ({ team }) => {
  const { api, workspaceId } = team;
  const space = await team.space();
  const repoId = space.repo.id;
  await api.secret.set.mutate({ repoId, kind: 'variable', name: 'SEARCH_HOST', value: 'Search.Corp.example' });
  const search = shell('curl -fsS "http://$SEARCH_HOST/"');
  await space.run(search, say('Done.'));
  await api.rule.add.mutate({ workspaceId, repoId, subject: { host: 'search.corp.example' }, decision: 'allow' });
  await space.run(search, say('Done.'));
  expect(await space.results()).toMatchObject([
    { status: 'error', text: expect.stringMatching(/named in the secret SEARCH_HOST.*into a rule/) },
    { status: 'ok', details: { hosts: { visits: [{ hostname: '[secret]', outcome: 'reached' }] } } },
  ]);
  expect(JSON.stringify(await space.entries())).not.toMatch(/search\.corp/i);
});

test('a host that is remembered for a run serves its later tickets, and no other space', async ({ team }) => {
  const space = await team.space();
  const run = await approved(team, { a: [], b: ['a'] }, { space, scripts: { a: [shell(unseen)], b: [shell(named)] } });
  await run.until(({ steps }) => steps[0].activity === 'asking');
  await decide(team, 'grant', { remember: 'run' });
  expect((await run.rested()).status).toBe('completed');
  expect(outside.requested).toHaveLength(1);
  expect(await space.run(shell(named))).toMatchObject({ status: 'waiting' });
});

test('a failing company proxy is named as the cause, and nobody is asked', async ({ team }) => {
  const gone = await startCompanyProxy();
  await gone.close();
  for (const [name, value] of Object.entries(gone.env)) vi.stubEnv(name, value);
  const space = await team.space({ autonomy: 'actFreely' });
  expect(await space.run(shell(named), say('Done.'))).toMatchObject({ status: 'completed' });
  expect((await space.results())[0].text).toContain("could not be reached through the server's own proxy");
});

test('a member cannot remember past an admin’s rule that asks about a host', async ({ team }) => {
  const [member, space] = [await team.join('member'), await team.space()];
  await team.api.rule.add.mutate({
    workspaceId: team.workspaceId,
    subject: { host: ' *.Example.com ' },
    decision: 'prompt',
  });
  team.model.script(shell(named), say('Done.'));
  await team.settled((await space.send('Go.', member.api)).turnId);
  expect((await refusalOf(decide(team, 'grant', { remember: true }, member))).code).toBe('FORBIDDEN');
});

test('Act freely asks only if the command holds secrets, and never about a host that spells one', async ({ team }) => {
  const space = await team.space({ autonomy: 'actFreely' });
  expect(await space.run(shell(named), say('Done.'))).toMatchObject({ status: 'completed' });
  await addSecret(team, space.repo.id);
  await space.run(shell(fetchUnseen('$KEY.example.com')), shell(named));
  expect(await team.approvals()).toMatchObject([{ ask: { command: named, hosts: { holdsSecrets: true } } }]);
  expect((await space.results())[1].details.hosts.visits).toMatchObject([
    { hostname: '[secret].example.com', outcome: 'refused' },
  ]);
  expect(JSON.stringify(await space.entries())).not.toMatch(/madeupkey/i);
  expect(outside.requested).toHaveLength(1);
});

test('where nobody can answer, a host is refused at once', async ({ team }) => {
  const space = await team.space();
  team.model.script(shell(named), shell(unseen), say('Done.'));
  const { turnId } = await team.api.conversation.send.mutate({
    conversationId: space.conversationId,
    text: 'Go.',
    attended: false,
  });
  expect(await team.settled(turnId)).toMatchObject({ status: 'completed' });
  expect(await statuses(space)).toEqual(['denied', 'error']);
  expect(told(team)).toContain('nobody can give one here');
});

test.for([
  ['grant', '', 2],
  ['grant', ' || true', 2],
  ['reject', '', 1],
])('after a %s of the hosts of a setup%s, it has run %i times', async ([decision, ending, times], { team }) => {
  const space = await team.space();
  const setupCommand = `echo ran >> /tmp/setups; ${named}${ending}`;
  await team.api.repo.update.mutate({ repoId: space.repo.id, setupCommand });
  await space.run(shell('true'), shell('true'), shell('wc -l < /tmp/setups'), say('Done.'));
  expect(await team.approvals()).toMatchObject([{ ask: { command: setupCommand, hosts: { refusedIn: 'setup' } } }]);
  expect(await decide(team, decision)).toMatchObject({ status: 'completed' });
  expect((await space.results()).at(-1).text).toBe(`${times}\n[Exit code 0.]`);
  expect(outside.requested).toHaveLength(times - 1);
});

test.for(['deny', 'prompt'])('a rule to %s a host binds a redirect of web_fetch', async (decision, { team }) => {
  const { api, workspaceId } = team;
  const final = await startPageServer();
  const first = await startPageServer((_, response) => response.writeHead(302, { location: final.url }).end());
  await api.workspace.update.mutate({ workspaceId, allowedHosts: [first.host, final.host] });
  await api.rule.add.mutate({ workspaceId, subject: { host: final.host }, decision });
  const space = await team.space();
  await space.run(call('web_fetch', { url: first.url }), say('Done.'));
  expect((await space.results())[0].text).toContain(`It redirects to ${final.host}. A rule of this workspace`);
  expect(final.visits).toEqual([]);
});

test('silence keeps a host closed, and the model is told', async ({ team, world }) => {
  const space = await team.space();
  const turn = await space.run(shell(unseen), shell(unseen), say('Done.'));
  await expireRequest(world.services, (await team.approvals())[0].id);
  expect(await team.settled(turn.id)).toMatchObject({ status: 'completed' });
  expect(told(team)).toContain('Nobody answered about files.example.com:80');
  expect(outside.requested).toEqual([]);
});

test('under a rule that asks about the network, a command is confirmed once, not again for an allowed host', async ({
  team,
}) => {
  const { api, workspaceId } = team;
  await api.workspace.update.mutate({ workspaceId, allowedHosts: [target.hostname] });
  await api.rule.add.mutate({ workspaceId, subject: { effect: 'networkEgress' }, decision: 'prompt' });
  const space = await team.space();
  await space.run(shell(unseen), say('Done.'));
  expect(await decide(team, 'grant')).toMatchObject({ status: 'completed' });
  expect(await statuses(space)).toEqual(['ok']);
});

test('a command that misses a port of the server is told why, and nobody is asked', async ({ team }) => {
  const [service, space] = [await startPageServer(), await team.space()];
  expect(await space.run(shell(`curl -sS ${service.url}`), say('Done.'))).toMatchObject({ status: 'completed' });
  const [{ text, details }] = await space.results();
  expect(text).toContain(`an admin can add ${service.host}`);
  expect(text.slice(details.output.start, details.output.end)).toMatch(/^curl: [^\n]*$/);
  expect(service.visits).toEqual([]);
});

test('a program that says it found no network is told about the proxy', async ({ team }) => {
  const space = await team.space();
  await space.run(shell('echo Error: getaddrinfo EAI_AGAIN files.example.com; false'), say('Done.'));
  expect((await space.results())[0].text).toContain('no network but the proxy');
});
