import { pipelines } from '@detent/db';
import { call, fail, gate, say } from '@detent/testkit';
import { expect } from 'vitest';
import { filesIn, watchRun } from '../support/crew.ts';
import { refusalOf, test } from '../support/world.ts';

const step = (key, body, dependsOn = [], extras = {}, more = {}) => ({ key, body, dependsOn, extras, ...more });
const command = (key, dependsOn, line) => step(key, 'command', dependsOn, { command: line });
/** An agent that writes a file, which is named after its step unless `path` says otherwise. */
const writer = (key, dependsOn = [], path = `${key}.txt`) =>
  step(key, 'agent', dependsOn, { prompt: `Write ${key} to ${path} now.` });

const save = ({ api, workspaceId }, nodes) => api.pipeline.save.mutate({ workspaceId, name: 'Nightly', nodes });

const textOf = ({ messages }) => messages.map(({ text }) => text).join('\n');

async function start(team, nodes, { scripts = {}, checkCommand, repo } = {}) {
  const { id: repoId } = repo ?? (await team.repository());
  if (checkCommand) await team.api.repo.update.mutate({ repoId, checkCommand });
  team.model.respondWith((request) => {
    const [, key, path] = textOf(request).match(/Write (\w+) to (\S+) now/) ?? [];
    const scripted = scripts[key]?.shift();
    if (scripted) return scripted;
    return key && request.results.length === 0
      ? call('write_file', { path, content: `${key}\n` })
      : say(`Wrote ${key}.`);
  });
  const { id, spaceId } = await team.api.pipeline.run.mutate({ pipelineId: (await save(team, nodes)).id, repoId });
  const run = watchRun(team, id);
  const patchOf = async (of) => (await team.api.space.patch.query({ spaceId: of })).patch;
  return {
    ...run,
    patch: () => patchOf(spaceId),
    filesOf: async (key) => filesIn(await patchOf((await run.step(key)).spaceId)),
    summaryOf: async (key) => (await team.api.run.attempts.query({ stepId: (await run.step(key)).id })).at(-1).summary,
  };
}

test('a command after two agents gets the work of both, and neither gets that of the other', async ({ team }) => {
  const run = await start(team, [
    writer('a'),
    writer('b'),
    command('both', ['a', 'b'], 'cat a.txt b.txt > both.txt'),
    step('merge', 'merge', ['both']),
  ]);
  expect((await run.rested()).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['a.txt', 'b.txt', 'both.txt']);
  expect([await run.filesOf('a'), await run.filesOf('b')]).toEqual([['a.txt'], ['b.txt']]);
});

test('a merge after several steps lands them together, with one check', async ({ team }) => {
  const nodes = [writer('a'), writer('b'), step('merge', 'merge', ['a', 'b'])];
  const run = await start(team, nodes, { checkCommand: 'cat a.txt b.txt' });
  expect((await run.rested()).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['a.txt', 'b.txt']);
  expect(await run.summaryOf('merge')).toBe('The run merged “a” and “b”, which passed the check command.');
});

test('work that arrives by two ways, or through a merge, is there once', async ({ team }) => {
  const run = await start(team, [
    writer('a'),
    writer('b'),
    writer('c'),
    step('land', 'merge', ['c']),
    command('edit', ['a', 'b'], 'echo more >> a.txt'),
    command('all', ['a', 'edit', 'land'], 'cat a.txt b.txt c.txt > all.txt'),
    step('merge', 'merge', ['all', 'b']),
  ]);
  expect((await run.rested()).status).toBe('completed');
  expect(await run.patch()).toMatch(/all\.txt\n@@.*\n\+a\n\+more\n\+b\n\+c\n/);
});

test('the sides of a diamond share their parent’s space, and its end has all their work', async ({ team }) => {
  const run = await start(team, [
    writer('top'),
    writer('left', ['top']),
    command('right', ['top'], 'cp top.txt right.txt'),
    step('merge', 'merge', ['left', 'right']),
  ]);
  expect((await run.rested()).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['left.txt', 'right.txt', 'top.txt']);
});

test('a merge lands its own side of a fork, and not what a sibling has written', async ({ team }) => {
  const { id: ticketId } = await team.api.ticket.create.mutate({ workspaceId: team.workspaceId, title: 'Tidy up' });
  const late = gate(call('write_file', { path: 'kept.txt', content: 'x' }));
  const nodes = [
    step('top', 'agent', [], { prompt: 'Write top to top.txt now.', ticketId }),
    writer('kept', ['top']),
    step('trial', 'agent', ['top'], { prompt: 'Write trial to trial.txt now.', mode: 'plan' }),
    command('log', ['top'], 'cp top.txt log.txt'),
    step('merge', 'merge', ['kept']),
  ];
  const run = await start(team, nodes, { scripts: { kept: [late.step] } });
  await run.until(({ steps }) => steps[2].status === 'completed' && steps[3].status === 'completed');
  late.open();
  expect((await run.rested()).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['kept.txt', 'top.txt']);
  expect(await run.filesOf('trial')).toEqual(['top.txt', 'trial.txt']);
  const copy = await team.api.space.get.query({ spaceId: (await run.step('trial')).spaceId });
  expect(copy).toMatchObject({ mode: 'chat', ticketId });
});

