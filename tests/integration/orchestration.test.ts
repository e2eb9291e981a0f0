import { call, gate, reply, say } from '@detent/testkit';
import { expect } from 'vitest';
import { approved, builds, diamond, done, filesIn, propose, scriptCrew, ticketOf, watchRun } from '../support/crew.ts';
import { orchestration } from '../support/samples.ts';
import { eventually } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

async function ticketStatuses({ api, workspaceId }) {
  const { items } = await api.ticket.list.query({ workspaceId });
  return Object.fromEntries(items.map(({ title, status }) => [title, status]));
}

const requestsOf = (team, title) => team.model.requests.filter((request) => ticketOf(request) === title);
const textOf = (request) => request.messages.map(({ text }) => text).join('\n');
const gives = (summary) => [call('complete_ticket', { outcome: 'failed', summary }), say('Sorry.')];

test('a diamond-shaped plan ends as one branch with all four changes, its middle built side by side', async ({
  team,
}) => {
  const [b, c] = [gate(call('read_file', { path: 'a.txt' })), gate(call('read_file', { path: 'a.txt' }))];
  const summing = gate(say('Four files were added.'));
  const run = await approved(team, diamond, { scripts: { b: [b.step], c: [c.step], 'Ship it': [summing.step] } });
  expect((await run.space.get()).mode).toBe('chat');

  await Promise.all([b.reached, c.reached]);
  expect(await run.status()).toBe('executing');
  expect(await ticketStatuses(team)).toEqual({
    'Ship it': 'inProgress',
    a: 'done',
    b: 'inProgress',
    c: 'inProgress',
    d: 'open',
  });
  b.open();
  c.open();
  await summing.reached;
  expect(await run.status()).toBe('synthesizing');
  summing.open();

  const { status, branch, steps } = await run.rested();
  expect([status, await run.status()]).toEqual(['completed', 'completed']);
  expect(filesIn(await run.patch())).toEqual(['a.txt', 'b.txt', 'c.txt', 'd.txt']);
  expect(new Set(steps.map(({ spaceId }) => spaceId)).size).toBe(5);
  expect(requestsOf(team, 'b')[1].results[0]).toContain('a.txt');
  expect(textOf(requestsOf(team, 'd')[0])).toMatch(/Goal: Ship it[\s\S]*Wrote b\.txt\.[\s\S]*Wrote c\.txt\./);
  expect(await team.api.ticket.get.query({ ticketId: steps.at(-1).ticketId })).toMatchObject({
    status: 'done',
    result: 'Four files were added.',
  });
  expect((await run.space.notices()).at(-1).text).toBe('The run completed');
  expect(await run.space.patch()).toBe('');

  const member = await team.join('member');
  await team.done(member.api.run.push.mutate({ runId: run.runId }));
  expect(await run.space.repo.git('ls-tree', '--name-only', branch.name)).toMatch(/a\.txt\nb\.txt\nc\.txt\nd\.txt/);
});

test('when the middle steps conflict, the later one gets the conflict back, and all four changes land', async ({
  team,
}) => {
  const c = gate(builds('a.txt', 'from c\n')[0]);
  const scripts = {
    b: builds('a.txt', 'from b\n'),
    c: [c.step, say('Done.'), call('read_file', { path: 'a.txt' }), ...builds('a.txt', 'from b\nfrom c\n')],
  };
  const run = await approved(team, diamond, { scripts });
  await run.until(({ steps }) => steps[1].status === 'completed');
  c.open();

  expect((await run.rested()).status).toBe('completed');
  expect(textOf(requestsOf(team, 'c')[2])).toMatch(/not merged\. It conflicts .* in a\.txt/);
  expect(requestsOf(team, 'c')[3].results[0]).toMatch(/<<<<<<<[\s\S]*from c[\s\S]*from b[\s\S]*>>>>>>>/);
  expect(await run.patch()).toMatch(/\+from b\n\+from c\n[\s\S]*\+d\.txt/);
  expect((await run.step('c')).attempts).toMatchObject([{ status: 'completed', sendBacks: 1 }]);
});

