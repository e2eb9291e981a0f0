import { repos, runs } from '@detent/db';
import { call, gate, reply } from '@detent/testkit';
import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import { test } from '../support/hub.ts';
import { broken, mended, reviewBranch, roleOf, scriptReviewers, signOff } from '../support/reviews.ts';

let pushes = 0;
const more = () => ({ 'more.txt': `Push ${++pushes}\n` });
const stranger = { files: mended, fork: true, author: 'mallory' };
const roundsOf = async (hub, pull) => (await hub.reviewOf(pull)).round?.number ?? 0;

async function memberNamed({ api, workspaceId }, name: string) {
  const { items } = await api.member.list.query({ workspaceId });
  return items.find((member) => member.name === name);
}

test('nothing that a stranger does starts a review, and the status says how to', async ({ team, hub, world }) => {
  // As the first release stored them.
  const stored = { unasked: { pulls: true, drafts: false, bots: false, forks: true }, autoPublish: true };
  await world.db.update(repos).set({ reviewSettings: stored }).where(eq(repos.id, hub.repoId));
  hub.remote.makePublic();
  await hub.remote.git('branch', 'other', 'main');
  const pull = await hub.remote.openPull({ ...stranger, draft: true });
  await hub.hear(pull.delivery('opened'));
  pull.edit({ isDraft: false });
  await hub.hear(pull.delivery('ready_for_review'));
  await pull.push(more());
  await hub.hear(pull.delivery());
  pull.close();
  await hub.hear(pull.delivery('closed'));
  await pull.reopen();
  await hub.hear(pull.delivery('reopened'));
  pull.edit({ title: 'Review me', baseRef: 'other' });
  // Anyone can also propose one of the repository's own branches.
  const ofOwnBranch = await hub.remote.openPull({ files: broken, author: 'mallory', association: 'CONTRIBUTOR' });
  await hub.poll();

  expect(team.model.requests).toEqual([]);
  expect(await hub.reviews()).toMatchObject(Array(2).fill({ heldBack: 'outsider', running: false }));
  for (const each of [pull, ofOwnBranch]) {
    expect(hub.status(each)).toMatchObject({
      state: 'pending',
      description: 'Not reviewed. Its author is outside the team. A member can start the review in Detent.',
    });
  }
});

test('a colleague’s fork is reviewed unasked, and a stranger’s if an admin says so', async ({ hub }) => {
  hub.remote.makePublic(['grace']);
  const known = await hub.remote.openPull({ files: more(), fork: true, association: 'MEMBER' });
  // GitHub hides that she belongs to the organization.
  const hidden = await hub.remote.openPull({ files: more(), fork: true, author: 'grace', association: 'CONTRIBUTOR' });
  const strange = await hub.remote.openPull(stranger);
  await hub.poll();
  expect([known, hidden, strange].map((pull) => hub.status(pull).state)).toEqual(['success', 'success', 'pending']);

  await hub.configure({ reviewSettings: { unasked: { outsiders: true } } });
  await hub.poll();
  expect(hub.status(strange).state).toBe('success');
});

test('once a member starts it, a stranger’s pushes are reviewed up to a cap that spares the team’s', async ({
  hub,
}) => {
  await hub.configure({ reviewSettings: { unasked: { outsidersPerDay: 1 } } });
  const pull = await hub.remote.openPull(stranger);
  await Promise.all([hub.hear(pull.delivery('opened')), hub.open(pull)]);
  await hub.idle();
  expect(hub.status(pull).state).toBe('success');

  for (const _ of [1, 2, 3]) {
    await pull.push(more());
    await hub.hear(pull.delivery());
  }
  expect(await hub.reviewOf(pull)).toMatchObject({
    heldBack: 'dailyCap',
    round: { number: 2 },
    verdict: { stale: true },
  });
  expect(hub.status(pull)).toMatchObject({ state: 'pending', description: expect.stringContaining('daily cap') });

  const ours = await hub.remote.openPull({ files: more() });
  await hub.poll();
  expect([await roundsOf(hub, pull), await roundsOf(hub, ours)]).toEqual([2, 1]);
  await hub.ageRounds('25 hours');
  await hub.poll();
  expect(hub.status(pull).state).toBe('success');
});

test('pull requests that arrive at once cannot pass the daily cap, and a person can', async ({ hub }) => {
  await hub.configure({ reviewSettings: { unasked: { perDay: 1 } } });
  const pulls = [];
  for (const _ of [1, 2, 3, 4]) pulls.push(await hub.remote.openPull({ files: more() }));
  await hub.hear(...pulls.map((pull) => pull.delivery('opened')));
  const waiting = pulls.filter((pull) => hub.status(pull).state === 'pending');
  expect(waiting).toHaveLength(3);
  await (await hub.open(waiting[0])).judged();
});

