import { call, fail, gate, say } from '@detent/testkit';
import { expect } from 'vitest';
import { filesIn, watchRun } from '../support/crew.ts';
import { foundTeam } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

async function ran(team, nodes, options = {}) {
  const { id: pipelineId } = await team.api.pipeline.save.mutate({
    workspaceId: team.workspaceId,
    name: 'Nightly',
    nodes,
  });
  const run = await watchRun(team, (await team.api.pipeline.run.mutate({ pipelineId, ...options })).id).rested();
  const spaces = await Promise.all(run.steps.map(({ spaceId }) => spaceId && team.api.space.get.query({ spaceId })));
  return { ...run, spaces, statuses: run.steps.map(({ status }) => status) };
}

const step = (key, body, dependsOn, extras, more) => ({ key, body, dependsOn, extras, ...more });
const changed = async ({ api }, spaceId) => filesIn((await api.space.patch.query({ spaceId })).patch);

test("extras['mode'] pins exactly chat, review or plan, and anything else is ignored without an error", async ({
  team,
}) => {
  const ignored = [
    'orchestrate',
    'Plan',
    'plan ',
    ' plan',
    'CHAT',
    'agent',
    '',
    'constructor',
    7,
    null,
    true,
    ['plan'],
    { mode: 'plan' },
    undefined,
  ];
  const spellings = ['chat', 'review', 'plan', ...ignored];
  const run = await ran(
    team,
    spellings.map((mode, at) => step(`s${at}`, 'create-space', [], { mode })),
  );
  expect(run.status).toBe('completed');
  expect(run.spaces.map(({ mode }) => mode)).toEqual(['chat', 'review', 'plan', ...ignored.map(() => 'review')]);
});

test('an agent step changes nothing about a space that it joins, whatever its extras say', async ({ team }) => {
  const theirs = await team.space({ mode: 'plan', autonomy: 'proposeOnly' });
  const grab = {
    mode: 'chat',
    autonomy: 'actFreely',
    rules: [{ effect: 'fileDelete', decision: 'allow' }],
    prompt: 'Write x.',
  };
  team.model.respondWith(({ results }) =>
    results.length > 0 ? say('I could not.') : call('write_file', { path: 'x', content: 'x' }),
  );
  const nodes = [
    step('open', 'create-space'),
    step('join', 'agent', ['open'], grab),
    step('visit', 'agent', [], { ...grab, spaceId: theirs.spaceId }),
  ];
  const { status, spaces } = await ran(team, nodes, { repoId: theirs.repo.id });

  expect(status).toBe('completed');
  expect(spaces.slice(1)).toMatchObject([
    { id: spaces[0].id, mode: 'review', autonomy: 'actWithApproval' },
    { id: theirs.spaceId, mode: 'plan', autonomy: 'proposeOnly', runId: null },
  ]);
  for (const { id: spaceId } of spaces) {
    expect(await changed(team, spaceId)).toEqual([]);
    expect((await team.api.space.inspect.query({ spaceId })).rules).toEqual([]);
  }
});

test("an agent step with no space, or with another workspace's, runs as Agent in a fresh one", async ({
  team,
  world,
}) => {
  const elsewhere = await foundTeam(world.server, world.admin, { model: team.model });
  const foreign = await elsewhere.space({ mode: 'plan', repoId: null });
  const { spaces } = await ran(team, [
    step('none', 'agent'),
    step('foreign', 'agent', [], { spaceId: foreign.spaceId }),
  ]);
  expect(spaces).toMatchObject(Array(2).fill({ mode: 'chat', workspaceId: team.workspaceId }));
  expect(await foreign.entries()).toEqual([]);
});