test('a ticket whose check keeps failing goes back twice and then to a person, and is never done', async ({ team }) => {
  const space = await team.space();
  const checkCommand = 'test -e set-up && if [ -e bad.txt ]; then echo bad.txt must go; exit 1; fi';
  await team.api.repo.update.mutate({ repoId: space.repo.id, setupCommand: 'touch set-up', checkCommand });
  const run = await approved(team, { bad: [], after: ['bad'], apart: [] }, { space, autonomy: 'actFreely' });

  const { status, pause } = await run.rested();
  expect([status, await run.status()]).toEqual(['paused', 'paused']);
  expect(pause.text).toMatch(/“bad” failed/);
  expect(await ticketStatuses(team)).toEqual({ 'Ship it': 'blocked', bad: 'failed', after: 'blocked', apart: 'done' });
  expect(filesIn(await run.patch())).toEqual(['apart.txt']);
  expect(textOf(requestsOf(team, 'bad').at(-1)).match(/bad\.txt must go/g)).toHaveLength(2);
  const { id: stepId, spaceId } = await run.step('bad');
  expect((await team.api.space.patch.query({ spaceId })).patch).toContain('bad.txt');

  scriptCrew(team, { bad: [reply(call('delete_file', { path: 'bad.txt' }), builds('good.txt')[0])] });
  await team.api.run.retry.mutate({ stepId });
  expect((await run.rested()).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['after.txt', 'apart.txt', 'good.txt']);
  expect(await team.api.run.attempts.query({ stepId })).toMatchObject([
    { status: 'failed', sendBacks: 2, output: expect.stringContaining('bad.txt must go') },
    { status: 'completed' },
  ]);
});

test('conflict markers that an agent leaves in, or commits in its shell, never reach the branch', async ({ team }) => {
  const late = gate(builds('same.txt', 'late\n')[0]);
  const commitAll = call('shell', { command: 'git commit -qam Merge' });
  const scripts = {
    early: builds('same.txt', 'early\n'),
    late: [late.step, say('.'), done(), say('.'), reply(commitAll, done()), say('.')],
  };
  const run = await approved(team, { early: [], late: [] }, { scripts, autonomy: 'actFreely' });
  await run.until(({ steps }) => steps[0].status === 'completed');
  late.open();
  await run.rested();
  const [attempt] = await team.api.run.attempts.query({ stepId: (await run.step('late')).id });
  expect(attempt.summary).toMatch(/still conflict markers in same\.txt/);
  expect(await run.patch()).not.toMatch(/late|<<<</);
});

test('an agent that ends without completing its ticket is reminded once, and skipping lets dependents go', async ({
  team,
}) => {
  const scripts = { mute: [say('Finished.'), say('Really.')], forgetful: [say('Finished.')] };
  const run = await approved(team, { mute: [], forgetful: [], next: ['mute'] }, { scripts });
  await run.rested();
  expect(await run.statuses()).toEqual({
    mute: 'failed',
    forgetful: 'completed',
    next: 'pending',
    synthesis: 'pending',
  });
  expect(requestsOf(team, 'mute')).toHaveLength(2);
  expect((await refusalOf(team.api.run.skip.mutate({ stepId: (await run.step('forgetful')).id }))).code).toBe(
    'CONFLICT',
  );

  await team.api.run.skip.mutate({ stepId: (await run.step('mute')).id });
  expect((await run.rested()).status).toBe('completed');
  expect(textOf(requestsOf(team, 'next')[0])).toContain('It was not done (skipped)');
  expect(await ticketStatuses(team)).toMatchObject({ mute: 'cancelled', next: 'done' });
});

