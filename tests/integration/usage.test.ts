import { modelRequests } from '@detent/db';
import { say, withUsage } from '@detent/testkit';
import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import { test } from '../support/world.ts';

const price = { inputPerMillion: 10, outputPerMillion: 100 };
const costsTwoCents = () => withUsage(say('Done.'), { inputTokens: 1000, outputTokens: 100 });

test('usage adds up by day, person, repository, agent and model, and an unknown price is never zero', async ({
  team,
  world,
}) => {
  const { api, workspaceId } = team;
  const [member, space, bare] = await Promise.all([team.join('member'), team.space(), team.space({ repoId: null })]);
  const unpriced = await bare.run(costsTwoCents());
  await team.setProvider({ model: 'priced', price });
  const early = await space.run(costsTwoCents());
  team.model.script(costsTwoCents());
  const late = await team.settled((await space.send('Go.', member.api)).turnId);
  expect(await api.usage.month.query({ workspaceId })).toEqual({
    knownMicros: 40_000,
    unpricedRequests: 1,
    ceilingMicros: null,
  });

  // In Adelaide, 2 March begins at 13:30 UTC.
  for (const [{ id }, time] of [
    [unpriced, '13:00:00'],
    [early, '13:29:59'],
    [late, '13:30:00'],
  ]) {
    const createdAt = new Date(`2025-03-01T${time}Z`);
    await world.db.update(modelRequests).set({ createdAt }).where(eq(modelRequests.turnId, id));
  }
  const filter = { workspaceId, timeZone: 'Australia/Adelaide' };
  const { total, ...lists } = await api.usage.report.query(filter);
  expect(total).toMatchObject({
    requests: 3,
    inputTokens: 3000,
    outputTokens: 300,
    knownMicros: 40_000,
    costMicros: null,
  });
  const costs = Object.entries(lists).map(([by, shares]) => [by, shares.map((s) => `${s.name} ${s.costMicros}`)]);
  expect(Object.fromEntries(costs)).toEqual({
    days: ['2025-03-01 null', '2025-03-02 20000'],
    people: ['Admin null', 'Member 20000'],
    repos: ['checkout 40000', 'No repository null'],
    agents: ['Coder null'],
    models: ['priced 40000', 'scripted null'],
  });
  const within = async (period) => (await api.usage.report.query({ ...filter, ...period })).total.requests;
  expect([await within({ to: '2025-03-01T13:30:00Z' }), await within({ from: '2025-03-02' })]).toEqual([2, 0]);
  expect((await api.usage.month.query({ workspaceId })).knownMicros).toBe(0);

  const { content } = await api.usage.export.query({ ...filter, format: 'csv' });
  expect(content.trim().split('\n').slice(1)).toEqual([
    '2025-03-01,Admin,admin@example.com,checkout,Coder,priced,1,1000,0,100,0,0.02,0.02',
    '2025-03-01,Admin,admin@example.com,,Coder,scripted,1,1000,0,100,1,unknown,',
    `2025-03-02,Member,${member.email},checkout,Coder,priced,1,1000,0,100,0,0.02,0.02`,
  ]);
});
