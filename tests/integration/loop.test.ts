import { modelRequests } from '@detent/db';
import {
  call,
  cutOff,
  drop,
  fail,
  gate,
  quirks,
  reply,
  say,
  stall,
  think,
  withQuirks,
  withUsage,
} from '@detent/testkit';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, onTestFinished } from 'vitest';
import { lingering } from '../support/lingering.ts';
import { eventually } from '../support/team.ts';
import { test } from '../support/world.ts';

const list = (pattern = '*') => call('list_files', { pattern });
const requestsSeen = (team, count) => eventually(async () => team.model.requests.length >= count);
const topics = async (space) => (await space.notices()).map(({ topic }) => topic);

describe.each(['anthropic', 'openai'] as const)('on the %s wire', (kind) => {
  const spaceOn = async (team, options = {}) => {
    await team.setProvider({ kind });
    return team.space(options);
  };

  test('Stop between a call and its result ends the process tree, keeps the files, and leaves a valid transcript', async ({
    team,
  }) => {
    const space = await spaceOn(team);
    const child = lingering();
    team.model.script(
      reply(
        call('shell', { command: `echo half > half.txt; setsid ${child.command} & wait` }),
        call('write_file', { path: 'never', content: '' }),
      ),
    );
    const { turnId } = await space.send('Go.');
    await child.started();
    await team.api.turn.stop.mutate({ turnId });
    await child.ended();
    expect(await team.ended(turnId)).toMatchObject({ status: 'stopped' });
    expect(await space.results()).toMatchObject([{ status: 'interrupted' }, { status: 'interrupted' }]);

    expect(await space.run(say('Carrying on.'))).toMatchObject({ status: 'completed' });
    await child.ended();
    expect((await team.api.space.changes.query({ spaceId: space.spaceId })).files).toMatchObject([
      { path: 'half.txt' },
    ]);
  });

  test('Stop during reasoning hangs up on the model, and no empty message is sent later', async ({ team }) => {
    const space = await spaceOn(team, { repoId: null });
    team.model.script(stall(think('Let me see')));
    const { turnId } = await space.send('Go.');
    await requestsSeen(team, 1);
    await team.api.turn.stop.mutate({ turnId });
    await team.model.requests[0].closed;
    await team.ended(turnId);
    await space.run(say('Hello.'));
    expect(team.model.requests[1].messages.map(({ role }) => role)).not.toContain('assistant');
  });

  test('arguments that are cut off or of the wrong shape write nothing', async ({ team }) => {
    const space = await spaceOn(team);
    const turn = await space.run(
      cutOff(call('write_file', '{"path": "a.txt", "content": "half of')),
      call('write_file', { path: 'a.txt', content: { a: 1 } }),
    );
    expect(turn.status).toBe('completed');
    expect((await space.results()).map(({ text }) => text)).toEqual([
      expect.stringContaining('cut off'),
      expect.stringContaining('- content:'),
    ]);
    expect(await space.patch()).toBe('');
  });

  test('odd ids, usage and finish reasons do not stop the turn', async ({ team }) => {
    const space = await spaceOn(team);
    const steps = quirks.map((quirk) => withQuirks(reply(list(`${quirk}-a`), list(`${quirk}-b`)), quirk));
    expect(await space.run(...steps, say('NUL \0 and half a pair \ud83d'))).toMatchObject({ status: 'completed' });
    expect(await space.results()).toMatchObject(Array(quirks.length * 2).fill({ status: 'ok' }));
    expect(await space.run(say('Still valid.'))).toMatchObject({ status: 'completed' });
  });

  test('a context-length error is cured by compaction, which keeps the request and changes no mode', async ({
    team,
  }) => {
    const space = await spaceOn(team, { mode: 'plan' });
    const overflow = fail(400, {
      message: 'prompt is too long: 250000 tokens > 200000 maximum',
      code: 'context_length_exceeded',
    });
    team.model.script(
      call('read_file', { path: 'README.md' }),
      overflow,
      say('Planning is over: now start building.'),
      call('write_file', { path: 'x', content: '' }),
    );
    const turn = await team.ended((await space.send('Plan the refund flow.')).turnId);

    const [, , summarizing, after] = team.model.requests;
    expect(summarizing.messages[0].text).toContain('Adds up a cart');
    expect(after.messages).toMatchObject([
      { text: expect.stringMatching(/now start building[\s\S]*Plan the refund flow/) },
    ]);
    expect(after.tools).toEqual(team.model.requests[0].tools);
    expect(turn).toMatchObject({ status: 'completed', mode: 'plan' });
    expect(await space.patch()).toBe('');

    team.model.respondWith(({ tools }) => (tools.length > 0 ? overflow : say('A summary.')));
    expect(await space.run()).toMatchObject({ status: 'failed', error: expect.stringContaining('even after 3 tries') });
  });

  test('passing errors are retried, visibly and five times at most', async ({ team }) => {
    const space = await spaceOn(team, { repoId: null });
    expect(
      await space.run(fail(529), drop(say('Half a')), fail(429, { headers: { 'retry-after': '0' } }), say('Whole.')),
    ).toMatchObject({ status: 'completed' });
    expect(await topics(space)).toEqual(['retry', 'retry', 'retry']);
    team.model.respondWith(() => fail(500));
    expect(await space.run()).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('tried 5 times'),
      usage: { requests: 5, tokens: 0 },
    });
  });

  test('a wrong key, or a wait of a million seconds, is an error at once', async ({ team }) => {
    const space = await spaceOn(team, { repoId: null });
    expect(await space.run(fail(401))).toMatchObject({ status: 'failed', error: expect.stringMatching(/key/i) });
    expect(await space.run(fail(429, { headers: { 'retry-after': '1000000' } }))).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('1,000,000 seconds'),
    });
    expect(team.model.requests).toHaveLength(2);
  });

  test('Stop works during the wait for a retry', async ({ team }) => {
    const space = await spaceOn(team, { repoId: null });
    team.model.script(fail(429, { headers: { 'retry-after': '60' } }));
    const { turnId } = await space.send('Go.');
    await eventually(async () => (await topics(space)).includes('retry'));
    await team.api.turn.stop.mutate({ turnId });
    expect(await team.ended(turnId)).toMatchObject({ status: 'stopped', usage: { requests: 1 } });
  });

  test('a stream that stalls ends in a visible error', async ({ team, world }) => {
    await world.restartWorker({ timing: { stallMs: 50 } });
    onTestFinished(() => world.restartWorker());
    team.model.respondWith(() => stall(say('I was about to')));
    expect(await (await spaceOn(team, { repoId: null })).run()).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('tried 5 times'),
    });
  });

  test('a model that goes round in circles is warned, then stopped', async ({ team }) => {
    const space = await spaceOn(team);
    team.model.respondWith(() => list(team.model.requests.length % 2 ? 'a' : 'b'));
    expect(await space.run()).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('circles'),
      usage: { requests: 10 },
    });
    expect(team.model.requests[6].messages.at(-1).text).toContain('Try something else');
  });

  test('a message sent during a turn joins it at the next request, also when the model was about to finish', async ({
    team,
  }) => {
    const space = await spaceOn(team);
    const [working, finishing] = [gate(list()), gate(say('Finished.'))];
    team.model.script(working.step, finishing.step, say('That too.'));
    const { turnId } = await space.send('Start.');
    for (const [held, text] of [
      [working, 'Use tabs.'],
      [finishing, 'One more thing.'],
    ] as const) {
      await held.reached;
      expect(await space.send(text)).toMatchObject({ turnId });
      held.open();
    }
    await team.ended(turnId);
    expect(team.model.requests[2].messages.map(({ role, text }) => (role === 'user' ? text : role))).toEqual([
      'Start.',
      'assistant',
      'tool',
      'Use tabs.',
      'assistant',
      'One more thing.',
    ]);
  });

  test('each request starts with the one before it, across a wait and into the next turn', async ({ team }) => {
    const space = await spaceOn(team);
    const turn = await space.run(
      reply(think('Hm.'), call('search', { path: 'src', pattern: 'total', glob: '*' })),
      call('ask_user', { question: 'So?' }),
      say('Done.'),
    );
    await space.send('Yes.');
    await team.ended(turn.id);
    await space.run(say('Again.'));
    const prefixes = team.model.requests.map(({ body: { system, tools, messages } }) =>
      JSON.stringify({ system, tools, messages }, (key, value) => (key === 'cache_control' ? undefined : value)).slice(
        0,
        -2,
      ),
    );
    expect(prefixes).toHaveLength(4);
    for (const [at, prefix] of prefixes.slice(1).entries())
      expect(prefix.slice(0, prefixes[at].length)).toBe(prefixes[at]);
  });
});

