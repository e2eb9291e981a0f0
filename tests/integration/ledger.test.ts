import { modelRequests, turns, verdicts } from '@detent/db';
import { call, drop, fail, gate, reply, say, stall, think, unfinished, withUsage } from '@detent/testkit';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, onTestFinished } from 'vitest';
import { broken, bug, mended, reviewBranch, roleOf, scriptReviewers } from '../support/reviews.ts';
import { eventually, type Team } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const price = { inputPerMillion: 10, outputPerMillion: 100 };
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
const micros = (dollars: number[]) => Math.round(sum(dollars) * 1e6);
const linesOf = (world, turnId: string) =>
  world.db.select().from(modelRequests).where(eq(modelRequests.turnId, turnId)).orderBy(modelRequests.id);

async function exported({ api, workspaceId }: Team, what: 'usage' | 'verdict', filter = {}) {
  return JSON.parse((await api[what].export.query({ workspaceId, format: 'json', ...filter })).content);
}

test('the inspector, Usage, rounds, footers and exports agree, with a cancelled round and a later verdict', async ({
  team,
  world,
}) => {
  const { api, workspaceId } = team;
  await team.setProvider({ price });
  const held = gate(say('Still reading.'));
  scriptReviewers(team, { correctness: [withUsage(call('list_files'), { inputTokens: 50_000 }), held.step] });
  const review = await reviewBranch(team, broken);
  await held.reached;
  await review.push(mended);
  held.open();
  const ours = eq(turns.workspaceId, workspaceId);
  await eventually(async () => (await world.db.select().from(turns).where(ours)).every(({ endedAt }) => endedAt));

  // All of that was yesterday. Today a finding adds a verdict to the last round.
  for (const table of [modelRequests, verdicts]) {
    const createdAt = sql`${table.createdAt} - interval '1 day'`;
    await world.db.update(table).set({ createdAt }).where(eq(table.workspaceId, workspaceId));
  }
  await api.finding.add.mutate({ spaceId: review.spaceId, ...bug });

  const { total, days } = await api.usage.report.query({ workspaceId });
  const trends = await api.verdict.trends.query({ workspaceId });
  expect(trends.days.filter((day) => day.knownMicros > 0).map((day) => [day.day, day.knownMicros])).toEqual(
    days.map((day) => [day.key, day.knownMicros]),
  );
  expect(trends.days.at(-1)).toMatchObject({ block: 1, knownMicros: 0 });

  const all = await world.db.select().from(turns).where(ours);
  const each = (field: string, read) => Promise.all([...new Set(all.map((turn) => turn[field]))].map(read));
  const rounds = await each('runId', async (runId) => (await api.pipeline.getRun.query({ runId })).spent);
  const footers = await each('conversationId', (conversationId) => api.conversation.usage.query({ conversationId }));
  expect(rounds).toHaveLength(2);
  for (const parts of [rounds, footers]) {
    expect(sum(parts.map((part) => part.costMicros))).toBe(total.costMicros);
    expect(sum(parts.map((part) => part.requests))).toBe(total.requests);
  }
  for (const what of ['usage', 'verdict'] as const)
    expect(micros((await exported(team, what)).map((row) => row.costUsd))).toBe(total.costMicros);

  const { spent } = (await review.get()).round;
  expect(total.costMicros - spent.costMicros).toBeGreaterThan(500_000);
  expect((await api.verdict.list.query({ workspaceId })).items[0].roundCostMicros).toBe(spent.costMicros);
  const blocked = await api.verdict.trends.query({ workspaceId, outcome: 'block' });
  expect(sum(blocked.days.map((day) => day.knownMicros))).toBe(spent.costMicros);
});

