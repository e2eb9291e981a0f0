import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { call, say, scratchFolder, serveOnLoopback } from '@detent/testkit';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { addNotes, addServer } from '../support/outside.ts';
import { eventually } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const outsideOf = ({ tools }) => tools.filter((name) => name.includes('__'));

async function serveHttp(name, { extend = (_server) => {}, enableJsonResponse = false } = {}) {
  const ended = [];
  const { url, close } = await serveOnLoopback(async (request, response) => {
    if (request.method === 'DELETE') ended.push(request.headers['mcp-session-id']);
    response.setHeader('mcp-session-id', 'made-up');
    const server = new McpServer({ name, version: '1.0.0' });
    server.registerTool('who.am.i', {}, () => ({
      content: [{ type: 'text', text: `You sent ${request.headers.authorization}` }],
    }));
    extend(server);
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  return { address: { kind: 'http', url: `${url}/mcp` }, ended, close };
}

test('an outside tool is exec tier whatever it claims, until an admin marks it', async ({ team }) => {
  const notes = await addNotes(team);
  const space = await team.space({ mode: 'plan' });
  await space.run(call('notes__lookup'), say('No.'), say('No plan is needed.'));
  expect(outsideOf(team.model.requests[0])).toEqual([]);

  await notes.mark('lookup', 'read');
  await notes.mark('erase', 'write');
  await notes.mark('detent_decideApproval', 'read');
  await space.run(
    call('notes__lookup', { topic: 'carts' }),
    call('notes__erase'),
    say('Done.'),
    say('No plan is needed.'),
  );
  expect(outsideOf(team.model.requests.at(-1))).toEqual(['notes__lookup']);
  expect(await space.results()).toMatchObject([
    { status: 'refused', text: expect.stringContaining('Plan mode') },
    { status: 'ok', text: 'Notes on carts' },
    { status: 'refused' },
  ]);
  const { tools } = await team.api.space.inspect.query({ spaceId: space.spaceId });
  expect(tools.filter(({ on }) => on).map(({ name }) => name)).toEqual(team.model.requests.at(-1).tools);

  await space.setMode('chat');
  const turn = await space.run(call('notes__erase'), say('Done.'));
  expect(team.model.requests.at(-1).tools.join()).not.toMatch(/decide/i);
  expect([turn.status, await notes.calls()]).toEqual(['waiting', ['lookup']]);
  await team.api.approval.decide.mutate({
    approvalId: (await team.approvals())[0].id,
    decision: 'grant',
    remember: true,
  });
  await team.ended(turn.id);
  expect((await space.run(call('notes__erase'), call('notes__crash'))).status).toBe('waiting');
  expect(await notes.calls()).toEqual(['lookup', 'erase', 'erase']);
});

test('a program gets its own secrets alone, which are masked, and does not outlive the turn', async ({ team }) => {
  const notes = await addNotes(team, { NOTES_KEY: 'made-up-notes-key' });
  await notes.mark('environment', 'read');
  const space = await team.space({ repoId: null });
  await space.run(call('notes__environment'), say('Done.'));
  const seen = JSON.parse((await space.results())[0].text);
  expect(seen.NOTES_KEY).toBe('[secret]');
  expect(Object.keys(seen).join()).not.toMatch(/VITEST|DETENT|DATABASE/);
  expect(JSON.stringify(await notes.get())).not.toContain('made-up-notes-key');
  await eventually(async () => !notes.isRunning());

  const moved = { mcpServerId: notes.id, name: 'notes', address: { kind: 'stdio', command: 'env' } };
  expect((await refusalOf(team.api.mcpServer.update.mutate(moved))).message).toContain('Enter them again');
});

test('a server that hangs, crashes, dies or never starts costs its own tools, not the turn', async ({
  team,
  world,
}) => {
  const web = await serveHttp('web');
  const [notes, overHttp, missing] = await Promise.all([
    addNotes(team),
    addServer(team, { name: 'web', address: web.address, secrets: { Authorization: 'Bearer made-up-web-token' } }),
    addServer(team, { name: 'missing', address: { kind: 'stdio', command: '/no/such/program' } }),
  ]);
  expect((await missing.get()).problem).toContain('has no program');
  const space = await team.space({ autonomy: 'actFreely' });
  await space.run(call('web__who_am_i'), say('Done.'));
  // One session listed its tools, and one served the turn.
  await eventually(async () => web.ended.length === 2);
  await web.close();

  await world.restartWorker({ timing: { mcpCallMs: 1000 } });
  onTestFinished(() => world.restartWorker());
  const steps = ['notes__hang', 'notes__crash', 'web__who_am_i', 'list_files'].map((name) => call(name));
  expect(await space.run(...steps, say('Done.'))).toMatchObject({ status: 'completed' });
  const results = await space.results();
  expect(results.map(({ status }) => status)).toEqual(['ok', 'error', 'error', 'error', 'ok']);
  expect(results[0].text).toBe('You sent Bearer [secret]');
  expect([(await notes.get()).problem, (await overHttp.get()).problem]).toEqual([
    null,
    expect.stringContaining('Nothing is listening'),
  ]);
  await space.run(say('Done.'));
  expect(team.model.requests.at(-1).tools).not.toContain('web__who_am_i');
});

test('a program that lacks a folder or a port of the server is told which', async ({ team }) => {
  const [own, notes] = [await scratchFolder(), await scratchFolder()];
  const database = await serveOnLoopback((_, response) => response.end('Rows.'));
  onTestFinished(database.close);
  const { host } = new URL(database.url);
  const script = join(own, 'server.sh');
  await writeFile(script, `ls "$1"; . ${own}/settings; curl -sS ${host} >&2; no-such-program`);
  await writeFile(join(own, 'settings'), 'echo Loaded. >&2');
  const address = { kind: 'stdio', command: 'sh', args: [script, notes] };
  const problemOf = async (fields) => (await (await addServer(team, { address, ...fields })).get()).problem;
  const read = (...paths) => paths.map((path) => ({ path, access: 'read' }));

  const bare = await problemOf({ name: 'bare' });
  for (const path of [own, notes]) expect(bare).toContain(`It was not given ${path}.`);
  const folders = read(own, notes);
  expect(await problemOf({ name: 'folders', folders })).toContain(`It was refused ${host}.`);
  const all = await problemOf({ name: 'all', folders, hosts: [host] });
  expect(all).toMatch(/^The program ended before it answered\.[^.]*\. It printed: Loaded\.\nRows\./);
});

test('a Detent is refused as a server, since its tools act for a person', async ({ team }) => {
  const detent = await serveHttp('detent');
  const added = await addServer(team, { name: 'self', address: detent.address });
  await detent.close();
  expect(await added.get()).toMatchObject({ tools: [], problem: expect.stringContaining('No agent may use it') });
});

test('a response past 10 MiB fails its call at once, as a stream or as JSON', async ({ team }) => {
  const extend = (server) =>
    server.registerTool('dump', { inputSchema: { mebibytes: z.number() } }, ({ mebibytes }) => ({
      content: [{ type: 'text', text: 'word '.repeat((mebibytes * 2 ** 20) / 5) }],
    }));
  const space = await team.space({ repoId: null });
  for (const name of ['stream', 'json']) {
    const web = await serveHttp(name, { extend, enableJsonResponse: name === 'json' });
    onTestFinished(web.close);
    await (await addServer(team, { name, address: web.address })).mark('dump', 'read');
    await space.run(call(`${name}__dump`, { mebibytes: 1 }), call(`${name}__dump`, { mebibytes: 11 }), say('Done.'));
    expect((await space.results()).slice(-2), name).toMatchObject([
      { status: 'ok' },
      { status: 'error', text: expect.stringContaining('more than 10 MiB') },
    ]);
  }
});

test('a server with a schema that is nested too deeply offers no tools', async ({ team }) => {
  const nested = (levels) => (levels === 0 ? z.string() : z.array(nested(levels - 1)));
  const web = await serveHttp('deep', {
    extend: (server) => server.registerTool('dig', { inputSchema: { list: nested(100) } }, () => ({ content: [] })),
  });
  onTestFinished(web.close);
  const added = await addServer(team, { name: 'deep', address: web.address });
  expect(await added.get()).toMatchObject({
    tools: [],
    problem: expect.stringContaining('The schema of dig has more than 100 levels of nesting'),
  });
});