test('a command that waits for input or leaves a server returns, and nothing outlives it', async ({ team }) => {
  const space = await team.space();
  const child = lingering();
  await space.run(
    call('shell', { command: 'read name; echo "got [$name]"' }),
    call('shell', { command: `${child.command} & sleep 1000`, timeoutSeconds: 2 }),
    call('shell', { command: 'sleep 1000 & echo left' }),
  );
  await child.ended();
  expect((await space.results()).map(({ text }) => text)).toEqual(
    ['got []', 'timed out after 2 seconds', 'left'].map((part) => expect.stringContaining(part)),
  );
  expect((await space.results())[1].details).toMatchObject({ exitCode: null, timedOutAfterSeconds: 2 });
});

test('after a worker has handed its turn over, the calls that followed the interrupted one do not run', async ({
  team,
  world,
}) => {
  const space = await team.space();
  const child = lingering();
  team.model.script(
    reply(call('shell', { command: `touch half; ${child.command}` }), call('git_commit', { message: 'Half' })),
  );
  const { turnId } = await space.send('Go.');
  await child.started();
  await world.restartWorker();
  expect(await team.ended(turnId)).toMatchObject({ status: 'completed' });
  expect(await space.results()).toMatchObject([{ status: 'interrupted' }, { status: 'interrupted' }]);
});

