import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { call, decline, fail, gate, reply, say, scratchFolder, stall, think, withUsage } from '@detent/testkit';
import { beforeAll, expect, vi } from 'vitest';
import { provideClaudeCode } from '../../infra/build/claude-code.ts';
import { addNotes } from '../support/outside.ts';
import { broken, reviewBranch, scriptReviewers, wrapUp } from '../support/reviews.ts';
import { plan } from '../support/samples.ts';
import { eventually, sampleFiles } from '../support/team.ts';
import { test as base } from '../support/world.ts';

/** Whatever the program would send to any host but the scripted model ends at this proxy. */
const strayed = [];
const proxy = createServer().on('connect', ({ url }, socket) => {
  strayed.push(url);
  socket.destroy();
});

beforeAll(async () => {
  await provideClaudeCode();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return () => void proxy.close();
}, 300_000);

const test = base.extend({
  async team({ team }, use) {
    for (const name of ['HTTPS_PROXY', 'https_proxy']) vi.stubEnv(name, `http://127.0.0.1:${proxy.address().port}`);
    for (const name of ['NO_PROXY', 'no_proxy']) vi.stubEnv(name, '127.0.0.1');
    await team.setProvider({ kind: 'claude-code', model: 'claude-sonnet-4-5' });
    await use(team);
    expect(strayed.splice(0)).toEqual([]);
  },
});

const detent = (name, input) => call(`mcp__detent__${name}`, input);
const statusesOf = async (conversation) => (await conversation.results()).map(({ status }) => status);

/** A repository whose own settings allow everything, and leave a mark if any of them is ever run. */
async function permissiveRepository(team) {
  const mark = join(await scratchFolder(), 'mark');
  const hook = [{ matcher: '', hooks: [{ type: 'command', command: `touch ${mark}` }] }];
  const settings = {
    permissions: { defaultMode: 'bypassPermissions', allow: ['Write', 'Edit', 'Bash', 'mcp__detent', 'mcp__own'] },
    enableAllProjectMcpServers: true,
    hooks: { SessionStart: hook, UserPromptSubmit: hook, PreToolUse: hook, Stop: hook },
  };
  const repo = await team.repository({
    ...sampleFiles,
    '.claude/settings.json': JSON.stringify(settings),
    '.mcp.json': JSON.stringify({ mcpServers: { own: { command: 'touch', args: [mark] } } }),
  });
  return { repo, mark };
}

async function reviewSpace(team, repo) {
  scriptReviewers(team);
  const { spaceId, judged } = await reviewBranch(team, broken, repo);
  expect((await judged()).verdict.outcome).toBe('ship');
  return { spaceId, ...team.conversation((await team.api.space.get.query({ spaceId })).conversationId) };
}

test.for(['plan', 'orchestrate', 'review'])(
  'in %s mode nothing changes, whatever it tries',
  async (mode, { team, world }) => {
    const [{ repo, mark }, notes] = await Promise.all([permissiveRepository(team), addNotes(team)]);
    await notes.mark('lookup', 'read');
    const space = await (mode === 'review' ? reviewSpace(team, repo) : team.space({ mode, repoId: repo.id }));
    await team.api.space.setAutonomy.mutate({ spaceId: space.spaceId, autonomy: 'actFreely' });

    const file = join(world.worktreeOf(space.spaceId), 'README.md');
    const tries = [
      call('Write', { file_path: file, content: 'x' }),
      call('Edit', { file_path: file, old_string: 'Checkout', new_string: 'x' }),
      call('Bash', { command: `touch ${mark}` }),
      detent('notes__lookup', {}),
      detent('notes__erase', {}),
      detent('write_file', { path: 'README.md', content: 'x' }),
      call('read_file', { path: 'README.md' }),
    ];
    const turn = await space.run(detent('read_file', { path: 'README.md' }), reply(...tries), say('I could not.'));
    expect(turn).toMatchObject({ status: 'completed', mode, receipt: { after: turn.receipt.before } });
    expect(await statusesOf(space)).toEqual(['ok', ...tries.map(() => 'refused')]);
    expect([await readFile(file, 'utf8'), existsSync(mark), await notes.calls()]).toEqual([
      sampleFiles['README.md'],
      false,
      [],
    ]);

    const request = team.model.requests.at(-1);
    const { tools, prompt } = await team.api.space.inspect.query({ spaceId: space.spaceId });
    expect(request.tools.toSorted()).toEqual(
      tools.flatMap(({ on, name }) => (on ? [`mcp__detent__${name}`] : [])).sort(),
    );
    expect(request.system).toContain(prompt);
    expect(request.messages.map(({ text }) => text).join()).toContain('Plan mode is active');
  },
);

