import { pollRepo } from '@detent/core/worker';
import { gate, scratchRepository } from '@detent/testkit';
import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import {
  broken,
  connectGitHub,
  mended,
  reviewBranch,
  roleOf,
  scriptReviewers,
  signOff,
  watchReview,
} from '../support/reviews.ts';
import { eventually } from '../support/team.ts';
import { test as base, refusalOf } from '../support/world.ts';

const test = base.extend({
  /** Waits until the worker has done all that is due, so that a test can say what did not happen. */
  async idle({ world }, use) {
    const jobs = sql`select from graphile_worker.jobs where run_at <= now()`;
    await use(() => eventually(async () => (await world.db.execute(jobs)).rowCount === 0));
  },
  async poll({ world, idle }, use) {
    await use((repoId) => pollRepo(world.services, repoId).then(idle));
  },
  /** A shipped pull request whose base got a bug just before it branched off. */
  async shipped({ team, github, idle }, use) {
    const hub = await connectGitHub(team, github);
    const first = await hub.remote.git('rev-parse', 'main');
    const faulty = await hub.remote.push('main', broken);
    const pull = await hub.remote.openPull({ files: { 'notes.txt': 'Harmless\n' } });
    scriptReviewers(team);
    const review = await hub.open(pull);
    const { verdict } = await review.judged();
    await idle();
    const status = () => hub.remote.status(pull.headSha).state;
    expect([verdict.mergeBase, status()]).toEqual([faulty, 'success']);
    await use({ ...hub, pull, review, verdict, first, status });
    await team.api.github.disconnect.mutate({ workspaceId: team.workspaceId });
    await idle();
  },
});

const lastBrief = (team) => team.model.requests.findLast((request) => roleOf(request) === 'security').messages[0].text;

test.for(['a poll', 'the webhook of the push', 'any webhook of the pull request'])(
  'after a force-push to the base, %s makes the ship stale, and all of the change is reviewed again',
  async (news, { team, world, shipped, idle }) => {
    const { remote, pull, review, first, status } = shipped;
    const reading = gate(signOff());
    scriptReviewers(team, { security: [reading.step] });
    const pushed = await remote.forcePush('main', first);
    if (news === 'a poll') await pollRepo(world.services, shipped.repoId);
    else await shipped.deliver(news === 'the webhook of the push' ? pushed.delivery() : pull.delivery());

    await reading.reached;
    expect((await review.get()).verdict).toMatchObject({ id: shipped.verdict.id, stale: true });
    expect((await team.api.review.list.query({ workspaceId: team.workspaceId })).items).toMatchObject([
      { stale: true },
    ]);
    await eventually(async () => status() === 'pending');
    expect(lastBrief(team)).toMatch(/\+Harmless.*sum - item/s);

    reading.open();
    const { verdict } = await review.judged();
    await idle();
    expect([verdict.headSha, verdict.mergeBase, status()]).toEqual([pull.headSha, first, 'success']);
    expect(await team.api.verdict.get.query({ verdictId: verdict.id })).toMatchObject({ mergeBase: first });
    for (const format of ['csv', 'json']) {
      const exported = await team.api.verdict.export.query({ workspaceId: team.workspaceId, format });
      expect(JSON.stringify(exported)).toContain(first);
    }
  },
);

test('a base that advances, or is rewritten after the merge base, changes nothing', async ({ team, shipped, poll }) => {
  const { remote, repoId, review, verdict, status } = shipped;
  const requests = team.model.requests.length;
  await remote.push('main', { 'other.txt': 'Later work\n' });
  await poll(repoId);
  await remote.forcePush('main', verdict.mergeBase);
  await poll(repoId);
  expect((await review.get()).verdict).toEqual(verdict);
  expect([team.model.requests.length, status()]).toEqual([requests, 'success']);
});

test('a pull request that is given another base is reviewed against that one', async ({ team, shipped, poll }) => {
  const { remote, repoId, pull, review, first } = shipped;
  await remote.git('branch', 'release', first);
  pull.edit({ baseRef: 'release' });
  await poll(repoId);
  expect((await review.judged()).verdict.mergeBase).toBe(first);
  expect(lastBrief(team)).toContain('sum - item');
});

test('a base that is replaced by unrelated history takes the ship away', async ({ shipped, poll }) => {
  const { remote, repoId, review, status } = shipped;
  await remote.forcePush('main', await remote.git('commit-tree', 'main^{tree}', '-m', 'Start again'));
  await poll(repoId);
  expect(await review.get()).toMatchObject({
    problem: expect.stringContaining('no history in common'),
    verdict: { stale: true },
  });
  expect(status()).toBe('error');
});