test('a synthesis that fails pauses the run for an operator, and can be tried again', async ({ team }) => {
  const run = await approved(team, { a: [] }, { scripts: { 'Ship it': gives('The parts do not fit.') } });
  expect((await run.rested()).pause.text).toContain('“Synthesis” failed');
  expect([await run.status(), (await ticketStatuses(team))['Ship it']]).toEqual(['paused', 'blocked']);

  await team.api.run.retry.mutate({ stepId: (await run.step('synthesis')).id });
  expect((await run.rested()).status).toBe('completed');
  expect((await ticketStatuses(team))['Ship it']).toBe('done');
});

test('a message steers the hired agent that works there, and a retry replaces one that was removed', async ({
  team,
}) => {
  const { api } = team;
  const [first, second] = orchestration.tickets.map(({ title }) => title);
  const { id: orchestrationId } = await propose(team, await team.space({ repoId: null }), orchestration);
  const working = gate(call('list_tickets', {}));
  scriptCrew(team, { [first]: [working.step, done(), say('.')], [second]: [done(), say('.')] });
  const run = watchRun(team, (await api.orchestration.approve.mutate({ orchestrationId, revision: 1 })).runId);
  await working.reached;
  const { conversationId, agentId } = await run.step('fix');
  await team.conversation(conversationId).send('Use tabs.');
  await api.agent.remove.mutate({ agentId });
  working.open();

  await run.rested();
  expect(textOf(requestsOf(team, first)[1])).toContain('Use tabs.');
  await api.run.retry.mutate({ stepId: (await run.step('docs')).id });
  expect((await run.rested()).steps[1]).toMatchObject({ status: 'completed', agentName: 'Coder' });
});

test('the dependents of a skipped step still wait for the steps before it', async ({ team }) => {
  const look = call('list_files', {});
  const a = gate(look);
  const run = await approved(team, { a: [], b: ['a'], c: ['b'] }, { scripts: { a: [a.step], c: [look] } });
  await a.reached;
  await team.api.run.skip.mutate({ stepId: (await run.step('b')).id });
  a.open();
  await run.rested();
  expect(requestsOf(team, 'c')[1].results[0]).toContain('a.txt');
});

test('no more tickets run at once than the limit', async ({ team }) => {
  const gates = [gate(say('.')), gate(say('.'))];
  const scripts = { a: [gates[0].step], b: [gates[1].step] };
  const run = await approved(team, { a: [], b: [], c: [] }, { scripts, maxParallel: 2 });
  await Promise.all(gates.map(({ reached }) => reached));
  expect(await run.statuses()).toMatchObject({ a: 'running', b: 'running', c: 'pending' });
  for (const { open } of gates) open();
  expect((await run.rested()).status).toBe('completed');
});

test('while a run is paused no model request starts, and an operator alone can steer its agents', async ({
  team,
  world,
}) => {
  const reading = gate(call('read_file', { path: 'README.md' }));
  const run = await approved(team, { a: [], b: ['a'] }, { scripts: { a: [reading.step] } });
  await reading.reached;
  await team.api.run.pause.mutate({ runId: run.runId });
  reading.open();
  const { spaceId, conversationId } = await run.step('a');
  await eventually(async () => (await team.api.space.get.query({ spaceId })).turns[0].status === 'waiting');

  const member = await team.join('member');
  const ticketSpace = team.conversation(conversationId);
  const token = await team.tokenOf(team.admin);
  const attempts = [
    ticketSpace.send('Do it my way.', member.api),
    ticketSpace.send('Do it my way.', token),
    member.api.space.setMode.mutate({ spaceId, mode: 'plan' }),
    member.api.space.archive.mutate({ spaceId }),
  ];
  for (const { code } of await Promise.all(attempts.map(refusalOf))) expect(code).toBe('FORBIDDEN');
  await ticketSpace.send('Use tabs.');
  await world.restartWorker();
  expect(requestsOf(team, 'a')).toHaveLength(1);

  await team.api.run.resume.mutate({ runId: run.runId });
  expect((await run.rested()).status).toBe('completed');
  expect(textOf(requestsOf(team, 'a')[1])).toContain('Use tabs.');
});

