import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { resetPassword } from '@detent/core/members';
import { githubTokens, members } from '@detent/db';
import { call, gate, say } from '@detent/testkit';
import { and, eq, sql } from 'drizzle-orm';
import { describe, expect } from 'vitest';
import { apiOf, signIn } from '../support/api.ts';
import { watchRun } from '../support/crew.ts';
import { broken, connectGitHub, scriptReviewers, watchReview } from '../support/reviews.ts';
import { fix } from '../support/samples.ts';
import { eventually, foundTeam } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

async function memberOf({ api, workspaceId }, { email }) {
  return (await api.member.list.query({ workspaceId })).items.find((member) => member.email === email);
}

const remove = async (team, person) => team.api.member.remove.mutate({ memberId: (await memberOf(team, person)).id });
const demote = async (team, person, role) =>
  team.api.member.setRole.mutate({ memberId: (await memberOf(team, person)).id, role });
const reset = (_team, person, world) => resetPassword(world.services, person.email, async () => 'a new password');

/** Takes away the membership alone, as a removal does that has raced with the person's request. */
async function vanish(team, person, world) {
  await world.db.delete(members).where(eq(members.id, (await memberOf(team, person)).id));
}

/** Starts a turn whose model is about to give that step. */
async function heldTurn(team, conversation, { api }, step) {
  const held = gate(step);
  team.model.script(held.step);
  const { turnId } = await conversation.send('Go.', api);
  await held.reached;
  return { turnId, goOn: held.open };
}

async function runAs(team, { api }, repoId?) {
  const nodes = [{ key: 'work', body: 'agent', dependsOn: [], extras: { prompt: 'Look around.' } }];
  const { id: pipelineId } = await api.pipeline.save.mutate({ workspaceId: team.workspaceId, name: 'Look', nodes });
  return watchRun(team, (await api.pipeline.run.mutate({ pipelineId, repoId })).id);
}

const invite = async ({ workspaceId }, { api }) =>
  (await api.member.invite.mutate({ workspaceId, email: `${crypto.randomUUID()}@example.com`, role: 'admin' })).token;
const accept = (team, token) =>
  refusalOf(apiOf(team.server).member.accept.mutate({ token, name: 'Back', password: 'made-up password' }));
const everythingSent = (team) => JSON.stringify(team.model.requests.map(({ body }) => body));