test('the same tests between different edits are no circle', async ({ team }) => {
  const space = await team.space();
  const steps = Array.from({ length: 6 }, (_, at) => [
    call('write_file', { path: `try${at}`, content: '' }),
    call('shell', { command: 'false' }),
  ]);
  expect(await space.run(...steps.flat())).toMatchObject({ status: 'completed' });
  expect(await space.notices()).toEqual([]);
});

test('a long conversation is compacted before it overflows', async ({ team }) => {
  await team.setProvider({ contextTokens: 12_000 });
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`${at}.txt`, `${at} `.repeat(3000)]));
  const space = await team.space({ files });
  const unread = Object.keys(files);
  team.model.respondWith(({ tools }) =>
    tools.length > 0 && unread.length > 0 ? call('read_file', { path: unread.pop() }) : say('Read them.'),
  );
  expect(await space.run()).toMatchObject({ status: 'completed' });
  expect((await space.entries()).filter(({ body }) => body.kind === 'compaction').length).toBeGreaterThan(1);
  expect(Math.max(...team.model.requests.map(({ bytes }) => bytes)) / 4).toBeLessThan(12_000);
  expect(await space.results()).toHaveLength(12);
});

describe('spending', () => {
  const price = { inputPerMillion: 10, outputPerMillion: 10 };
  const usage = { inputTokens: 2000, outputTokens: 8000 };

  test('tokens and cost are recorded per request, and an unknown price is unknown, not zero', async ({
    team,
    world,
  }) => {
    const space = await team.space({ repoId: null });
    await team.setProvider({ price });
    const turn = await space.run(withUsage(say('Priced.'), usage));
    expect(await world.db.select().from(modelRequests).where(eq(modelRequests.turnId, turn.id))).toMatchObject([
      { state: 'settled', ...usage, costMicros: 100_000 },
    ]);
    await team.setProvider({ price: null });
    expect((await space.run(withUsage(say('Not priced.'), usage))).usage).toMatchObject({
      tokens: 10_000,
      costMicros: null,
    });
    expect(await team.api.conversation.usage.query({ conversationId: space.conversationId })).toMatchObject({
      costMicros: null,
      knownMicros: 100_000,
      contextTokens: 10_000,
    });
  });

  test.for([
    ['requests', { turnRequestCap: 3 }, price, { requests: 3 }],
    ['cost', { turnCostCapMicros: 500_000 }, price, { costMicros: 400_000 }],
    ['tokens, where the price is unknown', { turnTokenCap: 50_000 }, null, { tokens: 40_000 }],
  ] as const)('a turn stops short of its cap on %s', async ([, cap, price, spent], { team }) => {
    await team.setProvider({ price });
    await team.api.workspace.update.mutate({ workspaceId: team.workspaceId, ...cap });
    team.model.respondWith(() => withUsage(list(`${team.model.requests.length}`), usage));
    expect(await (await team.space()).run()).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('cap'),
      usage: spent,
    });
  });

  test('five turns that start with 1% of the monthly ceiling left stay under it, and go on when it is raised', async ({
    team,
    world,
  }) => {
    const { api, workspaceId } = team;
    await team.setProvider({ price: { inputPerMillion: 10, outputPerMillion: 1000 } });
    const spaces = await Promise.all(Array.from({ length: 5 }, () => team.space({ repoId: null })));
    const earlier = await spaces[0].run(withUsage(say('Costly.'), { inputTokens: 1, outputTokens: 990_000 }));
    await world.db.execute(sql`
      update model_requests set created_at = date_trunc('month', now(), 'UTC') where workspace_id = ${workspaceId}`);
    await api.workspace.update.mutate({ workspaceId, monthlyCeilingMicros: 1_000_000_000 });

    // Each request costs 8 of the 10 dollars that are left.
    team.model.respondWith(() => withUsage(list(`${team.model.requests.length}`), usage));
    const turns = await Promise.all(spaces.map((space) => space.run()));
    expect(turns).toMatchObject(Array(5).fill({ status: 'failed', error: expect.stringContaining('monthly ceiling') }));
    const spent = [earlier, ...turns].reduce((sum, turn) => sum + turn.usage.costMicros, 0);
    expect(spent).toBeLessThanOrEqual(1_000_000_000);
    await api.workspace.update.mutate({ workspaceId, monthlyCeilingMicros: null });
    expect(await spaces[1].run(say('Back.'))).toMatchObject({ status: 'completed' });
  });

  test('a request in flight is already charged at its worst case', async ({ team }) => {
    await team.setProvider({ price });
    const held = gate(withUsage(say('Short.'), { inputTokens: 10, outputTokens: 10 }));
    team.model.script(held.step);
    const { turnId } = await (await team.space({ repoId: null })).send('Go.');
    await held.reached;
    expect((await team.api.turn.get.query({ turnId })).usage.costMicros).toBeGreaterThan(81_920);
    held.open();
    expect((await team.ended(turnId)).usage.costMicros).toBe(200);
  });
});
