import { expireRequest } from '@detent/core/worker';
import { call, gate, reply, say } from '@detent/testkit';
import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { fix } from '../support/samples.ts';
import { refusalOf, test } from '../support/world.ts';

const remove = (path) => call('delete_file', { path });
const shell = (command) => call('shell', { command });

async function decide(team, turn, decision, more = {}) {
  const [{ id: approvalId }] = await team.approvals();
  await team.api.approval.decide.mutate({ approvalId, decision, ...more });
  return team.settled(turn.id);
}

test('a confirmation shows the exact command or diff, in the conversation and in the inbox', async ({ team }) => {
  const space = await team.space();
  const turn = await space.run(shell('ls && rm  "README.md"'), remove('package.json'));
  const command = {
    kind: 'confirmation',
    ask: { command: 'ls && rm  "README.md"', reason: expect.stringContaining('deleting files') },
  };
  expect(await team.approvals()).toMatchObject([command]);
  expect((await team.api.inbox.list.query({ workspaceId: team.workspaceId })).items).toMatchObject([command]);
  await decide(team, turn, 'reject');
  expect((await team.approvals())[0].ask.diff).toContain('-{ "type": "module"');
  expect(await space.patch()).toBe('');
});

test('of two calls in one reply that prompt, only the granted one runs', async ({ team }) => {
  const space = await team.space();
  const turn = await space.run(reply(remove('README.md'), remove('package.json')));
  expect(await decide(team, turn, 'grant')).toMatchObject({ status: 'waiting' });
  expect(await decide(team, turn, 'reject', { note: 'We need that.' })).toMatchObject({ status: 'completed' });
  expect((await team.api.space.changes.query({ spaceId: space.spaceId })).files).toMatchObject([
    { path: 'README.md', status: 'deleted' },
  ]);
  expect(team.model.requests[1].results).toEqual(['Deleted README.md.', expect.stringContaining('We need that.')]);
});

test('a grant is bound to its call: the same call again asks again', async ({ team }) => {
  const space = await team.space();
  const turn = await space.run(shell('rm -f README.md'), shell('rm -f README.md'));
  expect(await decide(team, turn, 'grant')).toMatchObject({ status: 'waiting' });
});

test('a file that changed between the prompt and the grant is not touched', async ({ team }) => {
  const space = await team.space();
  const turn = await space.run(remove(fix.path));
  await (await space.another()).run(call('edit_file', fix), say('Edited.'));
  await decide(team, turn, 'grant');
  expect(await space.results()).toMatchObject([{ status: 'error', text: expect.stringContaining('stale') }]);
  expect(await space.patch()).toContain('+  return items');
});

test('a push is bound to the commits that were shown', async ({ team }) => {
  const space = await team.space();
  const turn = await space.run(call('edit_file', fix), call('git_commit', { message: 'Shown' }), call('git_push', {}));
  await (await space.another()).run(
    call('write_file', { path: 'x', content: '' }),
    call('git_commit', { message: 'Not shown' }),
    say('.'),
  );
  await decide(team, turn, 'grant');
  expect(await space.repo.git('branch', '--list', space.branch)).toBe('');
});

test('a question and a confirmation outlive a restart, and ten grants at once run the call once', async ({
  team,
  world,
}) => {
  const [viewer, space] = [await team.join('viewer'), await team.space()];
  const turn = await space.run(shell('rm README.md; echo ran >> runs.txt'));
  const other = await space.another();
  const asking = await other.run(call('ask_user', { question: 'Tabs?', options: ['Yes', 'No'] }));
  await world.restartWorker();

  const { items } = await viewer.api.approval.list.query({ workspaceId: team.workspaceId });
  expect(items).toMatchObject([{ cannotAnswer: expect.stringContaining('role') }]);
  const grants = await Promise.all(
    Array.from({ length: 10 }, () =>
      refusalOf(team.api.approval.decide.mutate({ approvalId: items[0].id, decision: 'grant' })),
    ),
  );
  expect(grants.map(({ code }) => code).sort()).toEqual([...Array(9).fill('CONFLICT'), 'OK']);
  await team.ended(turn.id);
  expect((await space.patch()).match(/\+ran/g)).toHaveLength(1);

  await team.api.question.answer.mutate({ questionId: (await team.questions())[0].id, answer: 'No' });
  await team.ended(asking.id);
  expect(await other.results()).toMatchObject([{ text: 'No' }]);
});

