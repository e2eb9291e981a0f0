import { call, gate, reply, say, stall } from '@detent/testkit';
import { describe, expect, onTestFinished } from 'vitest';
import { fix, orchestration, plan } from '../support/samples.ts';
import { eventually } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const node = (key, ...dependsOn) => ({ key, title: key, description: '', dependsOn });
const exit = call('exit_plan_mode', { summary: 'Multiply by the quantity.' });
const answers = async (conversation) => (await conversation.results()).map(({ text }) => JSON.parse(text));
const nudges = async (conversation) => (await conversation.notices()).filter(({ topic }) => topic === 'nudge');
const idle = (space) => eventually(async () => (await space.get()).turns.length === 0);

describe('submitting a plan', () => {
  test.for([
    ['a duplicate key', [node('a'), node('a')], '"a" is a duplicate'],
    ['an unknown key', [node('a', 'b')], 'unknown key "b"'],
    ['a cycle', [node('a', 'b'), node('b', 'a')], 'a → b → a'],
  ])('%s is refused with a message that lets the model mend it', async ([, nodes, message], { team }) => {
    const space = await team.space({ mode: 'plan', repoId: null });
    const turn = await space.run(
      call('submit_plan', { goal: 'Goal', nodes }),
      call('submit_plan', plan),
      say('Mended.'),
    );
    expect(team.model.requests[1].results[0]).toContain(message);
    expect(turn.outcome).toBe('delivered');
    expect((await team.api.plan.list.query({ spaceId: space.spaceId })).items).toMatchObject([{ revision: 1 }]);
  });

  test('submitting again revises the same plan', async ({ team }) => {
    const space = await team.space({ mode: 'plan', repoId: null });
    await space.run(call('submit_plan', plan), say('First.'));
    await space.run(
      call('submit_plan', { ...plan, goal: 'Revised', nodes: JSON.stringify(plan.nodes) }),
      say('Second.'),
    );
    const { items } = await team.api.plan.list.query({ spaceId: space.spaceId });
    expect(items).toMatchObject([
      { revision: 2, status: 'proposed', content: { goal: 'Revised', tickets: plan.nodes } },
    ]);
    expect(await nudges(space)).toEqual([]);
  });

  test.for([
    ['plan', 'submit_plan', plan],
    ['orchestrate', 'propose_orchestration', orchestration],
  ] as const)('%s mode nudges once, and a simple question forces nothing', async ([mode, verb, input], { team }) => {
    const space = await team.space({ mode, repoId: null });
    expect(await space.run(say('It is 4.'), say('None is needed.'))).toMatchObject({
      status: 'completed',
      outcome: 'notDelivered',
    });
    expect(team.model.requests).toHaveLength(2);
    expect(team.model.requests[1].messages.at(-1).text).toContain(`until a call to ${verb} succeeds`);
    expect(await space.run(say('Here it is, in prose.'), call(verb, input), say('Done.'))).toMatchObject({
      outcome: 'delivered',
    });
    expect(await nudges(space)).toHaveLength(2);
  });

  test('neither Stop nor actFreely approves a plan, or leaves the mode', async ({ team }) => {
    const space = await team.space({ mode: 'plan', repoId: null, autonomy: 'actFreely' });
    team.model.script(call('submit_plan', plan), exit, stall());
    const { turnId } = await space.send('Plan it.');
    await eventually(async () => team.model.requests.length === 3);
    await team.api.turn.stop.mutate({ turnId });
    expect(await team.ended(turnId)).toMatchObject({ status: 'stopped' });
    expect((await team.api.plan.list.query({ spaceId: space.spaceId })).items).toMatchObject([{ status: 'proposed' }]);
    expect(await team.approvals()).toMatchObject([{ kind: 'plan_exit' }]);
    expect((await space.get()).mode).toBe('plan');
  });

  test('Build here switches to Agent and gives one ordinary turn the plan, once, at the revision that was read', async ({
    team,
  }) => {
    const member = await team.join('member');
    const space = await team.space({ mode: 'plan' });
    await space.run(call('submit_plan', plan), call('submit_plan', plan), say('Planned.'));
    const [{ id: planId }] = (await team.api.plan.list.query({ spaceId: space.spaceId })).items;
    expect(await refusalOf(member.api.plan.buildHere.mutate({ planId, revision: 1 }))).toMatchObject({
      code: 'CONFLICT',
    });

    team.model.script(call('edit_file', fix));
    const tries = await Promise.allSettled(
      [1, 2, 3].map(() => member.api.plan.buildHere.mutate({ planId, revision: 2 })),
    );
    expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    await idle(space);
    expect(team.model.requests[3].messages.at(-1).text).toContain('Say so in the README');
    expect(await space.patch()).toContain('item.quantity');
  });
});

test.for(['Request changes', 'Build here'])(
  '%s does not wait behind a question that the agent asked after its plan',
  async (action, { team }) => {
    const space = await team.space({ mode: 'plan', repoId: null });
    await space.run(call('submit_plan', plan), call('ask_user', { question: 'Does this look right?' }));
    const [{ id }] = (await team.api.plan.list.query({ spaceId: space.spaceId })).items;
    const { turnId } = await (action === 'Build here'
      ? team.api.plan.buildHere.mutate({ planId: id, revision: 1 })
      : team.api.proposal.requestChanges.mutate({ proposalId: id, note: 'Smaller.' }));
    expect(await team.questions()).toEqual([]);
    expect((await team.ended(turnId)).status).toBe('completed');
    expect(JSON.stringify(team.model.requests.at(-1).messages)).toContain('<plan>');
  },
);