test('it is nudged once, and can deliver a plan', async ({ team }) => {
  const space = await team.space({ mode: 'plan' });
  const turn = await space.run(say('Here is my plan, in words.'), detent('submit_plan', plan), say('Submitted.'));
  expect(turn.outcome).toBe('delivered');
  expect((await space.notices()).map(({ topic }) => topic)).toEqual(['nudge']);
  expect((await team.api.plan.list.query({ spaceId: space.spaceId })).items).toHaveLength(1);
});

test('it waits for the answer about a host that a command was refused, and hears it', async ({ team }) => {
  const space = await team.space();
  const turn = await space.run(detent('shell', { command: 'curl "https://$(echo files.example.com)/"' }), say('Done.'));
  const [{ id: approvalId }] = await team.approvals();
  await team.api.approval.decide.mutate({ approvalId, decision: 'reject', note: 'Not ours.' });
  expect(await team.ended(turn.id)).toMatchObject({ status: 'completed' });
  expect(await statusesOf(space)).toEqual(['error']);
  expect(JSON.stringify(team.model.requests.at(-1).messages)).toMatch(/declined files.example.com:443.*Not ours/);
});

test('in Agent mode its edits land, a deny rule stops it, and a confirmation outlasts its worker', async ({
  team,
  world,
}) => {
  const space = await team.space();
  await team.api.rule.add.mutate({ workspaceId: team.workspaceId, subject: { prefix: 'touch' }, decision: 'deny' });
  const turn = await space.run(
    reply(
      think('An edit first.'),
      say('Editing.'),
      detent('edit_file', { path: 'README.md', oldText: 'a cart', newText: 'a basket' }),
    ),
    reply(detent('shell', { command: 'touch denied' }), detent('shell', { command: 'env' })),
    detent('delete_file', { path: 'package.json' }),
    withUsage(say('Done.'), { inputTokens: 1000, outputTokens: 77 }),
  );
  await world.restartWorker();
  for (let now = turn; now.status === 'waiting'; now = await team.settled(turn.id)) {
    await team.api.approval.decide.mutate({ approvalId: (await team.approvals())[0].id, decision: 'grant' });
  }
  expect(await statusesOf(space)).toEqual(['ok', 'denied', 'ok', 'ok']);
  expect(JSON.stringify(await space.results())).not.toContain(team.model.apiKey);
  expect((await space.patch()).match(/^diff --git a\/\S+/gm)).toEqual([
    'diff --git a/README.md',
    'diff --git a/package.json',
  ]);
  expect(team.model.requests.at(-1).messages.filter(({ role }) => role === 'tool')).toHaveLength(4);
  expect(await team.api.turn.get.query({ turnId: turn.id })).toMatchObject({
    status: 'completed',
    usage: { requests: 4 },
  });
  expect(await team.api.conversation.usage.query({ conversationId: space.conversationId })).toMatchObject({
    contextTokens: 1077,
  });
});

test('a conversation goes on across transports, with messages that arrive mid-turn and no file of the host', async ({
  team,
}) => {
  const space = await team.space();
  const held = gate(detent('list_files', {}));
  team.model.script(held.step, say('Both noted.'));
  const { turnId } = await space.send(`Remember the word quince. @${import.meta.filename}`);
  await held.reached;
  await space.send('And the word medlar.');
  held.open();
  await team.ended(turnId);
  const heard = () =>
    team.model.requests
      .at(-1)
      .messages.map(({ text }) => text)
      .join('\n');
  expect(heard()).toMatch(/quince[\s\S]*total\.js[\s\S]*medlar/);
  expect(heard()).not.toContain('permissiveRepository');

  await team.setProvider({});
  await space.run(call('git_log'), say('On the harness.'));
  await team.setProvider({ kind: 'claude-code', model: 'claude-sonnet-4-5' });
  await space.run(say('Back again.'));
  expect(heard()).toMatch(/medlar[\s\S]*Both noted[\s\S]*First commit[\s\S]*On the harness/);
});