test('the base is GitHub’s, also where the source is a clone that has not heard of the force-push', async ({
  team,
  shipped,
  poll,
}) => {
  const { remote, repoId, review, first } = shipped;
  const clone = await scratchRepository({ 'a.txt': 'Replaced\n' });
  await remote.git('push', '--force', '--quiet', clone.path, 'main:upstream');
  await clone.git('reset', '--hard', 'upstream');
  await team.api.space.archive.mutate({ spaceId: review.spaceId });
  await team.api.repo.remove.mutate({ repoId });
  const { id } = await team.api.repo.add.mutate({
    workspaceId: team.workspaceId,
    source: clone.path,
    github: remote.fullName,
  });
  const again = await shipped.open(shipped.pull);
  expect([again.spaceId === review.spaceId, (await again.judged()).verdict.outcome]).toEqual([false, 'ship']);

  await remote.forcePush('main', first);
  await poll(id);
  expect((await again.judged()).verdict.mergeBase).toBe(first);
});

test('a merge keeps the ship that it rested on, even if the base is seen to move first', async ({
  team,
  shipped,
  poll,
}) => {
  const { remote, repoId, pull, verdict } = shipped;
  await remote.forcePush('main', pull.headSha);
  await poll(repoId);
  await pull.merge();
  await poll(repoId);
  expect(await team.api.verdict.get.query({ verdictId: verdict.id })).toMatchObject({
    state: 'merged',
    mergedWithoutShip: false,
  });
});

test('a pull request that undoes itself has nothing to review, and no success', async ({ team, shipped, poll }) => {
  const { repoId, pull, review, status } = shipped;
  const requests = team.model.requests.length;
  await pull.push({ 'notes.txt': null });
  await poll(repoId);
  expect(await review.get()).toMatchObject({
    problem: expect.stringContaining('Nothing to review'),
    verdict: { stale: true },
  });
  expect([team.model.requests.length, status()]).toEqual([requests, 'error']);

  await pull.push(mended);
  await poll(repoId);
  expect([(await review.get()).problem, status()]).toEqual([null, 'success']);
});

test('a branch keeps its verdict while its base advances, and is reviewed again when that is rewound', async ({
  team,
  poll,
}) => {
  scriptReviewers(team);
  const repo = await team.repository();
  const first = await repo.git('rev-parse', 'main');
  await repo.commit(broken);
  const review = await reviewBranch(team, { 'notes.txt': 'Harmless\n' }, repo);
  const { verdict } = await review.judged();

  await repo.git(
    'branch',
    '--force',
    'main',
    await repo.git('commit-tree', 'main^{tree}', '-p', 'main', '-m', 'Later'),
  );
  await poll(repo.id);
  expect((await review.get()).verdict).toEqual(verdict);

  await repo.git('branch', '--force', 'main', first);
  await poll(repo.id);
  const again = (await review.judged()).verdict;
  expect(again).toMatchObject({ headSha: verdict.headSha, mergeBase: first });
  expect(lastBrief(team)).toContain('sum - item');

  await repo.git('branch', '--force', 'main', 'change');
  await poll(repo.id);
  expect((await review.get()).verdict, 'merging it changes nothing').toEqual(again);

  await team.api.review.runAgain.mutate({ spaceId: review.spaceId });
  expect(await watchReview(team, review.spaceId).until(({ problem }) => problem)).toMatchObject({
    problem: expect.stringContaining('Nothing to review'),
    verdict: { stale: true },
    round: { number: 2 },
  });
});

test.for([
  ['is behind its base', [], {}],
  ['has only an empty commit', [{}], {}],
  ['undoes its own change', [{ 'a.txt': 'Added\n' }, { 'a.txt': null }], {}],
  ['was squashed into its base', [mended], mended],
])('a branch that %s has nothing to review', async ([, commits, onBase], { team }) => {
  const { api, workspaceId } = team;
  const repo = await team.repository();
  await repo.git('switch', '--create', 'change');
  for (const files of commits) await repo.commit(files);
  await repo.git('switch', 'main');
  await repo.commit(onBase, 'Go on');
  const opening = api.review.open.mutate({ workspaceId, repoId: repo.id, base: 'main', head: 'change' });
  expect(await refusalOf(opening)).toEqual({
    code: 'BAD_REQUEST',
    message: expect.stringContaining('Nothing to review'),
  });
  expect([(await api.review.list.query({ workspaceId })).items, team.model.requests]).toEqual([[], []]);
});
