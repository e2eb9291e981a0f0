import { call, gate, say, withUsage } from '@detent/testkit';
import { startWorker } from '@detent/worker';
import { expect, onTestFinished } from 'vitest';
import { approved, done, propose, scriptCrew } from '../support/crew.ts';
import { plan } from '../support/samples.ts';
import { eventually } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const five = { a: [], b: [], c: [], d: [], e: [] };
const price = { inputPerMillion: 1, outputPerMillion: 10 };

/** Agents that never end, and fill every reply to its limit. What they were billed is counted here, not by Detent. */
function spendForEver() {
  const bill = { tokens: 0, micros: 0, requests: 0 };
  const step = ({ body, bytes }) => {
    const usage = { inputTokens: Math.ceil(bytes / 4), outputTokens: body.max_tokens };
    bill.tokens += usage.inputTokens + usage.outputTokens;
    bill.micros += usage.inputTokens * price.inputPerMillion + usage.outputTokens * price.outputPerMillion;
    return withUsage(call('get_ticket', { id: `${bill.requests++}` }), usage);
  };
  return { bill, scripts: Object.fromEntries(Object.keys(five).map((key) => [key, Array(200).fill(step)])) };
}

const allWait = (team, run) =>
  run.until(async ({ status, steps }) => {
    const spaces = await Promise.all(
      steps.slice(0, 5).map(({ spaceId }) => spaceId && team.api.space.get.query({ spaceId })),
    );
    return status === 'paused' && spaces.every((space) => space?.turns[0]?.status === 'waiting');
  });

test.for([
  ['cost', (times) => ({ maxCostUsd: times }), 'micros', 1_000_000],
  ['token', (times) => ({ maxTokens: times * 150_000 }), 'tokens', 150_000],
])(
  'five agents on two workers stay under a %s ceiling, use most of it, and go on when it is raised',
  async ([, budget, unit, ceiling], { team, world }) => {
    const second = await startWorker(world.services);
    onTestFinished(() => second.stop());
    await team.setProvider({ price });
    const { bill, scripts } = spendForEver();
    const run = await approved(team, five, { scripts, space: await team.space({ repoId: null }), budget: budget(1) });

    const { pause, spent } = await allWait(team, run);
    expect(pause).toEqual({ cause: 'budget', text: expect.stringContaining('Raise it') });
    expect(bill[unit]).toBeLessThanOrEqual(ceiling);
    expect(bill[unit]).toBeGreaterThan(ceiling * 0.9);
    expect((await run.get()).spent).toMatchObject({ tokens: bill.tokens, costMicros: bill.micros });
    expect(spent.requests).toBeGreaterThan(5);
    expect((await team.api.run.list.query({ workspaceId: team.workspaceId, status: 'paused' })).items).toHaveLength(1);

    await team.api.run.setBudget.mutate({ runId: run.runId, budget: budget(2) });
    await allWait(team, run);
    expect(bill[unit]).toBeLessThanOrEqual(ceiling * 2);
    expect(bill[unit]).toBeGreaterThan(ceiling * 1.9);
  },
);

test('five agents that start with room for one request take turns, rather than pause', async ({ team }) => {
  let [inFlight, most] = [0, 0];
  const cheap = (step) => async () => {
    most = Math.max(most, ++inFlight);
    await team.api.user.me.query();
    inFlight--;
    return withUsage(step, { inputTokens: 1, outputTokens: 1 });
  };
  const script = () => [call('complete_ticket', { outcome: 'done', summary: 'Done.' }), say('.')].map(cheap);
  const scripts = Object.fromEntries(Object.keys(five).map((key) => [key, script()]));
  const run = await approved(team, five, {
    scripts,
    space: await team.space({ repoId: null }),
    budget: { maxTokens: 12_000 },
  });
  expect((await run.rested()).status).toBe('completed');
  expect(most).toBe(1);
});

test('a request that was lost with its worker counts as spent, even if those who wait for it hold every slot', async ({
  team,
  world,
}) => {
  const restartWith = (workerConcurrency) => {
    Object.assign(world.services.config, { workerConcurrency });
    return world.restartWorker();
  };
  const usual = world.services.config.workerConcurrency;
  await restartWith(2);
  onTestFinished(() => restartWith(usual));
  const held = gate(say('.'));
  const scripts = { a: [held.step], b: [held.step] };
  const space = await team.space({ repoId: null });
  const run = await approved(team, { a: [], b: [] }, { scripts, space, budget: { maxTokens: 12_000 } });
  await held.reached;
  // The first attempt never settles, as after kill -9: a second one takes the turn from under it.
  await world.db.$client.query(
    `select graphile_worker.add_job('advance_turn', json_build_object('id', turn_id))
    from model_requests where state = 'reserved' and workspace_id = $1`,
    [team.workspaceId],
  );
  const { pause, spent } = await run.rested();
  expect(pause.cause).toBe('budget');
  expect(spent.tokens).toBeGreaterThan(8192);
  held.open();
});

test('a cost ceiling needs a price: at approval, and if the price goes missing later', async ({ team }) => {
  const { api } = team;
  const { id: planId } = await propose(team, await team.space({ repoId: null }), plan);
  const approve = () => api.plan.approve.mutate({ planId, revision: 1, budget: { maxCostUsd: 5 } });
  expect(await refusalOf(approve())).toEqual({
    code: 'BAD_REQUEST',
    message: expect.stringMatching(/scripted is unknown.*token ceiling.*price/),
  });

  await team.setProvider({ price });
  const held = gate(call('complete_ticket', { outcome: 'done', summary: 'Done.' }));
  scriptCrew(team, { [plan.nodes[0].title]: [held.step] });
  const { runId } = await approve();
  await held.reached;
  await team.setProvider({ price: null });
  held.open();
  const pause = await eventually(async () => (await api.pipeline.getRun.query({ runId })).pause);
  expect(pause.text).toContain('price of scripted is unknown');
});

test('a later approval brings the budget that was edited since the last, and a run that wanted it goes on', async ({
  team,
}) => {
  const { api } = team;
  const scripts = { a: [done(), say('.')], b: [done(), say('.')], c: [done(), say('.')] };
  const space = await team.space({ repoId: null });
  const options = { scripts, space, nodeKeys: ['a'], budget: { maxTokens: 10 } };
  const run = await approved(team, { a: [], b: [], c: [] }, options);
  const planId = run.orchestrationId;
  expect((await run.rested()).pause.cause).toBe('budget');

  const { content } = await api.plan.get.query({ planId });
  const budget = { maxTokens: 500_000 };
  await api.proposal.save.mutate({ proposalId: planId, revision: 1, content: { ...content, budget } });
  await api.plan.approve.mutate({ planId, revision: 2, nodeKeys: ['b'] });
  expect(await run.rested()).toMatchObject({ budget, pause: { cause: 'approval' } });

  await api.run.setBudget.mutate({ runId: run.runId, budget: { maxTokens: 600_000 } });
  await api.plan.approve.mutate({ planId, revision: 2 });
  expect(await run.rested()).toMatchObject({ status: 'completed', budget: { maxTokens: 600_000 } });
});
