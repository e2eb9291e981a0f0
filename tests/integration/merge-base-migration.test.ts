import { randomUUID } from 'node:crypto';
import { migrate, withMigrationLock } from '@detent/db/migrate';
import { scratchDatabase } from '@detent/testkit';
import { expect, inject, test } from 'vitest';
import { inserterFor, migrations, releasedMigrations } from '../support/migrations.ts';

test('after the upgrade a verdict has its merge base and its peer’s failure, and an open round no unsigned pass', async () => {
  const { url } = await scratchDatabase(inject('postgres').url);
  await migrate(url, await releasedMigrations());
  const [workspaceId, reviewId, runId] = [randomUUID(), randomUUID(), randomUUID()];
  const parts = JSON.stringify([
    { key: 'security', axis: 'security', report: { state: 'pass', detail: 'The reviewer read every changed hunk.' } },
    { key: 'tests', axis: 'tests', report: { state: 'unavailable', detail: 'The server said \0.' } },
  ]);

  await withMigrationLock(url, async (client) => {
    const insert = await inserterFor(client, workspaceId);
    const round = { review_id: reviewId, head_sha: 'head', tree: 'tree', parts };
    const ended = { number: 1, merge_base: 'older', run_id: runId, finalized_at: new Date() };
    const first = await insert('review_rounds', { ...round, ...ended });
    const open = await insert('review_rounds', { ...round, number: 2, merge_base: 'newer' });
    const refs = { base_ref: 'main', base_sha: 'base', head_ref: 'change', head_sha: 'head', subject: 'branch' };
    const owners = { space_id: reviewId, repo_id: reviewId, asked_by: reviewId };
    await insert('reviews', { ...refs, ...owners, id: reviewId, title: 'Change', round_id: open });
    const peer = { key: 'peer', title: 'Peer check', body: 'peer', depends_on: [], extras: '{}', status: 'failed' };
    const stepId = await insert('steps', { ...peer, run_id: runId });
    await insert('step_attempts', { run_id: runId, step_id: stepId, status: 'failed', summary: 'The key is wrong.' });
    const judged = { outcome: 'hold', inputs: '{"findings":[],"evidence":[]}', judgement: '{}' };
    await insert('verdicts', { ...judged, review_id: reviewId, round_id: first, head_sha: 'head' });
  });
  await migrate(url, migrations);

  await withMigrationLock(url, async (client) => {
    const rowsOf = async (query) => (await client.query(query)).rows;
    expect(await rowsOf('select merge_base from reviews')).toEqual([{ merge_base: 'newer' }]);
    expect(await rowsOf('select merge_base, warnings from verdicts')).toEqual([
      { merge_base: 'older', warnings: [expect.stringMatching(/^The peer check failed.* The key is wrong\.$/)] },
    ]);
    const rounds = await rowsOf('select parts from review_rounds order by number');
    expect(rounds.map((round) => round.parts.map(({ report }) => report.state))).toEqual([
      ['pass', 'unavailable'],
      ['partial', 'unavailable'],
    ]);
  });
});