test('agents and commands change a writable space, a merge lands it, and a command cannot change a read-only one', async ({
  team,
}) => {
  const repo = await team.repository();
  await team.api.secret.set.mutate({ repoId: repo.id, kind: 'file', name: '.env', value: 'API_KEY=made-up-key-123' });
  team.model.script(call('write_file', { path: 'by-agent.txt', content: 'x' }), say('Wrote it.'));
  const run = await ran(
    team,
    [
      step('open', 'create-space', [], { mode: 'chat' }),
      step('write', 'agent', ['open'], { prompt: 'Write a file.' }),
      step('format', 'command', ['write'], { command: 'cat by-agent.txt .env > by-command.txt' }),
      step('land', 'merge', ['format']),
      step('look', 'create-space', ['land']),
      step('test', 'command', ['look'], { command: 'cat by-command.txt && touch stray.txt' }),
    ],
    { repoId: repo.id },
  );
  expect(run.status).toBe('completed');
  expect(await changed(team, run.spaceId)).toEqual(['by-agent.txt', 'by-command.txt']);
  expect((await team.api.space.patch.query({ spaceId: run.spaceId })).patch).not.toContain('made-up-key-123');
  expect(await changed(team, run.steps[5].spaceId)).toEqual([]);
  expect(await team.api.run.attempts.query({ stepId: run.steps[1].id })).toMatchObject([{ summary: 'Wrote it.' }]);
});

test('steps are retried, continueOnFail lets dependents go, and any other failure ends the run', async ({ team }) => {
  const repoId = (await team.repository()).id;
  team.model.script(fail(400), say('Second time.'));
  const run = await ran(
    team,
    [
      step('flaky', 'agent', [], {}, { retries: 3 }),
      step('optional', 'command', [], { command: 'exit 3' }, { continueOnFail: true }),
      step('after', 'create-space', ['flaky', 'optional']),
      step('broken', 'command', [], { command: 'echo no luck; false' }, { retries: 1 }),
      step('never', 'create-space', ['broken']),
    ],
    { repoId },
  );
  expect([run.status, ...run.statuses]).toEqual(['failed', 'completed', 'failed', 'completed', 'failed', 'pending']);
  expect(run.steps.map(({ attempts }) => attempts.length)).toEqual([2, 1, 1, 2, 0]);
  expect((await team.api.run.attempts.query({ stepId: run.steps[3].id }))[1].output).toBe('no luck\n[Exit code 1.]');
});

test('a command that its worker left halfway is not run again', async ({ team, world }) => {
  const { id: pipelineId } = await team.api.pipeline.save.mutate({
    workspaceId: team.workspaceId,
    name: 'Slow',
    nodes: [step('wait', 'command', [], { command: 'sleep 600' })],
  });
  const run = watchRun(
    team,
    (await team.api.pipeline.run.mutate({ pipelineId, repoId: (await team.repository()).id })).id,
  );
  const { steps } = await run.until(
    async ({ spaceId }) => (await team.api.space.branch.query({ spaceId })).lastOperation?.attempt === 1,
  );
  await world.restartWorker();
  expect((await run.rested()).status).toBe('failed');
  expect((await team.api.run.attempts.query({ stepId: steps[0].id }))[0].summary).toContain('not run again');
});

test.for([
  ['a cycle', [step('a', 'agent', ['a'])], 'a → a'],
  ['an unknown dependency', [step('a', 'agent', ['b'])], 'unknown key "b"'],
  ['a body of the system', [step('a', 'ticket')], 'item 1, body: This must be “create-space”'],
  ['too many steps', Array.from({ length: 201 }, (_, at) => step(`s${at}`, 'agent')), '200 steps at most'],
])('a pipeline with %s is refused, with the cause', async ([, nodes, message], { team }) => {
  const refusal = await refusalOf(team.api.pipeline.save.mutate({ workspaceId: team.workspaceId, name: 'Bad', nodes }));
  expect(refusal).toEqual({ code: 'BAD_REQUEST', message: expect.stringContaining(message) });
});

test("an agent step in someone's space ends with its own turn, whatever they start after it", async ({ team }) => {
  const { api, workspaceId } = team;
  const theirs = await team.space({ repoId: null });
  const [work, chat] = [gate(say('The answer.')), gate(say('Something else.'))];
  team.model.script(work.step, chat.step);
  const nodes = [step('visit', 'agent', [], { spaceId: theirs.spaceId })];
  const { id: pipelineId } = await api.pipeline.save.mutate({ workspaceId, name: 'Visit', nodes });
  const run = watchRun(team, (await api.pipeline.run.mutate({ pipelineId })).id);
  await work.reached;
  const { id: stepId, conversationId } = await run.step('visit');
  await theirs.setMode('plan');
  await team.conversation(conversationId).send('One more thing.');
  work.open();
  await chat.reached;

  expect((await run.rested()).status).toBe('completed');
  expect(await api.run.attempts.query({ stepId })).toMatchObject([{ summary: 'The answer.' }]);
  chat.open();
});
