import { randomUUID } from 'node:crypto';
import { migrate, withMigrationLock } from '@detent/db/migrate';
import { scratchDatabase } from '@detent/testkit';
import { expect, inject, test } from 'vitest';
import { inserterFor, migrations, releasedMigrations } from '../support/migrations.ts';

const some = randomUUID();

/** Stores rows as the first release did, upgrades, and gives a way to query the result. */
async function upgraded(fill) {
  const { url } = await scratchDatabase(inject('postgres').url);
  await migrate(url, await releasedMigrations());
  await withMigrationLock(url, async (client) => fill(await inserterFor(client, randomUUID())));
  await migrate(url, migrations);
  return (query) => withMigrationLock(url, async (client) => (await client.query(query)).rows);
}

test('after the upgrade a space says whether it is for work, a review or the merges of a run', async () => {
  const rows = await upgraded(async (insert) => {
    const space = (name, mode, run_id = null) => insert('spaces', { name, mode, run_id, created_by: some });
    const run = { name: 'Run', started_by: some, budget: '{}', autonomy: 'actFreely', max_parallel: 1 };
    await space('a person’s', 'plan');
    await insert('runs', { ...run, review_id: some, space_id: await space('a pull request’s', 'review') });
    await insert('runs', { ...run, id: some, space_id: await space('a run’s own', 'review', some) });
    await space('a step’s, in Review mode', 'review', some);
  });

  expect(await rows('select name, kind from spaces order by created_at')).toEqual([
    { name: 'a person’s', kind: 'work' },
    { name: 'a pull request’s', kind: 'review' },
    { name: 'a run’s own', kind: 'integration' },
    { name: 'a step’s, in Review mode', kind: 'work' },
  ]);
  await expect(rows(`update spaces set mode = 'chat' where kind = 'integration'`)).rejects.toThrow('spaces_read_only');
});

test('after the upgrade a waiting turn says whether it waits for a person or for its run', async () => {
  const rows = await upgraded(async (insert) => {
    const within = { space_id: some, conversation_id: some };
    const turn = (status) =>
      insert('turns', { ...within, status, agent_id: some, started_by: some, sent_in_mode: 'plan' });
    const asked = async (kind, status) =>
      insert('requests', { ...within, kind, status, turn_id: await turn('waiting'), call_id: 'call', ask: '{}' });
    await asked('question', 'open');
    await asked('confirmation', 'open');
    await asked('question', 'answered');
    await asked('plan_exit', 'open');
    await turn('running');
  });

  const turns = await rows('select waiting_on from turns order by created_at');
  expect(turns.map(({ waiting_on }) => waiting_on)).toEqual(['person', 'person', 'run', 'run', null]);
  for (const change of [`status = 'queued'`, 'waiting_on = null']) {
    await expect(rows(`update turns set ${change}`)).rejects.toThrow('turns_wait_on_something');
  }
});

test('after the upgrade a check that waited has an open request, and one that was confirmed a granted one', async () => {
  const checkRuns = [
    { command: 'of an earlier round', status: 'awaiting' },
    { command: 'npm test', status: 'running', confirmed: true },
    { command: 'echo \'"status":"awaiting","confirmed":true\'', status: 'passed', output: '\0' },
    { command: 'npm test', status: 'awaiting' },
  ];
  const rows = await upgraded(async (insert) => {
    const refs = { base_ref: 'main', base_sha: 'a', head_ref: 'change', head_sha: 'b', subject: 'pull', title: 'T' };
    const rounds = [];
    for (const [number, checkRun] of checkRuns.entries()) {
      const round = { review_id: some, number, head_sha: 'b', tree: 't', merge_base: 'a' };
      rounds.push(await insert('review_rounds', { ...round, check_run: JSON.stringify(checkRun) }));
    }
    await insert('reviews', { ...refs, id: some, space_id: some, repo_id: some, asked_by: some, round_id: rounds[3] });
    await insert('conversations', { space_id: some });
    await insert('inbox_posts', { subject: 'check', subject_id: rounds[3] });
  });

  const rounds = await rows(`
    select check_run, requests.status, subject from review_rounds
    left join requests on round_id = review_rounds.id left join inbox_posts on subject_id = requests.id order by number`);
  expect(rounds.map(({ status }) => status)).toEqual(['lapsed', 'granted', null, 'open']);
  expect(rounds.map(({ check_run }) => check_run)).toEqual(checkRuns.map(({ confirmed: _, ...rest }) => rest));
  expect(rounds[3].subject).toBe('request');
});

test('after the upgrade a reviewer that had yet to start has its diff in its brief', async () => {
  const [prompt, diff] = ['It says ","diff":" and ends in \\', '    1 +\0 ","diff":"'];
  const rows = await upgraded(async (insert) => {
    const step = (key, body, extras) =>
      insert('steps', { key, body, run_id: some, title: key, depends_on: [], extras: JSON.stringify(extras) });
    await step('pending', 'reviewer', { prompt, diff });
    await step('started', 'reviewer', {});
    await step('of a pipeline', 'agent', { prompt, diff });
  });

  expect(await rows('select extras from steps order by created_at')).toEqual([
    { extras: { prompt: `${prompt}\n\n${diff}` } },
    { extras: {} },
    { extras: { prompt, diff } },
  ]);
});