test('cancelling stops agents and checks, keeps what was merged, and frees the repository', async ({ team }) => {
  const space = await team.space();
  await team.api.repo.update.mutate({ repoId: space.repo.id, checkCommand: 'test ! -e slow.txt || sleep 600' });
  const stuck = gate(say('.'));
  const run = await approved(
    team,
    { a: [], stuck: ['a'], slow: ['a'], z: ['slow'] },
    { space, scripts: { stuck: [stuck.step] } },
  );
  await stuck.reached;
  const { spaceId } = await run.until(({ steps }) => steps[2].activity === 'merging');
  expect((await refusalOf(team.api.space.update.mutate({ spaceId }))).message).toContain('checked merges');
  await team.api.space.archive.mutate({ spaceId: space.spaceId });
  const removeRepo = () => refusalOf(team.api.repo.remove.mutate({ repoId: space.repo.id }));
  expect((await removeRepo()).message).toContain('end its runs');

  await team.api.run.cancel.mutate({ runId: run.runId });
  await requestsOf(team, 'stuck')[0].closed;
  expect(await run.status()).toBe('cancelled');
  expect(await ticketStatuses(team)).toEqual({
    'Ship it': 'cancelled',
    a: 'done',
    stuck: 'cancelled',
    slow: 'cancelled',
    z: 'cancelled',
  });
  expect((await team.done(team.api.run.push.mutate({ runId: run.runId }))).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['a.txt']);
  expect((await refusalOf(team.api.run.resume.mutate({ runId: run.runId }))).code).toBe('CONFLICT');

  expect((await removeRepo()).code).toBe('OK');
  expect((await team.done(team.api.run.push.mutate({ runId: run.runId }))).report).toContain('was removed');
});

test("the run starts from the authoring space's uncommitted files, and its result comes back without a conflict", async ({
  team,
}) => {
  const space = await team.space();
  await space.run(call('write_file', { path: 'draft.txt', content: 'draft\n' }), say('.'));
  const scripts = { a: [call('edit_file', { path: 'draft.txt', oldText: 'draft', newText: 'final' })] };
  const run = await approved(team, { a: [] }, { space, scripts });
  await run.rested();
  await space.run(call('write_file', { path: 'since.txt', content: 'since\n' }), say('.'));

  expect((await team.done(team.api.run.bringIn.mutate({ runId: run.runId }))).report).not.toMatch(/conflict/i);
  expect(filesIn(await space.patch())).toEqual(['a.txt', 'draft.txt', 'since.txt']);
  expect(await space.patch()).toMatch(/@@\n\+final\ndiff/);
});

test("a confirmation can be remembered for the whole run, and the authoring space's denials hold in it", async ({
  team,
}) => {
  const { api, workspaceId } = team;
  const space = await team.space();
  await api.rule.add.mutate({ workspaceId, spaceId: space.spaceId, subject: { prefix: 'make' }, decision: 'deny' });
  const scripts = {
    a: [call('delete_file', { path: 'README.md' })],
    b: [reply(call('delete_file', { path: 'package.json' }), call('shell', { command: 'make' }))],
  };
  const run = await approved(team, { a: [], b: ['a'] }, { space, scripts });
  await run.until(({ steps }) => steps[0].activity === 'asking');
  await api.approval.decide.mutate({ approvalId: (await team.approvals())[0].id, decision: 'grant', remember: 'run' });

  expect((await run.rested()).status).toBe('completed');
  expect(requestsOf(team, 'b')[1].results).toEqual([
    expect.stringMatching(/^Deleted/),
    expect.stringMatching(/^Denied/),
  ]);
  expect((await space.run(call('delete_file', { path: 'README.md' }))).status).toBe('waiting');
});

test('a plan runs in a space with no repository', async ({ team }) => {
  const space = await team.space({ repoId: null });
  const run = await approved(team, { a: [] }, { space, scripts: { a: [done('Looked it up.'), say('.')] } });
  expect((await run.rested()).status).toBe('completed');
  expect(await run.patch()).toBe('');
});
