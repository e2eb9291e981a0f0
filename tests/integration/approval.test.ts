import { enter } from '@detent/core/access';
import { approveProposal, loadProposal } from '@detent/core/proposals';
import { agents, projects, runs, tickets } from '@detent/db';
import { call, say } from '@detent/testkit';
import { eq, sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { approved, diamond, done, filesIn, nodesOf, propose, scriptCrew, watchRun } from '../support/crew.ts';
import { orchestration, plan } from '../support/samples.ts';
import { eventually, foundTeam } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

async function rowsOf({ db }, { workspaceId }) {
  const count = (table) => db.$count(table, eq(table.workspaceId, workspaceId));
  return {
    agents: await count(agents),
    projects: await count(projects),
    tickets: await count(tickets),
    runs: await count(runs),
  };
}

async function jobsEverQueued({ db }) {
  const lastId = sql`select coalesce(pg_sequence_last_value(pg_get_serial_sequence('graphile_worker._private_jobs', 'id')), 0)::int as id`;
  return (await db.execute(lastId)).rows[0].id;
}

test.for([
  ['plan', plan, 1],
  ['orchestration', orchestration, 2],
])(
  'only a signed-in operator approves the %s that they saw, and twenty at once start one run',
  async ([kind, content, staff], { team, world }) => {
    const space = await team.space();
    const jobsBefore = await jobsEverQueued(world);
    const { id, content: stored } = await propose(team, space, content);
    await team.api.proposal.save.mutate({ proposalId: id, revision: 1, content: { ...stored, goal: 'Edited' } });
    const approve = (api, revision = 2) => refusalOf(api[kind].approve.mutate({ [`${kind}Id`]: id, revision }));
    const operator = await team.join('operator');
    const elsewhere = await foundTeam(world.server, world.admin, { model: team.model });

    expect({
      viewer: (await approve((await team.join('viewer')).api)).code,
      member: (await approve((await team.join('member')).api)).code,
      token: (await approve(await team.tokenOf(team.admin))).code,
      outsider: (await approve((await elsewhere.join('operator')).api)).code,
      stale: (await approve(operator.api, 1)).code,
    }).toEqual({
      viewer: 'FORBIDDEN',
      member: 'FORBIDDEN',
      token: 'FORBIDDEN',
      outsider: 'NOT_FOUND',
      stale: 'CONFLICT',
    });
    const token = { kind: 'token', user: await team.api.user.me.query(), workspaceId: team.workspaceId };
    const pastTheRouter = approveProposal(
      await enter(world.services, token, { proposalId: id }),
      await loadProposal(world.db, id),
      { revision: 2 },
    );
    await expect(pastTheRouter).rejects.toThrow('An API token cannot approve');

    expect(await rowsOf(world, team)).toEqual({ agents: 1, projects: 0, tickets: 0, runs: 0 });
    expect(await jobsEverQueued(world), 'only the turn that proposed').toBe(jobsBefore + 1);
    expect((await operator.api.inbox.all.query(team)).items).toMatchObject([{ id, title: 'Edited' }]);

    scriptCrew(team);
    const codes = (await Promise.all(Array.from({ length: 20 }, () => approve(operator.api)))).map(({ code }) => code);
    expect(codes.sort()).toEqual([...Array(19).fill('CONFLICT'), 'OK']);
    expect(await rowsOf(world, team)).toEqual({ agents: staff, projects: 1, tickets: 3, runs: 1 });
    const [{ runId }] = (await team.api.orchestration.list.query({ spaceId: space.spaceId })).items;
    expect((await watchRun(team, runId).rested()).status).toBe('completed');
    expect((await operator.api.inbox.all.query(team)).items).toEqual([]);
  },
);

test('hired roles get their instructions, and a parent stands for its leaves', async ({ team }) => {
  const { api, workspaceId } = team;
  const { id: agentId } = await api.agent.create.mutate({
    workspaceId,
    name: 'developer',
    instructions: 'An old hand.',
  });
  const roles = [...orchestration.roles, { key: 'old', title: 'Old', instructions: '', agentId }];
  const [parent, a, b, last] = nodesOf({ parent: [], a: [], b: [], last: ['parent'] }).map((node) => ({
    ...node,
    role: 'dev',
  }));
  const content = {
    ...orchestration,
    roles,
    tickets: [parent, { ...a, parent: 'parent' }, { ...b, parent: 'parent' }, { ...last, role: 'old' }],
  };
  const { id: orchestrationId } = await propose(team, await team.space(), content);
  scriptCrew(team);
  const { steps } = await watchRun(
    team,
    (await api.orchestration.approve.mutate({ orchestrationId, revision: 1 })).runId,
  ).rested();

  expect(steps).toMatchObject([
    { key: 'a', agentName: 'Developer-2' },
    { key: 'b', agentName: 'Developer-2' },
    { key: 'last', agentName: 'developer', dependsOn: ['a', 'b'] },
    { key: 'synthesis', status: 'completed' },
  ]);
  expect(team.model.requests.find(({ system }) => system.includes('ticket: a')).system).toContain('Keep it small.');
  const root = await api.ticket.get.query({ ticketId: steps[3].ticketId });
  expect(root.children).toMatchObject([{ title: 'parent', status: 'done' }, { title: 'last' }]);
  expect((await api.project.list.query({ workspaceId })).items).toMatchObject([{ tickets: 5, done: 5 }]);
});

test('a part is approved first and freezes, later approvals extend its run, and synthesis waits for the rest', async ({
  team,
}) => {
  const { api } = team;
  const run = await approved(team, diamond, { nodeKeys: ['a'] });
  const planId = run.orchestrationId;
  expect((await run.rested()).pause.cause).toBe('approval');
  expect(await run.statuses()).toEqual({ a: 'completed' });

  const { content } = await api.plan.get.query({ planId });
  const retitle = (at) =>
    api.proposal.save.mutate({
      proposalId: planId,
      revision: 1,
      content: { ...content, tickets: content.tickets.with(at, { ...content.tickets[at], title: 'better' }) },
    });
  expect((await refusalOf(retitle(0))).message).toContain('"a" is approved');
  await retitle(1);
  const approve = (nodeKeys) => refusalOf(api.plan.approve.mutate({ planId, revision: 2, nodeKeys }));
  expect(await approve(['d'])).toEqual({ code: 'BAD_REQUEST', message: expect.stringContaining('"b", "c"') });
  expect((await approve(['a'])).code).toBe('CONFLICT');
  expect((await refusalOf(api.plan.buildHere.mutate({ planId, revision: 2 }))).code).toBe('CONFLICT');
  expect((await approve(['b'])).code).toBe('OK');
  await run.rested();
  expect(await run.statuses()).toEqual({ a: 'completed', b: 'completed' });

  await api.proposal.reject.mutate({ proposalId: planId, revision: 2 });
  expect((await run.rested()).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['a.txt', 'better.txt']);
  expect((await approve(['c'])).code).toBe('CONFLICT');
});

test('a parent is not done while a leaf under it is unapproved, and a frozen role may lose its agent', async ({
  team,
}) => {
  const { api, workspaceId } = team;
  const { id: agentId } = await api.agent.create.mutate({ workspaceId, name: 'leaver' });
  const [parent, ...leaves] = nodesOf({ parent: [], a: [], b: [] }).map((node) => ({ ...node, role: 'dev' }));
  const [a, b] = leaves.map((leaf) => ({ ...leaf, parent: 'parent' }));
  const content = { ...orchestration, roles: [{ ...orchestration.roles[0], agentId }], tickets: [parent, a, b] };
  const { id } = await propose(team, await team.space({ repoId: null }), content);
  scriptCrew(team, { a: [done(), say('.')] });
  const { runId } = await api.orchestration.approve.mutate({ orchestrationId: id, revision: 1, nodeKeys: ['a'] });
  await watchRun(team, runId).rested();
  const parentStatus = async () =>
    (await api.ticket.list.query({ workspaceId })).items.find(({ key }) => key === 'parent').status;
  expect(await parentStatus()).toBe('inProgress');

  await api.agent.remove.mutate({ agentId });
  await api.proposal.save.mutate({ proposalId: id, revision: 1, content: { ...content, tickets: [parent, a] } });
  await eventually(async () => (await parentStatus()) === 'done');
});

test('a rejected plan cannot be approved, and the agent learns why', async ({ team }) => {
  const space = await team.space({ repoId: null });
  const { id: planId } = await propose(team, space, plan);
  await team.api.proposal.reject.mutate({ proposalId: planId, revision: 1, note: 'Too big.' });
  expect((await refusalOf(team.api.plan.approve.mutate({ planId, revision: 1 }))).code).toBe('CONFLICT');
  await space.run(call('submit_plan', plan), say('.'));
  expect(JSON.stringify(team.model.requests.at(-1).messages)).toContain('rejected the plan: Too big.');
  const { items } = await team.api.plan.list.query({ spaceId: space.spaceId });
  expect(items.map(({ status }) => status)).toEqual(['proposed', 'rejected']);
});

test('a run that could change nothing is refused, with the reason', async ({ team }) => {
  const { id: planId } = await propose(team, await team.space({ repoId: null, autonomy: 'proposeOnly' }), plan);
  expect((await refusalOf(team.api.plan.approve.mutate({ planId, revision: 1 }))).message).toContain('Propose only');
});
