import { workspaces } from '@detent/db';
import { call, gate, say, withUsage } from '@detent/testkit';
import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import type { Team } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const price = { inputPerMillion: 10, outputPerMillion: 100 };
const free = { inputPerMillion: 0, outputPerMillion: 0 };
const twoCents = { inputTokens: 1000, outputTokens: 100 };
const needsPrice = { code: 'BAD_REQUEST', message: expect.stringMatching(/price.*free/) };

const setCeiling = ({ api, workspaceId }: Team, monthlyCeilingMicros: number) =>
  api.workspace.update.mutate({ workspaceId, monthlyCeilingMicros });

/** Runs a turn of two requests, and makes a change while the first is in flight. */
async function changedMeanwhile(team: Team, change: () => Promise<unknown>) {
  const held = gate(withUsage(call('list_tickets'), twoCents));
  team.model.script(held.step, withUsage(say('Done.'), twoCents));
  const { turnId } = await (await team.space({ repoId: null })).send('Go.');
  await held.reached;
  await change();
  held.open();
  return team.ended(turnId);
}

test('a ceiling needs a price for every model, whichever of the two comes first', async ({ team }) => {
  const { api, workspaceId } = team;
  expect(await refusalOf(setCeiling(team, 5_000_000))).toEqual(needsPrice);
  await team.setProvider({ price: free });
  await setCeiling(team, 5_000_000);

  const local = { workspaceId, kind: 'openai-compatible', model: 'local', baseUrl: team.model.url } as const;
  expect(await refusalOf(api.provider.add.mutate(local))).toEqual(needsPrice);
  expect(await refusalOf(team.setProvider({ price: null }))).toEqual(needsPrice);
  expect(await refusalOf(team.setProvider({ model: 'one-that-is-not-free' }))).toEqual(needsPrice);
  await api.provider.add.mutate({ ...local, price });
  await api.provider.add.mutate({ workspaceId, kind: 'anthropic', model: 'claude-sonnet-4-5', apiKey: 'made-up' });
});

test('a ceiling and a model with no price that come at once are not both saved', async ({ team }) => {
  await team.setProvider({ price });
  const both = await Promise.all([setCeiling(team, 5_000_000), team.setProvider({ price: null })].map(refusalOf));
  expect(both.map(({ code }) => code).sort()).toEqual(['BAD_REQUEST', 'OK']);
});

test('under a ceiling that was there before, a model with no price spends nothing until it has one', async ({
  team,
  world,
}) => {
  await world.db.update(workspaces).set({ monthlyCeilingMicros: 9_000_000 }).where(eq(workspaces.id, team.workspaceId));
  const space = await team.space({ repoId: null });
  expect(await space.run()).toMatchObject({ status: 'failed', error: needsPrice.message });
  expect(team.model.requests).toEqual([]);
  await setCeiling(team, 5_000_000);
  await team.setProvider({ price });
  expect(await space.run(say('Done.'))).toMatchObject({ status: 'completed' });
});

test('a free model goes on when the ceiling is used up', async ({ team }) => {
  await team.setProvider({ price });
  const space = await team.space({ repoId: null });
  await space.run(withUsage(say('Done.'), twoCents));
  await setCeiling(team, 10_000);
  expect(await space.run()).toMatchObject({ status: 'failed', error: expect.stringContaining('ceiling of $0.01') });
  expect((await space.entries()).at(-1).body).toMatchObject({ errorCode: 'ceiling' });
  await team.setProvider({ price: free });
  expect(await space.run(say('Done.'))).toMatchObject({ status: 'completed', usage: { costMicros: 0 } });
});

test.for([
  ['ceiling', { monthlyCeilingMicros: 30_000 }, price],
  ['cap of $0.03', { turnCostCapMicros: 30_000 }, price],
  ['cap of 1 model request', { turnRequestCap: 1 }, price],
  ['cap of 2,000 tokens', { turnTokenCap: 2000 }, null],
] as const)('a new %s binds a turn that is running', async ([words, limit, price], { team }) => {
  await team.setProvider({ price });
  const turn = await changedMeanwhile(team, () =>
    team.api.workspace.update.mutate({ workspaceId: team.workspaceId, ...limit }),
  );
  expect(turn).toMatchObject({ status: 'failed', error: expect.stringContaining(words), usage: { tokens: 1100 } });
});

test('a turn that is running takes a new price, but not that of another model', async ({ team }) => {
  const priced = await changedMeanwhile(team, () =>
    team.setProvider({ price }).then(() => setCeiling(team, 5_000_000)),
  );
  expect(priced).toMatchObject({ status: 'completed', usage: { costMicros: null, knownMicros: 20_000 } });
  const replaced = await changedMeanwhile(team, () => team.setProvider({ model: 'another', price: free }));
  expect(replaced.usage.costMicros).toBe(40_000);
});

test('cached input costs its own rates, or else what other input does', async ({ team }) => {
  const space = await team.space({ repoId: null });
  const cached = withUsage(say('Done.'), { ...twoCents, cacheReadTokens: 700, cacheWriteTokens: 200 });
  await team.setProvider({ price: { ...price, cacheReadPerMillion: 1, cacheWritePerMillion: 20 } });
  expect((await space.run(cached)).usage.costMicros).toBe(1000 + 700 + 4000 + 10_000);
  await team.setProvider({ price });
  expect((await space.run(cached)).usage.costMicros).toBe(20_000);
});