test('a grant can be remembered, for that space and that command alone, and forgotten again', async ({ team }) => {
  const space = await team.space();
  const turn = await space.run(shell('rm -f build.log'), shell('rm -f build.log'), shell('rm -f build.log README.md'));
  await decide(team, turn, 'grant', { remember: true });
  expect(await team.approvals()).toMatchObject([{ ask: { command: 'rm -f build.log README.md' } }]);
  await decide(team, turn, 'reject', { remember: true });

  const { rules } = await team.api.space.inspect.query({ spaceId: space.spaceId });
  expect(rules).toMatchObject([{ scope: 'space', decision: 'allow', subject: { line: 'rm -f build.log' } }]);
  expect(await (await team.space()).run(shell('rm -f build.log'))).toMatchObject({ status: 'waiting' });
  await team.api.rule.remove.mutate({ ruleId: rules[0].id });
  expect(await space.run(shell('rm -f build.log'))).toMatchObject({ status: 'waiting' });
});

test('a deny rule beats actFreely, and also a grant that was given before it', async ({ team }) => {
  const { workspaceId } = team;
  const space = await team.space();
  const turn = await space.run(shell('echo $(rm README.md)'), shell('true | rm README.md'));
  await team.api.rule.add.mutate({ workspaceId, subject: { prefix: ' rm ' }, decision: 'deny' });
  await team.api.space.setAutonomy.mutate({ spaceId: space.spaceId, autonomy: 'actFreely' });
  await decide(team, turn, 'grant');
  expect(await space.results()).toMatchObject(
    Array(2).fill({ status: 'denied', text: expect.stringContaining('A rule of this workspace') }),
  );
  expect(await space.patch()).toBe('');
});

test('turning the dial down applies to a running turn at its next call', async ({ team }) => {
  const space = await team.space();
  const held = gate(call('edit_file', fix));
  team.model.script(held.step);
  const { turnId } = await space.send('Fix it.');
  await held.reached;
  await team.api.space.setAutonomy.mutate({ spaceId: space.spaceId, autonomy: 'proposeOnly' });
  held.open();
  await team.ended(turnId);
  expect(await space.results()).toMatchObject([{ status: 'denied' }]);
});

test('after 24 hours a confirmation is denied, and a question returns "nobody answered"', async ({ team, world }) => {
  const space = await team.space();
  const turn = await space.run(remove('README.md'), call('ask_user', { question: 'Still there?' }));
  for (const list of [team.approvals, team.questions]) {
    const [{ id }] = await list();
    const { rows } = await world.db.execute(sql`
      select round(extract(epoch from run_at - created_at) / 3600)::int as hours from graphile_worker._private_jobs where payload->>'id' = ${id}`);
    expect(rows).toEqual([{ hours: 24 }]);
    await expireRequest(world.services, id);
    await team.settled(turn.id);
  }
  expect(await space.results()).toMatchObject([
    { status: 'denied' },
    { text: expect.stringContaining('nobody answered') },
  ]);
  expect(await space.patch()).toBe('');
});

test('where nobody can answer, neither waits', async ({ team }) => {
  const space = await team.space();
  team.model.script(remove('README.md'), call('ask_user', { question: 'Anyone?' }));
  const { turnId } = await team.api.conversation.send.mutate({
    conversationId: space.conversationId,
    text: 'Go.',
    attended: false,
  });
  expect(await team.settled(turnId)).toMatchObject({ status: 'completed' });
  expect(await space.results()).toMatchObject([
    { status: 'denied' },
    { text: expect.stringContaining('nobody answered') },
  ]);
});

