import { call, say } from '@detent/testkit';
import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { broken, connectGitHub, finds, scriptReviewers } from '../support/reviews.ts';
import { fix } from '../support/samples.ts';
import { refusalOf, test } from '../support/world.ts';

const shell = (command) => call('shell', { command });
const commit = [call('edit_file', fix), call('git_commit', { message: 'Fix' })];

async function logged({ api, workspaceId }) {
  const { items } = await api.audit.list.query({ workspaceId });
  return items.flatMap(({ action }) => (/^(branch|shell|review\.publish)/.test(action) ? [action] : [])).reverse();
}

/** The log takes no such event, as when the server dies just before writing it. */
async function loseEvent(world, { workspaceId }, action) {
  const condition = `action <> '${action}' or workspace_id <> '${workspaceId}'`;
  await world.db.execute(sql.raw(`alter table audit_events add check (${condition}) not valid`));
}

test('a push from the shell is logged before it runs and after, without its text', async ({ team }) => {
  const space = await team.space({ autonomy: 'actFreely' });
  await space.run(
    shell('git status'),
    shell('git init -q --bare /tmp/made-up.git && git push -q /tmp/made-up.git HEAD:refs/heads/copy'),
    shell('git push /tmp/nowhere.git HEAD'),
    say('Done.'),
  );
  expect(await logged(team)).toEqual(['shell.push.start', 'shell.push', 'shell.push.start', 'shell.push.fail']);
  const { content } = await team.api.audit.export.query({ workspaceId: team.workspaceId, format: 'json' });
  expect(content).toContain('Coder began a command that pushes in “Fix the total”.');
  expect(content).not.toContain('made-up.git');
});

test('a push whose outcome is never written is in the log all the same', async ({ team, world }) => {
  const space = await team.space({ autonomy: 'actFreely' });
  await loseEvent(world, team, 'branch.push');
  await space.run(...commit, call('git_push', {}), say('Done.'));
  expect(await space.repo.git('branch', '--list', space.branch)).toContain(space.branch);
  expect(await logged(team)).toEqual(['branch.push.start']);
});

test('a push whose intent cannot be logged is not made', async ({ team, world }) => {
  const space = await team.space({ autonomy: 'actFreely' });
  await loseEvent(world, team, 'branch.push.start');
  await space.run(...commit, call('git_push', {}), say('Done.'));
  expect(await space.repo.git('branch', '--list', space.branch)).toBe('');
});

test('a push that the repository turns down is logged as failed', async ({ team }) => {
  const space = await team.space();
  await space.run(...commit, say('Done.'));
  await space.repo.git('switch', '-c', space.branch);
  await space.repo.git('commit', '--allow-empty', '-m', 'Theirs');
  await space.repo.git('switch', '-');
  expect(await team.done(team.api.space.push.mutate({ spaceId: space.spaceId }))).toMatchObject({ status: 'failed' });
  expect(await logged(team)).toEqual(['branch.push.start', 'branch.push.fail']);
});

test('a pull request and a publication are logged before GitHub hears of them', async ({ team, github, world }) => {
  const { remote, repoId, open } = await connectGitHub(team, github);
  const space = await team.space({ repoId });
  await space.run(...commit, say('Done.'));
  scriptReviewers(team, { correctness: [finds()] });
  const review = await open(await remote.openPull({ title: 'Subtract', files: broken }));
  await review.judged();
  await loseEvent(world, team, 'review.publish');
  expect((await refusalOf(team.api.review.publish.mutate({ spaceId: review.spaceId }))).code).not.toBe('OK');

  await team.done(team.api.space.pullRequest.mutate({ spaceId: space.spaceId, title: 'Fix' }));
  expect(await logged(team)).toEqual([
    'review.publish.start',
    'branch.push.start',
    'branch.push',
    'branch.pullRequest.start',
    'branch.pullRequest',
  ]);
});