describe('the cooldown between proposals', () => {
  test("is each agent's own", async ({ team }) => {
    const space = await team.space({ mode: 'orchestrate', repoId: null });
    const propose = call('propose_orchestration', orchestration);
    await team.api.agent.create.mutate({ workspaceId: team.workspaceId, name: 'Architect' });
    await space.run(propose, say('.'));
    team.model.script(propose, propose, say('.'));
    await team.ended((await space.send('@Architect, what would you do?')).turnId);
    expect((await answers(space)).map(({ status }) => status)).toEqual(['proposed', 'proposed', 'cooldown']);
  });

  test('refuses at 119 seconds without a nudge, accepts at 121, and does not start on an invalid one', async ({
    team,
    world,
  }) => {
    const at = (seconds) => {
      world.clock.now = new Date(Date.UTC(2030, 0, 1, 0, 0, seconds));
    };
    onTestFinished(() => {
      world.clock.now = undefined;
    });
    const space = await team.space({ mode: 'orchestrate', repoId: null });
    const propose = call('propose_orchestration', orchestration);
    at(0);
    await space.run(
      call('propose_orchestration', { ...orchestration, synthesis: { role: 'nobody', instructions: '' } }),
      propose,
      say('.'),
    );

    const later = await space.another();
    at(119);
    expect(await later.run(propose, say('I will wait.'))).toMatchObject({ outcome: 'notDelivered' });
    expect(await answers(later)).toMatchObject([{ status: 'cooldown', secondsLeft: 1 }]);
    expect(await nudges(later)).toEqual([]);
    at(121);
    expect(await space.run(propose, say('.'))).toMatchObject({ outcome: 'delivered' });
    expect((await team.api.orchestration.list.query({ spaceId: space.spaceId })).items).toMatchObject([
      { revision: 2 },
    ]);
  });
});

describe('leaving Plan mode', () => {
  async function asking(team) {
    const space = await team.space({ mode: 'plan' });
    const turn = await space.run(exit, say('Waiting.'), say('No plan is needed.'));
    const [{ id: approvalId }] = await team.approvals();
    return { space, turn, approvalId };
  }

  test('calls that race open one request, and deliver nothing', async ({ team }) => {
    const space = await team.space({ mode: 'plan' });
    const all = [space, await space.another(), await space.another()];
    team.model.respondWith(({ messages }) => (messages.length === 1 ? reply(exit, exit) : say('Waiting.')));
    const turns = await Promise.all(all.map((conversation) => conversation.run()));
    expect(turns.map(({ outcome }) => outcome)).toEqual(['notDelivered', 'notDelivered', 'notDelivered']);
    const approvals = await team.approvals();
    expect(approvals).toMatchObject([{ kind: 'plan_exit', spaceId: space.spaceId }]);
    expect((await Promise.all(all.map(answers))).flat()).toMatchObject(
      Array(6).fill({ id: approvals[0].id, status: 'pending' }),
    );
  });

  test('a grant only wakes the agent; its call switches the mode; that turn stays read-only; a new one does the work', async ({
    team,
  }) => {
    const { space, approvalId } = await asking(team);
    const woken = gate(exit);
    team.model.script(
      woken.step,
      call('write_file', { path: 'early.txt', content: '' }),
      say('Switched.'),
      call('edit_file', fix),
    );
    await team.api.approval.decide.mutate({ approvalId, decision: 'grant' });
    await woken.reached;
    expect((await space.get()).mode).toBe('plan');
    woken.open();
    await idle(space);

    expect((await space.get()).mode).toBe('chat');
    expect((await space.results()).map(({ status }) => status)).toEqual(['ok', 'ok', 'refused', 'ok']);
    expect((await space.entries()).flatMap(({ body }) => (body.kind === 'started' ? [body.mode] : []))).toEqual([
      'plan',
      'plan',
      'chat',
    ]);
    expect(await nudges(space)).toHaveLength(1);

    await space.setMode('plan');
    await space.run(exit);
    expect(JSON.parse((await space.results()).at(-1).text).status).toBe('pending');
  });

  test('a rejection comes back with its note, and the next call may ask again', async ({ team }) => {
    const { space, approvalId } = await asking(team);
    team.model.script(exit, exit);
    await team.api.approval.decide.mutate({ approvalId, decision: 'reject', note: 'Cover refunds first.' });
    await idle(space);
    expect(await answers(space)).toMatchObject([
      { status: 'pending' },
      { status: 'rejected', note: 'Cover refunds first.' },
      { status: 'pending' },
    ]);
    expect((await team.approvals())[0].id).not.toBe(approvalId);
  });

  test('a grant belongs to the conversation that asked', async ({ team }) => {
    const { space, approvalId } = await asking(team);
    await team.api.approval.decide.mutate({ approvalId, decision: 'grant' });
    await idle(space);
    const other = await space.another();
    await other.run(exit);
    expect(await answers(other)).toMatchObject([{ status: 'pending' }]);
    expect((await space.get()).mode).toBe('plan');
  });

  test.for(['request', 'grant'])('a %s lapses when the mode changes another way', async (what, { team }) => {
    const { space, approvalId } = await asking(team);
    if (what === 'grant') await team.api.approval.decide.mutate({ approvalId, decision: 'grant' });
    await idle(space);
    await space.setMode('orchestrate');
    await space.setMode('plan');
    expect(await team.approvals()).toEqual([]);
    expect(await refusalOf(team.api.approval.decide.mutate({ approvalId, decision: 'grant' }))).toMatchObject({
      code: 'CONFLICT',
    });
    await space.run(exit);
    expect((await answers(space)).at(-1).status).toBe('pending');
  });
});