test('a merge after a step in a named space also lands the work before that step', async ({ team }) => {
  const { spaceId, repo } = await team.space();
  const visit = step('visit', 'agent', ['a'], { prompt: 'Write visit to visit.txt now.', spaceId });
  const nodes = [writer('a'), visit, writer('stay', ['visit']), step('merge', 'merge', ['stay'])];
  const run = await start(team, nodes, { repo });
  expect((await run.rested()).status).toBe('completed');
  expect((await run.step('stay')).spaceId).toBe(spaceId);
  expect(filesIn(await run.patch())).toEqual(['a.txt', 'stay.txt', 'visit.txt']);
});

test('a failed run waits in the inbox until it is retried, cancelled or run anew', async ({ team }) => {
  const { api, workspaceId } = team;
  const waiting = async () => (await api.inbox.runs.query({ workspaceId })).items.map(({ id }) => id);
  const run = await start(team, [writer('a')], { scripts: { a: [fail(400), fail(400), fail(400)] } });
  const { pipelineId, steps } = await run.rested();
  expect(await waiting()).toEqual([run.runId]);

  const second = await watchRun(team, (await api.pipeline.run.mutate({ pipelineId })).id).rested();
  expect(await waiting()).toEqual([second.id]);
  await api.run.cancel.mutate({ runId: second.id });
  expect(await waiting()).toEqual([]);
  expect(await watchRun(team, second.id).get()).toMatchObject({ status: 'cancelled', endedAt: second.endedAt });

  await api.run.retry.mutate({ stepId: steps[0].id });
  expect((await run.rested()).status).toBe('failed');
  expect(await waiting()).toEqual([run.runId]);
  await api.run.retry.mutate({ stepId: steps[0].id });
  expect((await run.rested()).status).toBe('completed');
  expect(await waiting()).toEqual([]);
});

test('a space that a step opens after others has their work, and stays read-only where they were', async ({ team }) => {
  const run = await start(team, [
    writer('a'),
    writer('b'),
    step('look', 'create-space', ['a']),
    writer('late', ['look', 'b']),
  ]);
  expect((await run.rested()).status).toBe('completed');
  expect([await run.filesOf('look'), await run.filesOf('late')]).toEqual([['a.txt'], ['a.txt', 'b.txt']]);
});

test.for(['agent', 'command', 'merge'])(
  'a conflict fails the %s that comes after both sides, and a retry goes on once they agree',
  async (body, { team }) => {
    const extras = body === 'command' ? { command: 'cat same.txt' } : {};
    const run = await start(team, [
      writer('a', [], 'same.txt'),
      writer('b', [], 'same.txt'),
      step('after', body, ['a', 'b'], extras),
    ]);
    await run.rested();
    expect(await run.statuses()).toEqual({ a: 'completed', b: 'completed', after: 'failed' });
    expect(await run.summaryOf('after')).toMatch(/“b” conflicts with the merged work of “a”, in same\.txt/);
    expect(await run.filesOf('after')).toEqual([]);

    const agree = call('edit_file', { path: 'same.txt', oldText: 'b', newText: 'a' });
    await team.conversation((await run.step('b')).conversationId).run(agree, say('Done.'));
    await team.api.run.retry.mutate({ stepId: (await run.step('after')).id });
    expect((await run.rested()).status).toBe('completed');
    expect(await run.filesOf('after')).toEqual(['same.txt']);
  },
);

test('skipping a step keeps the work and the results of the steps before it', async ({ team }) => {
  const busy = gate(say('Done.'));
  const nodes = [
    writer('fix'),
    command('build', ['fix'], 'cp fix.txt built.txt'),
    writer('busy'),
    command('slow', ['build', 'busy'], 'false'),
    writer('notes', ['slow']),
    step('merge', 'merge', ['notes']),
  ];
  const run = await start(team, nodes, { scripts: { busy: [busy.step] } });
  await run.until(({ steps }) => steps[1].status === 'completed');
  await team.api.run.skip.mutate({ stepId: (await run.step('slow')).id });
  busy.open();

  expect(await run.rested()).toMatchObject({ status: 'completed', doneCount: 5, skippedCount: 1 });
  expect(filesIn(await run.patch())).toEqual(['built.txt', 'fix.txt', 'notes.txt']);
  expect(textOf(team.model.requests.at(-1))).toContain('## build\nThe run ran');
});

