import { expect } from 'vitest';
import { test } from '../support/hub.ts';
import { mended } from '../support/reviews.ts';

const checksOf = ({ axes }) => axes.find(({ name }) => name === 'checks');
const onlyForCode = { '.github/workflows/ci.yml': 'on:\n  pull_request:\n    paths: [src/**]\n' };
const docs = { 'notes.md': 'Notes.\n' };

test('a fine-grained token sees a failed job that a later one of the same name would hide', async ({ github, hub }) => {
  github.account.permissions.checks = 'none';
  await hub.remote.setCheck('main', 'test', 'success', { event: 'push' });
  const pull = await hub.remote.openPull({ files: mended });
  await hub.remote.setCheck(pull.headSha, 'test', 'failure', { workflow: 'Server' });
  await hub.remote.setCheck(pull.headSha, 'test', 'success', { workflow: 'Client' });
  await hub.hear(pull.delivery('opened'));
  expect(hub.status(pull)).toMatchObject({ state: 'failure', description: expect.stringContaining('Block') });

  await hub.hear((await hub.remote.setCheck(pull.headSha, 'test', 'success', { workflow: 'Server' })).delivery());
  expect(hub.status(pull).state).toBe('success');
});

test('of two required jobs with one name in one workflow, the failed one counts', async ({ github, hub }) => {
  hub.remote.requireChecks('main', ['test']);
  const pull = await hub.remote.openPull({ files: mended });
  const { suiteId } = await hub.remote.startWorkflow(pull.headSha, { result: 'failure' });
  const job = { name: 'test', status: 'completed', check_suite: { id: suiteId } };
  const check_runs = ['failure', 'success'].map((conclusion, id) => ({ ...job, id, conclusion }));
  github.failNext({ match: /check-runs/, status: 200, body: { total_count: 2, check_runs } });
  expect(checksOf(await (await hub.open(pull)).judged())).toMatchObject({ state: 'fail' });
});

test('odd answers leave the checks unavailable, and the reviewers run', async ({ github, hub }) => {
  const pull = await hub.remote.openPull({ files: mended });
  const passed = await hub.remote.setCheck(pull.headSha, 'test', 'success');
  const answerOddly = () =>
    github.failNext({
      match: new RegExp(`${pull.headSha}/check-runs`),
      status: 200,
      body: { total_count: 1, check_runs: [null] },
    });
  answerOddly();
  github.failNext({ match: /comments/, status: 200, body: [{ body: 7 }] });
  const review = await hub.open(pull);
  const { axes, verdict, problem } = await review.judged();
  expect(axes).toMatchObject([
    ...Array(4).fill({ state: 'pass' }),
    { name: 'checks', state: 'unavailable', gated: true },
  ]);
  expect([verdict.outcome, problem]).toEqual(['hold', null]);

  await hub.poll();
  expect(hub.status(pull).state).toBe('success');
  answerOddly();
  await hub.hear(passed.delivery());
  expect(checksOf(await review.get()).detail).toContain('does not describe check runs');
  expect(hub.status(pull).state).toBe('failure');
});

test('CI that path filters skip is neither awaited for ever nor taken for a pass', async ({ hub }) => {
  await hub.remote.push('main', onlyForCode);
  const pull = await hub.remote.openPull({ files: docs });
  await hub.hear(pull.delivery('opened'));
  expect(hub.status(pull).state).toBe('pending');

  await hub.ageRounds('11 minutes');
  await hub.poll();
  expect(hub.status(pull).state).toBe('failure');
  expect(checksOf(await hub.reviewOf(pull))).toMatchObject({
    state: 'unavailable',
    detail: expect.stringContaining('No CI ran'),
  });

  await hub.configure({ checkCommand: 'test -f notes.md' });
  await hub.hear(pull.delivery());
  expect(checksOf(await hub.reviewOf(pull))).toMatchObject({ state: 'pass', detail: 'The check command passed.' });
  await hub.hear((await hub.remote.setCheck(pull.headSha, 'late', 'failure')).delivery());
  expect(hub.status(pull).description).toContain('Block');
});

test('a required check is awaited for as long as anything runs, and no command stands in for it', async ({ hub }) => {
  hub.remote.requireChecks('main', ['deploy']);
  await hub.configure({ checkCommand: 'true' });
  const pull = await hub.remote.openPull({ files: docs });
  await hub.remote.setCheck(pull.headSha, 'build', 'running');
  await hub.hear(pull.delivery('opened'));
  await hub.ageRounds('1 hour');
  await hub.poll();
  expect(hub.status(pull).state).toBe('pending');

  await hub.hear((await hub.remote.setCheck(pull.headSha, 'build', 'success')).delivery());
  expect(checksOf(await hub.reviewOf(pull)).detail).toContain('Never ran in CI: deploy');
  expect(hub.status(pull).state).toBe('failure');
});

test('the link with Detent’s host looks for a push, also for a viewer', async ({ team, hub }) => {
  const pull = await hub.remote.openPull({ files: mended });
  const review = await hub.open(pull);
  await review.judged();
  await hub.idle();
  const headSha = await pull.push(docs);
  const viewer = await team.join('viewer');
  await viewer.api.review.locate.query({ repo: 'acme/checkout', number: pull.number });
  const seen = await review.get();
  expect(seen.headSha).toBe(headSha);
  await review.judged(headSha);
});
