import { call, say } from '@detent/testkit';
import { expect } from 'vitest';
import { approved, propose } from '../support/crew.ts';
import { orchestration, plan } from '../support/samples.ts';
import { refusalOf, test } from '../support/world.ts';

const lastPrompt = ({ model }) =>
  model.requests
    .at(-1)
    .messages.map(({ text }) => text)
    .join('\n');

test('each save is a revision of the one that it started from, and a rewind appends', async ({ team }) => {
  const { api } = team;
  const space = await team.space({ repoId: null });
  const { id: proposalId, content } = await propose(team, space, plan);
  const member = await team.join('member');
  const save = (by, changes, revision = 1) =>
    refusalOf(by.proposal.save.mutate({ proposalId, revision, content: { ...content, ...changes } }));

  const both = await Promise.all([save(api, { goal: 'Mine' }), save(member.api, { goal: 'Theirs' })]);
  expect(both.map(({ code }) => code).sort()).toEqual(['CONFLICT', 'OK']);
  const circular = content.tickets.with(0, { ...content.tickets[0], dependsOn: ['docs'] });
  expect((await save(api, { tickets: circular }, 2)).message).toContain('cycle');
  expect((await save(api, { roles: [{ ...content.roles[0], agentId: 'made-up' }] }, 2)).message).toContain(
    'does not exist',
  );

  await member.api.proposal.rewind.mutate({ proposalId, revision: 2, to: 1 });
  expect(await api.proposal.get.query({ proposalId })).toMatchObject({ revision: 3, content });
  expect((await api.proposal.revision.query({ proposalId, revision: 2 })).goal).toMatch(/Mine|Theirs/);
  expect((await api.proposal.revisions.query({ proposalId })).items).toMatchObject([
    { revision: 3, personName: 'Member', rewindOf: 1 },
    { revision: 2 },
    { revision: 1, agentName: 'Coder' },
  ]);
});

test("the agent is told of people's edits, and its next plan keeps their budget", async ({ team }) => {
  const space = await team.space({ repoId: null });
  const { id: proposalId, content } = await propose(team, space, plan);
  const budget = { maxTokens: 5000 };
  await team.api.proposal.save.mutate({
    proposalId,
    revision: 1,
    content: { ...content, goal: 'A finer goal', budget },
  });
  await space.run(call('submit_plan', plan), say('.'));
  expect(lastPrompt(team)).toContain('Goal: A finer goal');
  expect(await team.api.proposal.get.query({ proposalId })).toMatchObject({ revision: 3, content: { budget } });
});

test('comments go to the agent as one message, and its one answer is exempt from the cooldown', async ({ team }) => {
  const { api } = team;
  const space = await team.space({ repoId: null });
  const { id: proposalId, content } = await propose(team, space, orchestration);
  await api.proposal.save.mutate({ proposalId, revision: 1, content });
  expect((await refusalOf(api.proposal.requestChanges.mutate({ proposalId }))).code).toBe('BAD_REQUEST');
  const member = await team.join('member');
  const { id: commentId } = await member.api.proposal.comment.mutate({
    proposalId,
    nodeKey: 'fix',
    text: 'Add a test.',
  });
  await api.proposal.comment.mutate({ proposalId, nodeKey: 'docs', text: 'Drop this.' });
  expect((await refusalOf(api.proposal.removeComment.mutate({ commentId }))).code).toBe('FORBIDDEN');

  await space.setMode('chat');
  const again = call('propose_orchestration', orchestration);
  team.model.script(again, again, say('.'));
  const { turnId } = await member.api.proposal.requestChanges.mutate({ proposalId, note: 'Smaller, please.' });
  expect(await team.ended(turnId)).toMatchObject({ mode: 'orchestrate', outcome: 'delivered' });
  const messages = (await space.entries()).filter(({ body }) => body.kind === 'message');
  expect(messages).toHaveLength(2);
  expect(messages[1].body.text).toMatch(/Smaller, please\.[\s\S]*\(fix\): Add a test\.[\s\S]*\(docs\): Drop this\./);
  expect((await space.results()).slice(1)).toMatchObject([
    { details: { status: 'proposed', revision: 3 } },
    { status: 'error', details: { status: 'cooldown', id: proposalId } },
  ]);
  expect((await api.proposal.comments.query({ proposalId })).items.map(({ sentAt }) => sentAt)).not.toContain(null);
});

test("estimates come from this workspace's past steps, and from nothing else", async ({ team }) => {
  const { id: proposalId } = await propose(team, await team.space({ repoId: null }), plan);
  const forecast = () => team.api.proposal.forecast.query({ proposalId });
  expect(await forecast()).toMatchObject({
    seconds: null,
    costMicros: null,
    budget: { maxTokens: 10_000_000 },
    unpriced: ['scripted'],
  });

  await team.setProvider({ price: { inputPerMillion: 1, outputPerMillion: 1 } });
  const { steps } = await (await approved(team, { a: [] })).rested();
  const cost = steps[0].spent.costMicros * 2;
  expect(cost).toBeGreaterThan(0);
  expect(await forecast()).toMatchObject({
    seconds: { sampleSize: 1 },
    costMicros: { low: cost, high: cost, sampleSize: 1 },
    budget: { maxCostUsd: 10 },
  });

  const { content } = await team.api.proposal.get.query({ proposalId });
  const [fix, docs] = content.tickets;
  const tickets = [
    { ...fix, key: 'all' },
    { ...fix, parent: 'all' },
    { ...docs, parent: 'all' },
  ];
  await team.api.proposal.save.mutate({ proposalId, revision: 1, content: { ...content, tickets } });
  expect((await team.api.proposal.forecast.query({ proposalId, nodeKeys: ['all'] })).costMicros.low).toBe(cost);
});