test('a merge goes ahead without a skipped step that had opened a space, or with nothing at all', async ({ team }) => {
  const half = [call('write_file', { path: 'half.txt', content: 'x' }), fail(400)];
  const nodes = [writer('a'), writer('b'), step('both', 'merge', ['a', 'b']), step('alone', 'merge', ['b'])];
  const run = await start(team, nodes, { scripts: { b: half } });
  await run.rested();
  await team.api.run.skip.mutate({ stepId: (await run.step('b')).id });
  expect((await run.rested()).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['a.txt']);
  expect(await run.summaryOf('alone')).toBe('There was nothing to merge.');
});

test('what a skipped agent left half done in a shared space is not merged, and the rest is', async ({ team }) => {
  const spoil = call('edit_file', { path: 'fix.txt', oldText: 'fix', newText: 'spoilt' });
  const half = [call('write_file', { path: 'half.txt', content: 'x' }), spoil, fail(400)];
  const nodes = [
    writer('fix'),
    writer('polish', ['fix']),
    command('build', ['fix'], 'echo built > built.txt'),
    step('merge', 'merge', ['polish', 'build']),
  ];
  const run = await start(team, nodes, { scripts: { polish: half } });
  await run.rested();
  expect(await run.filesOf('fix')).toEqual(['built.txt', 'fix.txt', 'half.txt']);
  await team.api.run.skip.mutate({ stepId: (await run.step('polish')).id });
  expect((await run.rested()).status).toBe('completed');
  expect(filesIn(await run.patch())).toEqual(['built.txt', 'fix.txt']);
  expect(await run.patch()).not.toContain('spoilt');
});

test('the step that failed a run can be retried while someone is talking to its agent', async ({ team }) => {
  const chat = gate(say('I am sure.'));
  const run = await start(team, [writer('a')], { scripts: { a: [fail(400), chat.step] } });
  const [{ id: stepId, conversationId }] = (await run.rested()).steps;
  await team.conversation(conversationId).send('Are you sure?');
  await chat.reached;
  await team.api.run.retry.mutate({ stepId });
  await run.until(({ steps }) => steps[0].status === 'running');
  chat.open();
  expect((await run.rested()).status).toBe('completed');
  expect(await run.filesOf('a')).toEqual(['a.txt']);
});

const unknownId = '01900000-0000-7000-8000-000000000000';

test.for([
  ['has no space to merge', [step('x', 'merge')]],
  ['has no space to merge', [command('test', [], 'true'), step('x', 'merge', ['test'])]],
  ['has no space to merge', [writer('a'), step('first', 'merge', ['a']), step('x', 'merge', ['first'])]],
  ['has extras.promt', [step('x', 'agent', [], { promt: 'Fix it.' })]],
  ['has extras.prompt', [step('x', 'command', [], { prompt: 'Fix it.' })]],
  ['has the unknown field "dependOn"', [step('x', 'agent', [], {}, { dependOn: [] })]],
  ['names an agent that does not exist', [step('x', 'agent', [], { agentId: 'Coder' })]],
  ['names a ticket that does not exist', [step('x', 'create-space', [], { ticketId: unknownId })]],
  ['names a space that does not exist', [step('x', 'merge', [], { spaceId: unknownId })]],
])('saving says at which step it %s', async ([mistake, nodes], { team }) => {
  expect(await refusalOf(save(team, nodes))).toEqual({
    code: 'BAD_REQUEST',
    message: expect.stringContaining(`Step "x" ${mistake}`),
  });
});

test('a stored pipeline with a mistake opens, and no run starts that could only fail', async ({ team, world }) => {
  const { api, workspaceId } = team;
  const { id: repoId } = await team.repository();
  const nodes = [step('fix', 'agent', [], { promt: 'Fix it.' }, { retries: 0, continueOnFail: false })];
  const [{ id: pipelineId }] = await world.db.insert(pipelines).values({ workspaceId, name: 'Old', nodes }).returning();
  expect((await api.pipeline.get.query({ pipelineId })).nodes).toEqual(nodes);
  expect((await refusalOf(api.pipeline.run.mutate({ pipelineId }))).message).toContain('Step "fix" has extras.promt');

  const checks = await save(team, [writer('a'), step('check', 'command', ['a'])]);
  const refusal = await refusalOf(api.pipeline.run.mutate({ pipelineId: checks.id, repoId }));
  expect(refusal.message).toContain('Step "check" has no extras.command');
  expect((await api.run.list.query({ workspaceId })).items).toEqual([]);
});