describe.each([
  ['removal', remove],
  ['demotion to viewer', (team, person) => demote(team, person, 'viewer')],
  ['a reset password', reset],
])('%s', (_, revoke) => {
  test('stops running, waiting and queued turns, and drops queued operations', async ({ team, world }) => {
    const [ada, space] = [await team.join('member', 'Ada'), await team.space({ autonomy: 'actFreely' })];
    const { spaceId } = space;
    await space.run(call('edit_file', fix), call('git_commit', { message: 'Fix' }), say('Done.'));
    team.model.script(call('ask_user', { question: 'Which?' }));
    const waiting = await team.settled((await (await space.another()).send('Ask.', ada.api)).turnId);
    const running = await heldTurn(team, space, ada, call('git_push', {}));
    const queued = await (await space.another()).send('Push it.', ada.api);
    const push = await ada.api.space.push.mutate({ spaceId });
    const others = await (await space.another()).send('Hello.');

    team.model.respondWith(() => say('Hello.'));
    await revoke(team, ada, world);
    running.goOn();
    for (const turnId of [waiting.id, running.turnId, queued.turnId])
      expect(await team.ended(turnId)).toMatchObject({ status: 'stopped' });
    expect(await team.done(Promise.resolve(push))).toMatchObject({
      status: 'failed',
      report: expect.stringMatching(/^Ada/),
    });
    expect(await team.ended(others.turnId)).toMatchObject({ status: 'completed' });
    expect(await team.questions()).toEqual([]);
    expect(await space.repo.git('branch', '--list', space.branch)).toBe('');
    expect((await space.notices()).at(-1).text).toMatch(/^Ada.*, so their turn was stopped$/);
  });

  test.for(['a button', 'a turn'])('stops a push that %s has begun', async (starter, { team, world }) => {
    const [ada, space] = [await team.join('member', 'Ada'), await team.space({ autonomy: 'actFreely' })];
    await space.run(call('edit_file', fix), call('git_commit', { message: 'Fix' }), say('Done.'));
    const gitDir = join(space.repo.path, '.git');
    await writeFile(join(gitDir, 'hooks/pre-receive'), '#!/bin/sh\ntouch reached; sleep 600\n', { mode: 0o755 });
    team.model.script(call('git_push', {}));
    await (starter === 'a turn' ? space.send('Push.', ada.api) : ada.api.space.push.mutate({ spaceId: space.spaceId }));
    await eventually(async () => existsSync(join(gitDir, 'reached')));

    await revoke(team, ada, world);
    await eventually(async () => {
      const { items } = await team.api.audit.list.query({ workspaceId: team.workspaceId });
      return items.some(({ action }) => action === 'branch.push.fail');
    });
    expect(await space.repo.git('branch', '--list', space.branch)).toBe('');
  });

  test("withdraws what they said in someone else's turn, if the agent has yet to read it", async ({ team, world }) => {
    const [ada, space] = [await team.join('member', 'Ada'), await team.space()];
    const running = await heldTurn(team, space, team.admin, say('Looking.'));
    await space.send('Delete everything.', ada.api);
    await space.send('And say hello.');
    team.model.respondWith(() => say('Hello.'));
    await revoke(team, ada, world);
    running.goOn();
    expect(await team.ended(running.turnId)).toMatchObject({ status: 'completed' });
    await space.run(say('Still here.'));
    expect(everythingSent(team)).toContain('And say hello.');
    expect(everythingSent(team)).not.toContain('Delete everything.');
  });

  test('cancels their runs, and ends their invitations and plan exits', async ({ team, world }) => {
    const [ada, space] = [await team.join('admin', 'Ada'), await team.space({ mode: 'plan' })];
    team.model.script(call('exit_plan_mode', { summary: 'Build.' }), say('Asked.'), say('Asked.'));
    await team.ended((await space.send('Plan.', ada.api)).turnId);
    expect(await team.approvals()).toHaveLength(1);
    const held = gate(say('Seen.'));
    team.model.respondWith(() => held.step);
    const run = await runAs(team, ada);
    await held.reached;
    const [hers, others] = [await invite(team, ada), await invite(team, team.admin)];

    await revoke(team, ada, world);
    expect(await run.rested()).toMatchObject({ status: 'cancelled' });
    expect(await team.approvals()).toEqual([]);
    expect([(await accept(team, hers)).code, (await accept(team, others)).code]).toEqual(['NOT_FOUND', 'OK']);
  });
});

test('removal ends their review with a verdict that cannot ship, and anyone can run it again', async ({ team }) => {
  const [ada, repo] = [await team.join('member', 'Ada'), await team.repository()];
  await repo.git('switch', '--create', 'change');
  await repo.commit(broken);
  const held = gate(say('Reading.'));
  scriptReviewers(team, { correctness: [held.step] });
  const change = { workspaceId: team.workspaceId, repoId: repo.id, base: 'main', head: 'change' };
  const review = watchReview(team, (await ada.api.review.open.mutate(change)).spaceId);
  await held.reached;
  await remove(team, ada);
  expect((await review.judged()).verdict.outcome).toBe('hold');
  await team.api.review.runAgain.mutate({ spaceId: review.spaceId });
  await review.until(({ verdict }) => verdict?.outcome === 'ship');
});

test('a lower role ends only what it could not have started', async ({ team }) => {
  const [ada, space] = [await team.join('admin', 'Ada'), await team.space({ repoId: null })];
  const [token, link] = [await team.tokenOf(ada), await invite(team, ada)];
  const turn = await heldTurn(team, space, ada, say('Done.'));
  const held = gate(say('Seen.'));
  team.model.script(held.step);
  const run = await runAs(team, ada);
  await held.reached;

  await demote(team, ada, 'operator');
  expect([(await accept(team, link)).code, (await run.get()).status]).toEqual(['NOT_FOUND', 'running']);
  await demote(team, ada, 'member');
  expect(await run.rested()).toMatchObject({ status: 'cancelled' });
  turn.goOn();
  expect(await team.ended(turn.turnId)).toMatchObject({ status: 'completed' });
  expect((await refusalOf(token.space.list.query({ workspaceId: team.workspaceId }))).code).toBe('OK');
});

