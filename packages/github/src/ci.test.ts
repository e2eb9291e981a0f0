import { startFakeGitHub } from '@detent/testkit';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { GitHub, GitHubError } from './index.ts';

const github = await startFakeGitHub();
const repo = await github.addRepository('acme/shop', { 'cart.ts': 'Cart\n' });
await repo.setCheck('main', 'test', 'success', { event: 'push' });
let changes = 0;

afterAll(() => github.close());
afterEach(() => {
  repo.requireChecks('main', []);
  expect(github.refusals.splice(0)).toEqual([]);
});

async function opened(limits: object) {
  const client = new GitHub({ apiUrl: github.apiUrl, token: github.addAccount('ada', limits).token });
  const pull = await repo.openPull({ files: { 'cart.ts': `Change ${++changes}\n` } });
  const read = () => client.ci(repo.fullName, pull);
  const states = async () => (await read()).checks.map(({ name, state }) => `${name} ${state}`);
  return { sha: pull.headSha, read, states };
}

const tokens = { classic: {}, 'fine-grained': { checks: 'none' } };

describe.each(Object.entries({ ...tokens, 'Checks-only': { actions: 'none' } }))('with a %s token', (_, limits) => {
  test.each([
    ['another workflow', { workflow: 'Docs' }],
    ['another event', { event: 'push' }],
  ])('a job that passes later in %s does not hide a failed one, and a re-run does', async (_, elsewhere) => {
    const { sha, read, states } = await opened(limits);
    await repo.setCheck(sha, 'test', 'failure');
    await repo.setCheck(sha, 'test', 'success', elsewhere);
    expect(await read()).toMatchObject({ expected: true, checks: [{ name: 'test', state: 'failed' }] });
    repo.requireChecks('main', ['test']);
    expect(await states()).toEqual(['test failed']);
    await repo.setCheck(sha, 'test', 'running');
    expect(await states()).toEqual(['test running']);
    await repo.setCheck(sha, 'test', 'success');
    expect(await states()).toEqual(['test passed']);
  });
});

describe.each(Object.entries(tokens))('with a %s token', (_, limits) => {
  test('a new run of a workflow replaces the one that it cancelled', async () => {
    const { sha, states } = await opened(limits);
    await repo.setCheck(sha, 'test', 'cancelled');
    await repo.startWorkflow(sha);
    await repo.setCheck(sha, 'test', 'success');
    expect(await states()).toEqual(['test passed']);
  });

  test('a workflow counts while its jobs do not tell how it stands', async () => {
    const { sha, read, states } = await opened(limits);
    const run = await repo.startWorkflow(sha, { result: 'running' });
    await repo.setCheck(sha, 'build', 'success');
    await repo.startWorkflow(sha, { workflow: 'Broken', result: 'startup_failure' });
    await repo.startWorkflow(sha, { workflow: 'Unapproved', result: 'action_required' });
    expect(await states()).toEqual(['Broken failed', 'build passed', 'CI running', 'Unapproved missing']);

    repo.requireChecks('main', ['deploy']);
    expect(await read()).toMatchObject({ checks: [{ name: 'deploy', state: 'missing' }], isBusy: true });
    run.result = undefined;
    expect(await read()).toMatchObject({ isBusy: false });
  });
});

const oddItems = [
  [null],
  [{}],
  [{ name: 7, context: 7, type: 7 }],
  [{ name: 'test', conclusion: 'splendid' }],
  'none',
  null,
];

test.each([
  [/check-runs/, 'check_runs', tokens.classic],
  [/actions\/runs\?/, 'workflow_runs', tokens['fine-grained']],
  [/\/jobs/, 'jobs', tokens['fine-grained']],
  [/\/status\?/, 'statuses', tokens.classic],
  [/rules/, 'rules', tokens.classic],
  [/shop\/branches/, 'protection', tokens.classic],
])('an odd answer to %s is never read as a result', async (match, key, limits) => {
  const { sha, read } = await opened(limits);
  await repo.setCheck(sha, 'test', 'success');
  const bodies = [{}, [null], 7, '<html>', null, { total_count: 1, others: [] }];
  for (const body of [...bodies, ...oddItems.map((items) => ({ total_count: 1, [key]: items }))]) {
    github.failNext({ match, status: 200, body });
    await expect(read(), JSON.stringify(body)).rejects.toThrow(GitHubError);
  }
});
