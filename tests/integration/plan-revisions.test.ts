import { call, gate, reply, say } from '@detent/testkit';
import { expect } from 'vitest';
import { done, propose, scriptCrew, ticketOf, watchRun } from '../support/crew.ts';
import { orchestration, plan } from '../support/samples.ts';
import { test } from '../support/world.ts';

const extra = { key: 'log', title: 'Log the total', description: 'At debug level.', dependsOn: [] };
const kinds = {
  plan: { tool: 'submit_plan', first: plan, merged: { ...plan, nodes: [...plan.nodes, extra] } },
  orchestration: {
    tool: 'propose_orchestration',
    first: orchestration,
    merged: { ...orchestration, tickets: [...orchestration.tickets, { ...extra, role: 'dev' }] },
  },
};

/** A proposal whose agent has been asked for changes, and is held before the first of these replies. */
async function beingRevised(team, content, first, ...later) {
  const space = await team.space({ repoId: null });
  const proposal = await propose(team, space, content);
  const proposalId = proposal.id;
  const held = gate(first);
  team.model.script(held.step, ...later);
  const { turnId } = await team.api.proposal.requestChanges.mutate({ proposalId, note: 'Round to cents.' });
  await held.reached;
  const { tickets } = proposal.content;
  return {
    proposalId,
    space,
    save: (changes = { tickets: [...tickets, { ...extra, role: tickets[0].role }] }) =>
      team.api.proposal.save.mutate({ proposalId, revision: 1, content: { ...proposal.content, ...changes } }),
    async answers() {
      held.open();
      await team.ended(turnId);
      const results = (await space.results()).slice(1).filter(({ text }) => text.startsWith('{"id"'));
      return results.map(({ text }) => JSON.parse(text));
    },
  };
}

const promptOf = (team, title) =>
  team.model.requests
    .filter((request) => ticketOf(request) === title)
    .flatMap(({ system, messages }) => [system, messages[0].text])
    .join('\n');

/** Lets every agent of a run complete its ticket at once. */
const scriptQuickCrew = (team) =>
  scriptCrew(team, Object.fromEntries(plan.nodes.map(({ title }) => [title, [done(), say('Done.')]])));

test.for(Object.entries(kinds))(
  "an agent's stale %s is refused with the person's edit, and its merged one needs no cooldown",
  async ([, { tool, first, merged }], { team }) => {
    const twice = reply(call(tool, first), call(tool, first));
    const revising = await beingRevised(team, first, twice, call(tool, merged), say('Merged.'));
    await revising.save();
    const stale = { status: 'stale', revision: 2, startedFrom: 1, edits: expect.stringContaining('At debug level.') };
    expect(await revising.answers()).toMatchObject([stale, stale, { status: 'proposed', revision: 3 }]);
  },
);

test('an edit that came while the agent was still reading is not undone unless it insists', async ({ team }) => {
  const submit = call('submit_plan', plan);
  const revising = await beingRevised(team, plan, call('list_tickets', {}), submit, submit, say('I left it out.'));
  await revising.save();
  expect(await revising.answers()).toMatchObject([{ status: 'stale' }, { status: 'proposed', revision: 3 }]);
});

test("a revision that keeps the person's edit is stored at once", async ({ team }) => {
  const revising = await beingRevised(team, plan, call('submit_plan', { ...plan, goal: 'In cents' }), say('Done.'));
  await revising.save({ budget: { maxTokens: 5000 } });
  expect(await revising.answers()).toMatchObject([{ status: 'proposed', revision: 3 }]);
  expect((await team.api.proposal.get.query({ proposalId: revising.proposalId })).content).toMatchObject({
    goal: 'In cents',
    budget: { maxTokens: 5000 },
  });
});

