import { serveOnLoopback } from '@detent/testkit';
import { appRouter } from '@detent/web/server/routers/index';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { addServer } from '../support/outside.ts';
import { broken, bug, reviewBranch, scriptReviewers } from '../support/reviews.ts';
import { test } from '../support/world.ts';

const { procedures } = appRouter._def;

/** What zod, tRPC, V8, Node and PostgreSQL say, and what Detent says when it has failed itself. */
const raw =
  /Invalid|Too (big|small)|[Ee]xpected|Unrecognized|Unsupported|[vV]alidation|undefined|\[object|Maximum call|JSON at|violates|\bE[A-Z]{5,}|Error\b|went wrong/;

function expectSentences(message: string, where: string) {
  expect.soft(message, where).not.toMatch(raw);
  expect.soft(message, where).toMatch(/[.?”]$/);
}

/** The error of a call with this text as its input, if it has one. */
async function errorOf({ server, admin }, path: string, body: string, method?: string) {
  const url = `${server.url}/api/trpc/${path}`;
  const headers = { cookie: admin.cookie, 'content-type': 'application/json' };
  const isPost = method ? method === 'POST' : procedures[path]._def.type === 'mutation';
  const response = await server.fetch(
    isPost
      ? new Request(url, { method: 'POST', body, headers })
      : new Request(`${url}?input=${encodeURIComponent(body)}`, { headers }),
  );
  const text = await response.text();
  const streamed = /event: serialized-error\ndata: (.*)/.exec(text)?.[1];
  return streamed ? JSON.parse(streamed) : JSON.parse(text).error;
}

const inputOf = (path: string) => procedures[path]._def.inputs[0];
const jsonSchemaOf = (path: string) => z.toJSONSchema(inputOf(path), { io: 'input', unrepresentable: 'any' });
const withInput = Object.keys(procedures).filter(inputOf);
const formOf = (schema) => (schema.anyOf ?? schema.oneOf ?? schema.allOf)?.[0] ?? schema;

/** An input of the right shape down to `depth`, with `value` in every place there. */
function filled(given, value: unknown, depth: number) {
  const schema = formOf(given);
  if (depth > 0 && schema.type === 'array') return [filled(schema.items, value, depth - 1)];
  if (depth === 0 || !schema.properties) return value;
  return Object.fromEntries(
    Object.entries(schema.properties).map(([name, field]) => [name, filled(field, value, depth - 1)]),
  );
}

test('bad input to any procedure is refused in sentences', async ({ team }) => {
  const values = [null, '', ' \0', 'x'.repeat(5000), -1.5, 1e300, {}, Array(600).fill(true)];
  for (const path of withInput) {
    const inputs = values.flatMap((value) => [1, 3].map((depth) => filled(jsonSchemaOf(path), value, depth)));
    const refused = [[], {}, ...inputs].filter((input) => !inputOf(path).safeParse(input).success);
    for (const body of new Set(['{"a":', ...refused.map((input) => JSON.stringify(input))])) {
      const { message, data } = await errorOf(team, path, body);
      const where = `${path} ${body.slice(0, 80)}`;
      expect.soft(data.code, where).toBe('BAD_REQUEST');
      for (const said of new Set([message, ...Object.values(data.fields)])) expectSentences(said, where);
    }
  }
});

/** The least that a schema asks for, with real ids. */
function least(given, ids, name = '') {
  const schema = formOf(given);
  if (name in ids) return ids[name];
  if (schema.properties)
    return Object.fromEntries((schema.required ?? []).map((key) => [key, least(schema.properties[key], ids, key)]));
  if (schema.type === 'array') return [least(schema.items, ids)];
  return schema.const ?? schema.enum?.[0] ?? { integer: 1, number: 1, boolean: true }[schema.type] ?? 'a';
}

test('odd values that pass a schema, and the same thing made twice, are no fault', async ({ team }) => {
  const { api, workspaceId } = team;
  scriptReviewers(team);
  const review = await reviewBranch(team, broken);
  await review.judged();
  const { spaceId, conversationId } = await team.space({ repoId: review.repo.id });
  const { id: ticketId } = await api.ticket.create.mutate({ workspaceId, title: 'Ticket' });
  const { id: agentId } = await api.agent.create.mutate({ workspaceId, name: 'Other' });
  const ids = {
    workspaceId,
    spaceId,
    conversationId,
    ticketId,
    agentId,
    repoId: review.repo.id,
    email: 'a@example.com',
  };
  const odd = ['a', '\0', '\ud800', "%_\\'", '../-x', '0000-01-01', '9999-12-31T23:59:59-23:59', 2 ** 31, 2 ** 53 - 1];

  // Those that reach nothing but the database and the repository.
  const local =
    /^(usage|audit|verdict|ticket|agent|rule|secret|token|finding|workspace|space|conversation|pipeline)\.|^member\.invite/;
  for (const path of withInput.filter((path) => local.test(path) && !/remove|archive/.test(path))) {
    const schema = formOf(jsonSchemaOf(path));
    const base = least(schema, path.startsWith('finding') ? { ...ids, ...bug, spaceId: review.spaceId } : ids);
    const varied = Object.keys(schema.properties ?? {})
      .filter((field) => !field.endsWith('Id'))
      .flatMap((field) => odd.map((value) => ({ ...base, [field]: value })));
    for (const input of [base, base, ...varied].filter((input) => inputOf(path).safeParse(input).success)) {
      const error = await errorOf(team, path, JSON.stringify(input));
      if (error) expect.soft(error.message, `${path} ${JSON.stringify(input)}`).not.toMatch(raw);
    }
  }
});

test('a field’s problem is under its path, and the message spells the path out', async ({ team }) => {
  const body = JSON.stringify({
    workspaceId: team.workspaceId,
    name: 'n',
    nodes: [{ key: 'a', body: 'merge', dependsOn: 1 }],
  });
  expect(await errorOf(team, 'pipeline.save', body)).toMatchObject({
    message: 'Nodes, item 1, depends on: This must be a list.',
    data: { code: 'BAD_REQUEST', fields: { 'nodes.0.dependsOn': 'This must be a list.' } },
  });
});

test.for([
  ['workspace.update', '{"name": oops}', 'POST', 'not valid JSON'],
  ['workspace.get', 'oops', 'GET', 'not valid JSON'],
  ['workspace.update', '{}', 'GET', 'a mutation as a POST'],
  ['workspace.vanish', '{}', 'POST', 'no such procedure'],
])('%s with %s as a %s says what is wrong', async ([path, body, method, words], { team }) => {
  expect((await errorOf(team, path, body, method)).message).toContain(words);
});

test.for(['{"email":', '{}', '{"email":1,"password":2}', '{"email":"a","password":"b"}'])(
  'signing in with %s is refused in a sentence',
  async (body, { team: { server } }) => {
    const headers = { 'content-type': 'application/json' };
    const response = await server.fetch(
      new Request(`${server.url}/api/auth/sign-in/email`, { method: 'POST', headers, body }),
    );
    expect(response.status).toBe(400);
    expectSentences((await response.json()).message, body);
  },
);

test('bad arguments to any MCP tool are refused in sentences', async ({ team: { api, server, workspaceId } }) => {
  const { token } = await api.token.create.mutate({ workspaceId, name: 'client' });
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  };
  async function ask(method: string, params: object) {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    const response = await server.fetch(new Request(`${server.url}/api/mcp`, { method: 'POST', headers, body }));
    return JSON.parse(/\{.*\}/.exec(await response.text())[0]).result;
  }
  const { tools } = await ask('tools/list', {});
  const taking = tools.filter(({ inputSchema }) => Object.keys(inputSchema.properties).length > 0);
  expect(taking.length).toBeGreaterThan(10);
  for (const { name, inputSchema } of taking) {
    const { isError, content } = await ask('tools/call', { name, arguments: filled(inputSchema, [[]], 1) });
    expect(isError, name).toBe(true);
    expectSentences(content[0].text, name);
  }
});

