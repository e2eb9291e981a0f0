import { call, say } from '@detent/testkit';
import { expect } from 'vitest';
import { refusalOf, test } from '../support/world.ts';

const remove = call('shell', { command: 'rm -f build.log' });

/** Starts the person's turn, and gives the confirmation as they see it. */
async function askedOf(team, space, { api }) {
  team.model.script(remove);
  const { turnId } = await space.send('Tidy up.', api);
  expect(await team.settled(turnId)).toMatchObject({ status: 'waiting' });
  const [card] = (await api.approval.list.query({ workspaceId: team.workspaceId })).items;
  const grant = async (remember) => {
    await api.approval.decide.mutate({ approvalId: card.id, decision: 'grant', remember });
    await team.ended(turnId);
  };
  return { card, grant };
}

async function setUp(team) {
  const { api, workspaceId } = team;
  const space = await team.space();
  team.model.respondWith(() => say('Done.'));
  const probe = async () =>
    (await api.rule.probe.mutate({ workspaceId, spaceId: space.spaceId, command: 'rm -f build.log' })).decision;
  return { space, probe };
}

test.for([
  ['member', 'workspace', { effect: 'fileDelete' }],
  ['member', 'agent', { prefix: 'rm -f' }],
  ['operator', 'workspace', { prefix: 'rm' }],
])(
  "the role %s can allow once, but not remember, what an admin's %s rule asks about",
  async ([role, scope, subject], { team }) => {
    const { api, workspaceId } = team;
    const [person, { space, probe }] = [await team.join(role), await setUp(team)];
    const agentId = scope === 'agent' ? (await api.agent.list.query({ workspaceId })).items[0].id : undefined;
    await api.rule.add.mutate({ workspaceId, agentId, subject, decision: 'prompt' });

    const { card, grant } = await askedOf(team, space, person);
    expect(card.cannotRemember).toContain('only an admin');
    for (const remember of [true, 'run'])
      expect(await refusalOf(grant(remember))).toEqual({ code: 'FORBIDDEN', message: card.cannotRemember });
    await grant(false);
    expect(await space.results()).toMatchObject([{ status: 'ok' }]);
    expect(await probe()).toBe('prompt');

    await (await askedOf(team, space, team.admin)).grant(true);
    expect(await probe()).toBe('allow');
  },
);

test('a member remembers past a default, until a higher role writes a rule', async ({ team }) => {
  const { api, workspaceId } = team;
  const [member, { space, probe }] = [await team.join('member'), await setUp(team)];
  const { card, grant } = await askedOf(team, space, member);
  expect(card.cannotRemember).toBeNull();
  await grant(true);
  expect(await probe()).toBe('allow');
  expect((await api.rule.list.query({ workspaceId })).items).toMatchObject([
    { remembered: true, authorName: 'Member' },
  ]);

  await api.rule.add.mutate({ workspaceId, subject: { effect: 'fileDelete' }, decision: 'prompt' });
  expect(await probe()).toBe('prompt');
});

test("an operator can neither remove nor outweigh an admin's restriction of a space", async ({ team }) => {
  const { workspaceId } = team;
  const [operator, { space, probe }] = [await team.join('operator'), await setUp(team)];
  const add = ({ api }, decision) =>
    api.rule.add.mutate({ workspaceId, spaceId: space.spaceId, subject: { prefix: 'rm' }, decision });
  const removal = async ({ id: ruleId }) => (await refusalOf(operator.api.rule.remove.mutate({ ruleId }))).code;

  const written = await add(team.admin, 'prompt');
  await add(operator, 'allow');
  expect(await probe()).toBe('prompt');
  expect((await operator.api.rule.list.query({ workspaceId })).items.map(({ cannotRemove }) => cannotRemove)).toEqual([
    null,
    expect.stringContaining('An admin wrote this rule'),
  ]);
  expect(await removal(written)).toBe('FORBIDDEN');
  expect(await removal(await add(operator, 'deny'))).toBe('OK');
  expect(await removal(await add(team.admin, 'allow'))).toBe('OK');
});