test('a message is no yes, and Stop withdraws the confirmation', async ({ team }) => {
  const space = await team.space();
  const turn = await space.run(remove('README.md'));
  await space.send('Yes, go ahead.');
  const [{ id: approvalId }] = await team.approvals();
  await team.api.turn.stop.mutate({ turnId: turn.id });
  expect(await refusalOf(team.api.approval.decide.mutate({ approvalId, decision: 'grant' }))).toMatchObject({
    code: 'CONFLICT',
  });
  expect(await space.results()).toMatchObject([{ status: 'interrupted' }]);
  expect(await space.run(say('Still here.'))).toMatchObject({ status: 'completed' });
  expect(await space.patch()).toBe('');
});

test('members answer their own turns, operators any, and tokens no confirmation', async ({ team }) => {
  const [starter, other, operator] = [
    await team.join('member'),
    await team.join('member'),
    await team.join('operator'),
  ];
  const callers = {
    otherMember: other.api,
    othersToken: await team.tokenOf(other),
    operatorsToken: await team.tokenOf(operator),
    startersToken: await team.tokenOf(starter),
    starter: starter.api,
    operator: operator.api,
  };
  const { id: repoId } = await team.repository();
  const asks = {
    question: ['chat', call('ask_user', { question: 'Which?' })],
    confirmation: ['chat', remove('README.md')],
    planExit: ['plan', call('exit_plan_mode', { summary: 'Build.' })],
  };
  const allowed = {};
  for (const [kind, [mode, step]] of Object.entries(asks)) {
    const space = await team.space({ mode, repoId });
    team.model.script(step);
    const { turnId } = await space.send('Go.', starter.api);
    await team.settled(turnId);
    const [{ id }] = [...(await team.questions()), ...(await team.approvals())];
    const inbox = async ({ api }) => (await api.inbox.list.query({ workspaceId: team.workspaceId })).items.length;
    expect([await inbox(starter), await inbox(other), await inbox(operator)]).toEqual([1, 0, 1]);

    // Whoever comes after the first answer is told that it is too late, if they could have answered.
    allowed[kind] = [];
    for (const [name, api] of Object.entries(callers)) {
      const answer =
        kind === 'question'
          ? api.question.answer.mutate({ questionId: id, answer: 'A' })
          : api.approval.decide.mutate({ approvalId: id, decision: 'reject' });
      if ((await refusalOf(answer)).code !== 'FORBIDDEN') allowed[kind].push(name);
    }
    await team.ended(turnId);
  }
  expect(allowed).toEqual({
    question: ['startersToken', 'starter', 'operator'],
    confirmation: ['starter', 'operator'],
    planExit: ['operatorsToken', 'startersToken', 'starter', 'operator'],
  });
});

test.for([
  ['src/total.js', 'error'],
  ['src', 'error'],
  ['README.md', 'ok'],
])('after src/total.js has changed, a grant of `rm -r %s` ends as %s', async ([target, status], { team }) => {
  const space = await team.space();
  const turn = await space.run(shell(`rm -r ${target}`));
  await (await space.another()).run(call('edit_file', fix), say('Edited.'));
  await decide(team, turn, 'grant');
  expect(await space.results()).toMatchObject([{ status }]);
});

test('a prefix matches however its program is spelled, and one that could never match is refused', async ({ team }) => {
  const deny = (prefix) =>
    team.api.rule.add.mutate({ workspaceId: team.workspaceId, subject: { prefix }, decision: 'deny' });
  await deny('/bin/echo  hi');
  const space = await team.space();
  await space.run(shell('echo hi'), shell('env /usr/bin/echo hi there'));
  expect(await space.results()).toMatchObject([{ status: 'denied' }, { status: 'denied' }]);
  for (const wrapper of ['bash', 'timeout', 'env']) {
    expect(await refusalOf(deny(wrapper))).toMatchObject({ message: expect.stringContaining('Name that command') });
  }
});
