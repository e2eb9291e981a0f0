import { call, say } from '@detent/testkit';
import { expect } from 'vitest';
import { watchRun } from '../support/crew.ts';
import { reviewBranch, scriptReviewers } from '../support/reviews.ts';
import { test } from '../support/world.ts';

const report = (who) =>
  `mkdir -p "$npm_config_cache"; touch "$npm_config_cache/${who}"; echo "${who}=<\${MARKED:+marked}\${PRIVATE:+private}$(ls .env 2>/dev/null)>"`;

test('code under review gets only marked secrets and its own cache, however it comes to run', async ({ team }) => {
  const { api, workspaceId } = team;
  const repo = await team.repository();
  const repoId = repo.id;
  await api.secret.set.mutate({ repoId, kind: 'variable', name: 'MARKED', value: 'made-up-1', forReviews: true });
  await api.secret.set.mutate({ repoId, kind: 'variable', name: 'MARKED', value: 'made-up-2' });
  await api.secret.set.mutate({ repoId, kind: 'variable', name: 'PRIVATE', value: 'made-up-3' });
  await api.secret.set.mutate({ repoId, kind: 'file', name: '.env', value: 'KEY=made-up-4' });
  await api.repo.update.mutate({
    repoId,
    setupCommand: `${report('setup')} > seen`,
    checkCommand: `cat seen; ${report('check')}`,
  });
  scriptReviewers(team, {
    agent: [call('shell', { command: 'ls "$npm_config_cache" 2>/dev/null; echo end' }), say('Done.')],
  });

  const review = await reviewBranch(team, { 'new.txt': 'New.\n' }, repo);
  expect((await review.judged()).round.checkRun.output).toContain(
    'setup=<marked>\ncheck=<marked>\n[It ran without 2 of the repository’s secrets. Code under review gets only',
  );

  const nodes = [
    { key: 'c', body: 'command', dependsOn: [], extras: { command: report('step'), spaceId: review.spaceId } },
  ];
  const { id: pipelineId } = await api.pipeline.save.mutate({ workspaceId, name: 'In the review', nodes });
  const run = await watchRun(team, (await api.pipeline.run.mutate({ pipelineId, repoId })).id).rested();
  expect(JSON.stringify(await api.run.attempts.query({ stepId: run.steps[0].id }))).toContain('step=<marked>');

  const { id: secretId } = (await api.secret.list.query({ repoId })).items.find(({ name }) => name === '.env');
  await api.secret.update.mutate({ secretId, forReviews: true });
  expect((await review.push({ 'new.txt': 'Newer.\n' })).round.checkRun.output).toContain('check=<marked.env>');
  const { policy } = await api.space.inspect.query({ spaceId: review.spaceId });
  expect(policy).toMatchObject({ secrets: { value: 'for-reviews' }, cache: { value: 'own' } });

  await api.repo.update.mutate({ repoId, setupCommand: null });
  const space = await team.space({ repoId });
  await space.run();
  expect((await space.results())[0].text).toBe('end\n[Exit code 0.]');
});