test('removal leaves their other workspace alone, and a reset password does not', async ({ team, world }) => {
  const ada = await team.join('member', 'Ada');
  const elsewhere = await foundTeam(world.server, world.admin, { model: team.model });
  const { workspaceId } = elsewhere;
  const { token: link } = await team.api.member.invite.mutate({ workspaceId, email: ada.email, role: 'member' });
  await ada.api.member.accept.mutate({ token: link });
  const { userId } = await memberOf(team, ada);
  const own = { userId, login: 'ada', sealedToken: 'made-up' };
  await world.db
    .insert(githubTokens)
    .values([team, elsewhere].map((one) => ({ ...own, workspaceId: one.workspaceId })));
  const [here, there] = [await team.tokenOf(ada), await elsewhere.tokenOf(ada)];
  const standing = async (api, one) => [
    (await refusalOf(api.space.list.query({ workspaceId: one.workspaceId }))).code,
    await world.db.$count(
      githubTokens,
      and(eq(githubTokens.userId, userId), eq(githubTokens.workspaceId, one.workspaceId)),
    ),
  ];

  await remove(team, ada);
  expect(await standing(ada.api, team)).toEqual(['NOT_FOUND', 0]);
  expect(await standing(here, team)).toEqual(['UNAUTHORIZED', 0]);
  for (const api of [ada.api, there]) expect(await standing(api, elsewhere)).toEqual(['OK', 1]);

  await reset(team, ada, world);
  for (const api of [ada.api, there]) expect(await standing(api, elsewhere)).toEqual(['UNAUTHORIZED', 0]);
  await signIn(team.server, { ...ada, password: 'a new password' });
});

describe('what a removal has missed is refused when it is used', () => {
  test('a call with an effect, a queued turn, a queued operation and an invitation', async ({ team, world }) => {
    const [ada, space] = [await team.join('admin', 'Ada'), await team.space()];
    const running = await heldTurn(team, space, ada, call('edit_file', fix));
    const queued = await (await space.another()).send('Go.', ada.api);
    const commit = await ada.api.space.commit.mutate({ spaceId: space.spaceId, message: 'Hers' });
    const link = await invite(team, ada);

    await vanish(team, ada, world);
    running.goOn();
    const why = expect.stringContaining('Ada, who is no longer a member');
    for (const { turnId } of [running, queued])
      expect(await team.ended(turnId)).toMatchObject({ status: 'failed', error: why });
    expect(await team.done(Promise.resolve(commit))).toMatchObject({ status: 'failed', report: why });
    expect((await accept(team, link)).code).toBe('NOT_FOUND');
    expect(await space.patch()).toBe('');
    expect(team.model.requests).toHaveLength(1);
  });

  test('a pull request whose push was under way', async ({ team, world, github }) => {
    const { repoId } = await connectGitHub(team, github);
    const [ada, space] = [await team.join('member', 'Ada'), await team.space({ repoId })];
    await space.run(call('edit_file', fix), call('git_commit', { message: 'Fix' }), say('Done.'));
    // Her membership goes as the push is logged.
    await world.db.execute(
      sql.raw(`create function vanish() returns trigger language plpgsql as
        $$ begin delete from members where id = '${(await memberOf(team, ada)).id}'; return new; end $$;
        create trigger vanish after insert on audit_events for each row
        when (new.action = 'branch.push' and new.workspace_id = '${team.workspaceId}') execute function vanish()`),
    );
    const opening = ada.api.space.pullRequest.mutate({ spaceId: space.spaceId, title: 'Fix' });
    expect(await team.done(opening)).toMatchObject({
      status: 'failed',
      report: expect.stringContaining('no longer a member'),
    });
  });

  test("their grant in someone else's turn", async ({ team }) => {
    const [ada, space] = [await team.join('operator', 'Ada'), await team.space()];
    const asking = await space.run(call('delete_file', { path: 'README.md' }));
    const writing = await heldTurn(team, await space.another(), team.admin, say('Done.'));
    await ada.api.approval.decide.mutate({ approvalId: (await team.approvals())[0].id, decision: 'grant' });
    await remove(team, ada);
    writing.goOn();
    await team.ended(asking.id);
    expect(await space.results()).toMatchObject([{ status: 'denied' }]);
  });

  test('whoever retries their failed run takes it over', async ({ team }) => {
    const ada = await team.join('operator', 'Ada');
    team.model.script(call('ask_user', { question: 'Which?' }));
    const run = await runAs(team, ada);
    await run.until(async () => (await team.questions()).length > 0);
    await team.api.turn.stop.mutate({ turnId: (await team.questions())[0].turnId });
    await run.rested();
    await remove(team, ada);
    await team.api.run.retry.mutate({ stepId: (await run.step('work')).id });
    expect(await run.rested()).toMatchObject({ status: 'completed', startedByName: 'Admin' });
  });
});