test('an approval during a revision passes all open feedback on, and the late revision makes no second plan', async ({
  team,
}) => {
  const { api } = team;
  const revising = await beingRevised(team, plan, call('submit_plan', plan));
  const { proposalId } = revising;
  await api.proposal.comment.mutate({ proposalId, nodeKey: 'docs', text: 'Give an example.' });
  expect(await api.proposal.openFeedback.query({ proposalId })).toMatchObject({
    isRevising: true,
    items: [{ text: expect.stringContaining('Round to cents.') }, { nodeKey: 'docs' }],
  });

  scriptQuickCrew(team);
  const { runId } = await api.plan.approve.mutate({ planId: proposalId, revision: 1, note: 'Mind the tests.' });
  expect((await watchRun(team, runId).rested()).status).toBe('completed');
  const [fix, docs] = plan.nodes.map(({ title }) => promptOf(team, title));
  expect(fix).toMatch(/Round to cents\.[\s\S]*Mind the tests\./);
  expect(fix).not.toContain('Give an example.');
  for (const prompt of [docs, promptOf(team, plan.goal)])
    expect(prompt).toMatch(/Round to cents[\s\S]*Give an example/);
  expect((await api.proposal.comments.query({ proposalId })).items[0].sentAt).not.toBeNull();

  expect(await revising.answers()).toMatchObject([{ status: 'decided' }]);
  expect((await api.plan.list.query({ spaceId: revising.space.spaceId })).items).toHaveLength(1);
});

test('a comment waits for the approval of its node, which may leave it out', async ({ team }) => {
  const { api } = team;
  const { id: proposalId } = await propose(team, await team.space({ repoId: null }), plan);
  for (const { key } of plan.nodes) await api.proposal.comment.mutate({ proposalId, nodeKey: key, text: `On ${key}.` });
  scriptQuickCrew(team);
  const { runId } = await api.plan.approve.mutate({ planId: proposalId, revision: 1, nodeKeys: ['fix'] });
  expect((await api.proposal.openFeedback.query({ proposalId })).items).toMatchObject([{ nodeKey: 'docs' }]);
  await api.plan.approve.mutate({ planId: proposalId, revision: 1, passOnFeedback: false });
  await watchRun(team, runId).until(({ status }) => status === 'completed');
  expect(promptOf(team, plan.nodes[0].title)).toContain('On fix.');
  expect(promptOf(team, plan.nodes[1].title)).not.toContain('On docs.');
});

test('Build here gives the unsent comments to its turn', async ({ team }) => {
  const { id: proposalId } = await propose(team, await team.space({ repoId: null }), plan);
  await team.api.proposal.comment.mutate({ proposalId, nodeKey: 'docs', text: 'Give an example.' });
  team.model.script(say('Built.'));
  await team.ended((await team.api.plan.buildHere.mutate({ planId: proposalId, revision: 1 })).turnId);
  expect(team.model.requests.at(-1).messages.at(-1).text).toContain('Give an example.');
});

test("a role's instructions reach the agent that fills it, once, whether it was hired or not", async ({ team }) => {
  const { api, workspaceId } = team;
  const { id: agentId } = await api.agent.create.mutate({ workspaceId, name: 'Veteran', instructions: 'Be kind.' });
  const [fix, docs] = orchestration.tickets;
  const { id: orchestrationId } = await propose(team, await team.space({ repoId: null }), {
    ...orchestration,
    roles: [...orchestration.roles, { key: 'writer', title: 'Writer', instructions: 'Write in French.', agentId }],
    tickets: [fix, { ...docs, role: 'writer' }],
    synthesis: { role: 'writer', instructions: 'Sum it up.' },
  });
  scriptQuickCrew(team);
  await watchRun(team, (await api.orchestration.approve.mutate({ orchestrationId, revision: 1 })).runId).rested();
  expect(promptOf(team, docs.title)).toMatch(/Be kind\.[\s\S]*Write in French\./);
  expect(promptOf(team, plan.goal)).toMatch(/Write in French\.[\s\S]*Sum it up\./);
  const { system, messages } = team.model.requests.find((request) => ticketOf(request) === fix.title);
  expect(`${system}${messages[0].text}`.match(/Keep it small\./g)).toHaveLength(1);
});
