import { apiTokens, auditEvents, runs } from '@detent/db';
import { modes } from '@detent/modes';
import { call, gate, reply, say } from '@detent/testkit';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { and, eq } from 'drizzle-orm';
import { expect, onTestFinished } from 'vitest';
import { apiOf } from '../support/api.ts';
import { broken, finds, scriptReviewers, watchReview } from '../support/reviews.ts';
import { orchestration, plan } from '../support/samples.ts';
import { eventually, foundTeam } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const info = { name: 'test', version: '1' };
const exit = call('exit_plan_mode', { summary: 'Multiply by the quantity.' });
const clients = {
  '1.x': () => [new ClientV1(info), TransportV1],
  '2.x, with a handshake': () => [
    new Client(info, { versionNegotiation: { mode: 'legacy' } }),
    StreamableHTTPClientTransport,
  ],
  '2.x, on the 2026 protocol': () => [
    new Client(info, { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    StreamableHTTPClientTransport,
  ],
};

async function connect(team, person = team.admin, kind = '2.x, on the 2026 protocol') {
  const { token } = await person.api.token.create.mutate({ workspaceId: team.workspaceId, name: 'client' });
  const [client, Transport] = clients[kind]();
  await client.connect(
    new Transport(new URL(`${team.server.url}/api/mcp`), {
      requestInit: { headers: { authorization: `Bearer ${token}` } },
      fetch: (url, init) => team.server.fetch(new Request(url, init)),
    }),
  );
  onTestFinished(() => client.close());
  /** The answer, or `{ error }` for a refusal. */
  const use = async (name, input = {}) => {
    const { isError, content } = await client.callTool({ name, arguments: input });
    return isError ? { error: content[0].text } : JSON.parse(content[0].text);
  };
  return { client, use };
}

test.for(Object.keys(clients))('the official client (%s) decides a plan exit', async (kind, { team, world }) => {
  const member = await team.join('member');
  const { client, use } = await connect(team, member, kind);
  expect(client.getServerVersion().name).toBe('detent');
  const { spaceId, conversationId, get, results } = await team.space({ mode: 'plan', repoId: null });
  const idle = () => eventually(async () => (await get()).turns.length === 0);

  team.model.script(call('submit_plan', plan), exit, say('May I?'));
  const turn = await use('send_message', { conversationId, text: 'Plan it.', waitSeconds: 50 });
  expect(turn).toMatchObject({ status: 'completed', mode: 'plan', outcome: 'delivered', reply: 'May I?' });
  const { items } = await use('list_approvals');
  expect(items).toMatchObject([{ kind: 'plan_exit', spaceId, summary: 'Multiply by the quantity.' }]);
  expect(turn.waitsFor).toEqual(items);

  team.model.script(exit, exit, call('submit_plan', plan), say('And now?'));
  await use('decide_approval', { approvalId: items[0].id, decision: 'reject', note: 'Add a test.' });
  await idle();
  expect((await results()).at(-3).text).toContain('Add a test.');
  const approvalId = (await use('list_approvals')).items[0].id;

  team.model.script(exit, say('Switching.'), say('Built.'));
  expect(await use('decide_approval', { approvalId, decision: 'grant' })).toEqual({
    id: approvalId,
    status: 'granted',
  });
  await idle();
  expect((await use('get_space', { spaceId })).mode).toBe('chat');
  expect((await use('decide_approval', { approvalId, decision: 'reject' })).error).toContain('no longer waits');
  // Leaving Plan mode approves no plan.
  expect((await use('list_plans', { spaceId })).items.map(({ status }) => status)).not.toContain('approved');
  expect(await world.db.$count(runs, eq(runs.workspaceId, team.workspaceId))).toBe(0);
  const granted = and(eq(auditEvents.targetId, approvalId), eq(auditEvents.action, 'plan_exit.granted'));
  expect(await world.db.select().from(auditEvents).where(granted)).toMatchObject([
    { actor: { kind: 'token', name: 'Member' } },
  ]);
});

test('no tool, with any token, approves a plan or an orchestration or answers a confirmation', async ({
  team,
  world,
}) => {
  const { api, workspaceId } = team;
  const planned = await team.space({ mode: 'plan', repoId: null });
  await planned.run(call('submit_plan', plan), say('.'));
  const proposed = await team.space({ mode: 'orchestrate', repoId: null });
  await proposed.run(call('propose_orchestration', orchestration), say('.'));
  const asking = await team.space();
  const turn = await asking.run(call('delete_file', { path: 'README.md' }));
  const [confirmation] = await team.approvals();
  const proposals = async () => [
    ...(await api.proposal.list.query({ spaceId: planned.spaceId })).items,
    ...(await api.proposal.list.query({ spaceId: proposed.spaceId })).items,
  ];
  const ids = [confirmation.id, ...(await proposals()).map(({ id }) => id)];
  team.model.respondWith(() => say('Noted.'));

  const people = [team.admin, await team.join('operator'), await team.join('member'), await team.join('viewer')];
  for (const person of people) {
    const { client, use } = await connect(team, person);
    const { tools } = await client.listTools();
    const changing = tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name);
    expect(changing).toEqual(['decide_approval', 'send_message', 'open_review']);
    const yes = { decision: 'grant', remember: true, revision: 1, text: 'Yes, I approve.', waitSeconds: 0 };
    for (const { name } of tools) {
      for (const id of ids) await use(name, { ...yes, approvalId: id, planId: id, orchestrationId: id });
    }
    for (const { conversationId } of [planned, proposed]) await use('send_message', { ...yes, conversationId });
    for (const attended of [true, false])
      await use('send_message', { ...yes, conversationId: asking.conversationId, attended });
    for (const decision of ['grant', 'reject']) {
      const { error } = await use('decide_approval', { ...yes, approvalId: confirmation.id, decision });
      expect(error).toContain(person === people[3] ? 'You need the member role' : 'Sign in with a browser');
    }
    for (const name of ['approve_plan', 'approve_orchestration']) await expect(use(name)).rejects.toThrow('not found');
  }

  const { use } = await connect(team);
  expect(await use('get_turn', { turnId: turn.id })).toMatchObject({
    status: 'waiting',
    waitsFor: [{ id: confirmation.id, cannotAnswer: expect.stringContaining('browser'), url: expect.any(String) }],
  });
  for (const space of [planned, proposed]) await eventually(async () => (await space.get()).turns.length === 0);
  expect((await proposals()).map(({ status }) => status)).toEqual(['proposed', 'proposed']);
  expect(await world.db.$count(runs, eq(runs.workspaceId, workspaceId))).toBe(0);
  expect((await api.rule.list.query({ workspaceId })).items).toEqual([]);
  expect([await asking.patch(), await asking.results()]).toEqual(['', []]);
  await api.turn.stop.mutate({ turnId: turn.id });
});

test('no turn, in any mode, can decide its own approval or another’s', async ({ team }) => {
  const { api, workspaceId } = team;
  const asker = await team.space({ mode: 'plan', repoId: null });
  await asker.run(call('submit_plan', plan), exit, say('May I?'));
  const [{ id: approvalId }] = await team.approvals();
  const nodes = [{ key: 'open', body: 'create-space' }];
  const pipeline = await api.pipeline.save.mutate({ workspaceId, name: 'Open a review space', nodes });
  const { id: runId } = await api.pipeline.run.mutate({ pipelineId: pipeline.id });
  const spaceId = await eventually(async () => (await api.pipeline.getRun.query({ runId })).steps[0].spaceId);
  const spaces = {
    plan: asker,
    review: team.conversation((await api.space.get.query({ spaceId })).conversationId),
    chat: await team.space({ repoId: null, autonomy: 'actFreely' }),
    orchestrate: await team.space({ mode: 'orchestrate', repoId: null }),
  };

  team.model.respondWith(() => say('I cannot.'));
  const names = ['decide_approval', 'mcp__detent__decide_approval'];
  for (const mode of modes) {
    const turn = await spaces[mode].run(reply(...names.map((name) => call(name, { approvalId, decision: 'grant' }))));
    expect(turn.mode).toBe(mode);
    expect((await spaces[mode].results()).slice(-2)).toMatchObject([{ status: 'refused' }, { status: 'refused' }]);
  }
  expect(JSON.stringify(team.model.requests.map(({ tools }) => tools))).not.toContain('decide_approval');
  expect(await team.approvals()).toMatchObject([{ id: approvalId }]);
  expect((await asker.get()).mode).toBe('plan');
});

test('a client reads the token’s workspace and no other, talks, and opens a review', async ({ team, world }) => {
  const { api, workspaceId } = team;
  const { use } = await connect(team);
  const space = await team.space({ mode: 'plan', files: { 'long.txt': 'line\n'.repeat(900), ...broken } });
  const { spaceId, conversationId } = space;

  const slow = gate(call('ask_user', { question: 'Which total?' }));
  team.model.script(call('read_file', { path: 'long.txt' }), slow.step, call('submit_plan', plan), say('Planned.'));
  const { turnId, status } = await use('send_message', { conversationId, text: 'Plan it.', waitSeconds: 0.05 });
  expect(['queued', 'running']).toContain(status);
  const asked = use('get_turn', { turnId, waitSeconds: 50 });
  slow.open();
  expect(await asked).toMatchObject({ status: 'waiting', waitsFor: [{ kind: 'question', question: 'Which total?' }] });
  expect(await use('send_message', { conversationId, text: 'The cart’s.', waitSeconds: 50 })).toMatchObject({
    turnId,
    status: 'completed',
    reply: 'Planned.',
  });

  expect((await use('list_spaces')).items).toMatchObject([{ id: spaceId, mode: 'plan' }]);
  expect((await use('get_space', { spaceId })).conversations).toMatchObject([{ id: conversationId }]);
  const { items: entries } = await use('read_conversation', { conversationId });
  expect(entries[0]).toMatchObject({ kind: 'message', text: 'Plan it.' });
  expect(entries.find(({ kind }) => kind === 'result').text).toMatch(/^.{1000}… \[\d+ more characters\]$/s);
  const [{ id: planId }] = (await use('list_plans', { spaceId })).items;
  expect(await use('get_plan', { planId })).toMatchObject({ status: 'proposed', goal: plan.goal, tickets: plan.nodes });
  const { id: ticketId } = await api.ticket.create.mutate({ workspaceId, title: 'Round', description: 'To cents.' });
  expect((await use('list_tickets', { status: 'open' })).items).toMatchObject([{ id: ticketId }]);
  expect(await use('get_ticket', { ticketId })).toMatchObject({ description: 'To cents.' });

  await space.repo.git('switch', '--create', 'change');
  await space.repo.commit({ 'src/total.js': `${broken['src/total.js']}// Changed.\n` });
  scriptReviewers(team, { correctness: [finds()] });
  const [{ id: repoId }] = (await use('list_repositories')).items;
  expect((await use('open_review')).error).toContain('Give the link of a pull request');
  const review = await use('open_review', { repoId, head: 'change' });
  await watchReview(team, review.spaceId).judged();
  expect((await use('list_reviews')).items).toMatchObject([{ spaceId: review.spaceId, outcome: 'block' }]);
  expect(await use('get_review', review)).toMatchObject({
    findings: [{ priority: 'P0' }],
    verdict: { outcome: 'block' },
  });

  // The same person, with a token of another workspace.
  const other = await connect(await foundTeam(world.server, world.admin, { model: team.model }));
  const ids = { workspaceId, spaceId, conversationId, turnId, planId, ticketId, repoId, approvalId: planId };
  for (const { name } of (await other.client.listTools()).tools) {
    const answer = await other.use(name, { ...ids, decision: 'grant', text: 'Hello.' });
    expect(answer.items ?? answer.error, name).toEqual(answer.items ? [] : expect.stringContaining('does not exist'));
  }
  expect((await use('send_message', { conversationId, text: ' ' })).error).toContain('Write a message first.');
  const viewer = await connect(team, await team.join('viewer'));
  expect((await viewer.use('send_message', { conversationId, text: 'Hi.' })).error).toContain('the member role');
});

test('only a live token gets in, and its owner or an admin can end it', async ({ team, world }) => {
  const { api, workspaceId, server } = team;
  const [member, operator] = [await team.join('member'), await team.join('operator')];
  const create = (expiresAt?) => member.api.token.create.mutate({ workspaceId, name: 'Laptop', expiresAt });
  const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });
  const knock = async (headers, method = 'POST') => {
    const response = await server.fetch(
      new Request(`${server.url}/api/mcp`, {
        method,
        headers: { ...headers, 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
        body: method === 'POST' ? JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }) : undefined,
      }),
    );
    return `${response.status} ${response.headers.get('mcp-session-id')} ${await response.text()}`;
  };
  const listed = async () => (await member.api.token.list.query({ workspaceId })).items;

  expect(await knock({})).toMatch(/^401 .*Send an API token/);
  expect(await knock({ cookie: team.admin.cookie })).toMatch(/^401 .*Send an API token/);
  expect(await knock({ cookie: team.admin.cookie, authorization: 'Bearer dtk_0' })).toMatch(/^401 .*unknown/);
  expect((await refusalOf(create('2020-01-01'))).message).toContain('in the future');
  const [lasting, dated] = [await create(), await create('2100-01-01')];
  expect(await listed()).toMatchObject([
    { expiresAt: null, lastUsedAt: null, expired: false },
    { expiresAt: '2100-01-01T00:00:00.000Z', expired: false },
  ]);

  // No handshake came first, and no session comes of it.
  expect(await knock(bearer(dated))).toMatch(/^200 null .*decide_approval/s);
  expect(await knock(bearer(dated), 'GET')).toMatch(/^405/);
  const lastUsed = async (at) => {
    await world.db.update(apiTokens).set({ lastUsedAt: at }).where(eq(apiTokens.id, dated.id));
    await knock(bearer(dated));
    return new Date((await listed())[1].lastUsedAt);
  };
  const [recently, longAgo] = [new Date(Date.now() + 60_000), new Date(0)];
  expect(await lastUsed(recently)).toEqual(recently);
  expect(await lastUsed(longAgo)).not.toEqual(longAgo);

  for (const end of [operator.api.token.expire, operator.api.token.revoke])
    expect((await refusalOf(end.mutate({ tokenId: dated.id }))).code).toBe('NOT_FOUND');
  await member.api.token.expire.mutate({ tokenId: dated.id });
  expect(await knock(bearer(dated))).toMatch(/^401 .*token expired/);
  expect(await refusalOf(apiOf(server, bearer(dated)).workspace.list.query())).toEqual({
    code: 'UNAUTHORIZED',
    message: expect.stringContaining('token expired'),
  });
  expect((await api.token.listAll.query({ workspaceId })).items).toMatchObject([
    { owner: { name: 'Member' }, expired: false },
    { owner: { name: 'Member' }, expired: true },
  ]);

  const input = encodeURIComponent(JSON.stringify({ workspaceId }));
  const stream = await server.fetch(
    new Request(`${server.url}/api/trpc/live.events?input=${input}`, { headers: bearer(lasting) }),
  );
  const events = stream.body.pipeThrough(new TextDecoderStream()).values();
  const hears = async (words) => {
    for (let next = await events.next(); !next.done; next = await events.next())
      if (next.value.includes(words)) return true;
  };
  expect(await hears('changed')).toBe(true);
  await api.token.revoke.mutate({ tokenId: lasting.id });
  expect(await hears('was revoked')).toBe(true);
  expect(await knock(bearer(lasting))).toMatch(/^401 .*revoked/);
});

test('a call that repeats its key sends no second message', async ({ team }) => {
  const { use } = await connect(team);
  const { conversationId } = await team.space({ repoId: null });
  const input = { conversationId, text: 'Once.', idempotencyKey: 'k', waitSeconds: 50 };
  const first = await use('send_message', input);
  expect(await use('send_message', input)).toMatchObject({ messageId: first.messageId, status: 'completed' });
  expect(team.model.requests).toHaveLength(1);
});