test.for(['removed', 'demoted'])(
  'nothing is reviewed in the name of an admin who was %s',
  async (fate, { team, github, hub, world }) => {
    const { api, workspaceId } = team;
    const { apiUrl, webUrl } = github;
    await (await team.join('admin', 'Otto')).api.github.connect.mutate({ workspaceId, apiUrl, webUrl });
    const { id: memberId, userId } = await memberNamed(team, 'Otto');
    const reading = gate(signOff());
    scriptReviewers(team, { correctness: [reading.step] });
    const pull = await hub.remote.openPull({ files: mended });
    await hub.deliver(pull.delivery('opened'));
    await reading.reached;

    await (fate === 'removed'
      ? api.member.remove.mutate({ memberId })
      : api.member.setRole.mutate({ memberId, role: 'operator' }));
    await hub.idle();
    expect(await hub.reviewOf(pull)).toMatchObject({ running: false, verdict: { outcome: 'hold' } });
    await pull.push(more());
    const later = await hub.remote.openPull({ files: more() });
    await hub.hear(pull.delivery(), later.delivery('opened'));
    await hub.poll();
    expect(await hub.reviews()).toMatchObject([{ number: pull.number, heldBack: 'noOwner' }]);
    expect((await api.github.get.query({ workspaceId })).connection.hasOwner).toBe(false);

    await api.github.connect.mutate({ workspaceId, apiUrl, webUrl });
    await hub.poll();
    expect([pull, later].map((each) => hub.status(each).state)).toEqual(['success', 'success']);
    expect(await world.db.$count(runs, eq(runs.startedBy, userId))).toBe(1);
  },
);

test('reviewers can file a ticket, and can neither read one nor reach a host', async ({ team, hub }) => {
  const { api, workspaceId } = team;
  const { id } = await api.ticket.create.mutate({ workspaceId, title: 'Buy our rival' });
  const withheld = {
    list_tickets: {},
    get_ticket: { id },
    update_ticket: { id, status: 'done' },
    web_fetch: { url: hub.remote.url },
  };
  const tries = reply(...Object.entries(withheld).map(([name, input]) => call(name, input)));
  scriptReviewers(team, { correctness: [tries, call('create_ticket', { title: 'Round the total' })] });
  const review = await hub.open(await hub.remote.openPull(stranger));
  const { spaceId } = review;
  await review.judged();
  const { conversationId } = await api.space.get.query({ spaceId });
  await team.ended((await api.conversation.send.mutate({ conversationId, text: 'Is it safe?' })).turnId);

  const offered = team.model.requests.flatMap(({ tools }) => tools);
  expect(offered.filter((name) => name in withheld)).toEqual([]);
  expect(JSON.stringify(team.model.requests)).not.toContain('Buy our rival');
  const answers = team.model.requests.findLast((request) => roleOf(request) === 'correctness').messages;
  expect(answers.filter(({ text }) => text.includes('so nothing was run'))).toHaveLength(4);
  expect((await api.ticket.list.query({ workspaceId })).items).toHaveLength(2);

  const { tools } = await api.space.inspect.query({ spaceId });
  expect(tools.filter(({ on }) => on).map(({ name }) => name)).toEqual(team.model.requests.at(-1).tools);
  for (const tool of Object.keys(withheld)) {
    expect(await api.rule.probe.mutate({ workspaceId, spaceId, tool })).toMatchObject({
      decision: 'unavailable',
      reason: expect.stringContaining('could steer'),
    });
  }
});

test('in the review of the team’s own branch, only the built-in reviewers go without research tools', async ({
  team,
}) => {
  scriptReviewers(team);
  const { spaceId, judged } = await reviewBranch(team, broken);
  await judged();
  const research = ['web_fetch', 'list_tickets', 'get_ticket'];
  expect(team.model.requests.flatMap(({ tools }) => tools).filter((name) => research.includes(name))).toEqual([]);

  const { conversationId } = await team.api.space.get.query({ spaceId });
  await team.ended((await team.conversation(conversationId).send('Does it do what the ticket asks?')).turnId);
  const { tools } = team.model.requests.at(-1);
  expect(tools).toEqual(expect.arrayContaining(research));
  const inspected = await team.api.space.inspect.query({ spaceId });
  expect(inspected.tools.filter(({ on }) => on).map(({ name }) => name)).toEqual(tools);
});