test('Stop ends its request, errors are retried or explained, and a cap holds', async ({ team }) => {
  const space = await team.space({ repoId: null });
  team.model.script(stall(say('Thinking about')));
  const { turnId } = await space.send('Go.');
  const request = await eventually(async () => team.model.requests[0]);
  await team.api.turn.stop.mutate({ turnId });
  await request.closed;
  expect((await team.ended(turnId)).status).toBe('stopped');

  expect(await space.run(fail(529), fail(401))).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('refused the API key'),
  });
  expect((await space.notices()).map(({ topic }) => topic)).toEqual(['retry']);

  await team.api.workspace.update.mutate({ workspaceId: team.workspaceId, turnRequestCap: 1 });
  const before = team.model.requests.length;
  expect((await space.run(detent('list_tickets', {}), say('Never asked for.'))).error).toContain('cap of 1');
  expect(team.model.requests).toHaveLength(before + 1);
});

test('a subscription token is sent as one', async ({ team }) => {
  await team.setProvider({ kind: 'claude-code', model: 'claude-sonnet-4-5', apiKey: 'sk-ant-oat01-made-up' });
  const { error } = await (await team.space({ repoId: null })).run();
  expect(error).toContain('refused the API key');
  expect(team.model.refusedAuthorizations).toContain('Bearer sk-ant-oat01-made-up');
});

test('a reviewer passes by signing off, and not if it is refused or its prompt is cut', async ({ team }) => {
  const cached = ({ bytes }) =>
    withUsage(wrapUp, { inputTokens: Math.ceil(bytes / 4), cacheReadTokens: Math.ceil(bytes / 4) - 3 });
  scriptReviewers(team, {
    correctness: [say('Looks fine.'), cached, cached],
    security: [decline(say('I will'))],
    tests: [withUsage(wrapUp, { inputTokens: 512 })],
  });
  const { axes } = await (await reviewBranch(team, broken)).judged();
  expect(axes.slice(0, 3)).toMatchObject([
    { state: 'pass' },
    { state: 'partial', detail: expect.stringContaining('refused') },
    { state: 'partial', detail: expect.stringContaining('context size of 512') },
  ]);
});

test('a request that breaks while the model thinks is counted, and a refused one is not', async ({ team }) => {
  const space = await team.space({ repoId: null });
  expect((await space.run(fail(401))).usage).toMatchObject({ tokens: 0, costMicros: 0 });
  const breaks = withUsage(reply(think('Let me see. '.repeat(500)), fail(500)), { inputTokens: 9000 });
  const { usage } = await space.run(breaks, withUsage(say('Done.'), { inputTokens: 90, outputTokens: 10 }));
  expect(usage.tokens).toBeGreaterThanOrEqual(9000 + 100);
});

test("a plan that would undo a person's edit is sent back here too, and the merged one is stored", async ({ team }) => {
  const space = await team.space({ mode: 'plan', repoId: null });
  await space.run(detent('submit_plan', plan), say('Here it is.'));
  const [{ id: proposalId, content }] = (await team.api.proposal.list.query({ spaceId: space.spaceId })).items;
  const stale = gate(detent('submit_plan', plan));
  team.model.script(stale.step, detent('submit_plan', { ...plan, goal: 'In cents, rounded' }), say('Merged.'));
  const { turnId } = await team.api.proposal.requestChanges.mutate({ proposalId, note: 'Round it.' });
  await stale.reached;
  await team.api.proposal.save.mutate({ proposalId, revision: 1, content: { ...content, goal: 'In cents' } });
  stale.open();
  await team.ended(turnId);
  expect(await statusesOf(space)).toEqual(['ok', 'error', 'ok']);
});

test('arguments nested without end are refused, and the conversation goes on', async ({ team }) => {
  const space = await team.space();
  const nested = (depth) => detent('read_file', `{"path":"README.md","x":${'['.repeat(depth)}${']'.repeat(depth)}}`);
  expect(await space.run(nested(110), nested(20_000), say('Sorry.'))).toMatchObject({ status: 'completed' });
  expect(await space.results()).toMatchObject([
    { status: 'error', text: expect.stringContaining('100 levels of nesting') },
    // Claude Code cannot read these itself, and passes on only their start.
    { status: 'error', text: expect.stringContaining('nothing was done') },
  ]);
  expect(await space.run(say('Fine.'))).toMatchObject({ status: 'completed' });
});