test('the export of verdicts has what was spent before the first verdict and after the last, under any filter', async ({
  team,
}) => {
  const { api, workspaceId } = team;
  await team.setProvider({ price });
  scriptReviewers(team);
  const review = await reviewBranch(team, broken);
  await review.judged();
  await api.finding.add.mutate({ spaceId: review.spaceId, ...bug });
  const from = new Date().toISOString();
  const { conversationId } = await api.space.get.query({ spaceId: review.spaceId });
  await team.ended((await team.conversation(conversationId).send('Why?')).turnId);

  const held = gate(say('Still reading.'));
  scriptReviewers(team, { correctness: [call('list_files'), held.step] });
  const unjudged = await reviewBranch(team, mended);
  await held.reached;
  await unjudged.until(({ axes }) => axes.filter(({ state }) => state === 'pass').length === 3);

  const rows = await exported(team, 'verdict');
  expect(rows.map(({ outcome }) => outcome)).toEqual(['block', 'ship', null]);
  expect(micros(rows.map((row) => row.costUsd))).toBe((await api.usage.report.query({ workspaceId })).total.costMicros);
  for (const filter of [
    { from },
    { to: from },
    { outcome: 'block' },
    { outcome: 'ship' },
    { repoId: review.repo.id },
  ]) {
    const { days } = await api.verdict.trends.query({ workspaceId, ...filter });
    const filtered = await exported(team, 'verdict', filter);
    expect(micros(filtered.map((row) => row.costUsd))).toBe(sum(days.map((day) => day.knownMicros)));
  }
  held.open();
  await unjudged.judged();
});

test('an unknown price is unknown in the inspector and in its exports, never zero', async ({ team }) => {
  const { api, workspaceId } = team;
  scriptReviewers(team);
  await (await reviewBranch(team, broken)).judged();
  const { days } = await api.verdict.trends.query({ workspaceId });
  expect(days[0]).toMatchObject({ knownMicros: 0, unpricedRounds: 1 });
  expect(await exported(team, 'verdict')).toMatchObject([{ roundCostUsd: null, costUsd: null, knownCostUsd: null }]);
  const { content } = await api.verdict.export.query({ workspaceId, format: 'csv' });
  expect(content.match(/,unknown,/g)).toHaveLength(2);
});

test('a request in flight is in no figure, and one that a dead worker lost is in all of them', async ({
  team,
  world,
}) => {
  const { api, workspaceId } = team;
  await team.setProvider({ price });
  const space = await team.space({ repoId: null });
  const figures = async () => [
    (await api.usage.report.query({ workspaceId })).total.costMicros,
    (await api.usage.month.query({ workspaceId })).knownMicros,
    (await api.conversation.usage.query({ conversationId: space.conversationId })).costMicros,
  ];
  const held = gate(say('Lost.'));
  team.model.script(held.step, withUsage(say('Done.'), { inputTokens: 1000, outputTokens: 100 }));
  const { turnId } = await space.send('Go.');
  await held.reached;
  expect(await figures()).toEqual([0, 0, 0]);

  const [lost] = await linesOf(world, turnId);
  // The first attempt never settles, as after kill -9: a second one takes the turn from under it.
  await world.db.execute(sql`select graphile_worker.add_job('advance_turn', json_build_object('id', ${turnId}::text))`);
  const { usage } = await team.ended(turnId);
  held.open();
  expect([usage.costMicros, ...(await figures())]).toEqual(Array(4).fill(lost.costMicros + 20_000));
});

test('a lowered cap per round binds the round that is running', async ({ team }) => {
  await team.setProvider({ price });
  const held = gate(call('list_files'));
  scriptReviewers(team, { correctness: [held.step] });
  const review = await reviewBranch(team, broken);
  await held.reached;
  await team.api.repo.update.mutate({ repoId: review.repo.id, reviewSettings: { cap: { maxCostUsd: 0.01 } } });
  held.open();
  expect((await review.judged()).verdict.outcome).toBe('hold');
  expect(team.model.requests.filter((request) => roleOf(request) === 'correctness')).toHaveLength(1);
});

describe.for([
  ['Messages', 'anthropic', ''],
  ['Responses', 'openai', '/responses'],
  ['Chat Completions', 'openai-compatible', ''],
] as const)('on %s', ([, kind, path]) => {
  const thinks = think('Let me see. '.repeat(500));

  test('each try that breaks while the model thinks is counted, and one that is refused is not', async ({
    team,
    world,
  }) => {
    await team.setProvider({ kind, baseUrl: team.model.url + path, price });
    const space = await team.space({ repoId: null });
    const turn = await space.run(drop(thinks), unfinished(thinks), reply(thinks, fail(500)), fail(529), say('Done.'));
    const lines = await linesOf(world, turn.id);
    expect(lines.map(({ state }) => state)).toEqual(['estimated', 'estimated', 'estimated', 'refused', 'settled']);
    for (const { inputTokens, outputTokens, costMicros } of lines.slice(0, 3)) {
      expect([inputTokens > 100, outputTokens]).toEqual([true, 2000]);
      expect(costMicros).toBe(inputTokens * 10 + 200_000);
    }
    const { total } = await team.api.usage.report.query({ workspaceId: team.workspaceId });
    expect(total).toMatchObject({ requests: 4, costMicros: sum(lines.map((line) => line.costMicros)) });
  });

  test('a request that is stopped before the model has shown anything is counted', async ({ team }) => {
    await team.setProvider({ kind, baseUrl: team.model.url + path, price });
    const held = gate(stall());
    team.model.script(held.step);
    const { turnId } = await (await team.space({ repoId: null })).send('Go.');
    await held.reached;
    await team.api.turn.stop.mutate({ turnId });
    expect((await team.ended(turnId)).usage.costMicros).toBeGreaterThan(1000);
  });
});