test('an MCP server that cannot be used says why, and what to do', async ({ team, world }) => {
  const { url, close } = await serveOnLoopback((request, response) => {
    const [, status, type = 'json'] = request.url.split('/');
    if (status === 'silent') return;
    const contentType = type === 'html' ? 'text/html' : 'application/json';
    response.writeHead(Number(status), { 'content-type': contentType, location: '/404' });
    response.end(type === 'json' ? '{"error":"invalid_token"}' : '<html>');
  });
  onTestFinished(close);
  const gone = await serveOnLoopback(() => undefined);
  await gone.close();
  const problemOf = async (address, at) => (await (await addServer(team, { name: `s${at}`, address })).get()).problem;
  const http = (url: string) => ({ kind: 'http', url });
  const program = (command: string, ...args: string[]) => ({ kind: 'stdio', command, args });

  const cases = [
    [http(`${url}/401`), 'Enter a valid token'],
    [http(`${url}/403`), 'denied access'],
    [http(`${url}/404`), 'Check the path'],
    [http(`${url}/502`), 'is failing'],
    [http(`${url}/307`), 'Enter the final address'],
    ...['405', '200/html', '200/json', '200/broken'].map((path) => [http(`${url}/${path}`), 'is not an MCP server']),
    [http(url.replace('http', 'https')), 'http or https'],
    [http(gone.url), 'Nothing is listening'],
    [program('no-such-program'), 'has no program “no-such-program”'],
    [program(import.meta.filename), 'may not run'],
    [program('sh', '-c', 'echo Set NOTES_KEY. >&2'), 'ended before it answered'],
  ];
  for (const [at, [address, words]] of cases.entries()) {
    const problem = await problemOf(address, at);
    expect.soft(problem).toContain(words);
    expectSentences(problem, words);
  }

  await world.restartWorker({ timing: { mcpConnectMs: 50 } });
  expect(await problemOf(http(`${url}/silent`), 'a')).toContain('did not answer in time');
  expect(await problemOf(program('sleep', '60'), 'b')).toContain('did not answer in time');
});