test('a broken request is booked at what the provider had reported of it', async ({ team, world }) => {
  const usage = { inputTokens: 9000, cacheReadTokens: 8000, cacheWriteTokens: 500 };
  const turn = await (await team.space({ repoId: null })).run(drop(withUsage(think('Hm.'), usage)), say('Done.'));
  expect((await linesOf(world, turn.id))[0]).toMatchObject({ state: 'estimated', ...usage });
});

test('a provider that takes a request and then says nothing at all is counted', async ({ team, world }) => {
  await world.restartWorker({ timing: { stallMs: 1000 } });
  onTestFinished(() => world.restartWorker());
  const silent = gate(fail(500));
  const turn = await (await team.space({ repoId: null })).run(silent.step, say('Done.'));
  silent.open();
  const [{ state, inputTokens }] = await linesOf(world, turn.id);
  expect([state, inputTokens > 100]).toEqual(['estimated', true]);
});

test('a refused key or connection costs nothing, also where the price is unknown', async ({ team }) => {
  const space = await team.space({ repoId: null });
  const nothing = { status: 'failed', usage: { tokens: 0, costMicros: 0 } };
  expect(await space.run(fail(401))).toMatchObject(nothing);
  await team.model.close();
  expect(await space.run()).toMatchObject(nothing);
});

test('every name of a time zone means that zone, and any other text is refused', async ({ team, world }) => {
  const { api, workspaceId } = team;
  const { id } = await (await team.space({ repoId: null })).run(say('Done.'));
  const dayOf = async (timeZone: string, moment: number) => {
    await world.db
      .update(modelRequests)
      .set({ createdAt: new Date(moment) })
      .where(eq(modelRequests.turnId, id));
    return (await api.usage.report.query({ workspaceId, timeZone })).days[0].key;
  };
  // The moment at which each day begins. PostgreSQL by itself would give CET no summer time.
  for (const [zones, day, begins] of [
    ['Asia/Kolkata Asia/Calcutta asia/KOLKATA', '2025-07-02', '2025-07-01T18:30Z'],
    ['Europe/Kyiv Europe/Kiev', '2025-07-02', '2025-07-01T21:00Z'],
    ['Asia/Kathmandu', '2025-07-02', '2025-07-01T18:15Z'],
    ['CET', '2025-03-31', '2025-03-30T22:00Z'],
    ['CET', '2025-03-30', '2025-03-29T23:00Z'],
    ['America/St_Johns Canada/Newfoundland', '2025-01-02', '2025-01-02T03:30Z'],
    ['America/Santiago', '2025-04-06', '2025-04-06T04:00Z'],
    ['Etc/GMT+5 EST', '2025-07-02', '2025-07-02T05:00Z'],
    ['utc Etc/UTC GMT', '2025-07-02', '2025-07-02T00:00Z'],
  ]) {
    for (const zone of zones.split(' ')) {
      expect(await dayOf(zone, Date.parse(begins)), zone).toBe(day);
      expect(await dayOf(zone, Date.parse(begins) - 1), zone).not.toBe(day);
    }
  }
  for (const timeZone of ['Mars/Olympus', '', 'UTC+3']) {
    for (const procedure of [api.usage.report, api.usage.export, api.verdict.trends]) {
      expect(await refusalOf(procedure.query({ workspaceId, timeZone, format: 'csv' }))).toEqual({
        code: 'BAD_REQUEST',
        message: expect.stringContaining('This is not a time zone.'),
      });
    }
  }
});
