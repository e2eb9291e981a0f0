import { randomUUID } from 'node:crypto';
import { migrate, withMigrationLock } from '@detent/db/migrate';
import { scratchDatabase } from '@detent/testkit';
import { expect, inject, test } from 'vitest';
import { inserterFor, migrations, releasedMigrations } from '../support/migrations.ts';

test('a round of a fork from before the upgrade does not pass for one that a member started', async () => {
  const { url } = await scratchDatabase(inject('postgres').url);
  await migrate(url, await releasedMigrations());
  await withMigrationLock(url, async (client) => {
    const insert = await inserterFor(client, randomUUID());
    for (const [at, isFork] of [false, true].entries()) {
      const refs = { base_ref: 'main', base_sha: 'base', head_ref: 'change', head_sha: 'head' };
      const owners = { space_id: randomUUID(), repo_id: randomUUID(), asked_by: randomUUID() };
      const pull = { subject: 'pull', number: at + 1, title: 'Change', pull: JSON.stringify({ isFork }) };
      const reviewId = await insert('reviews', { ...refs, ...owners, ...pull });
      const round = { number: 1, head_sha: 'head', tree: 'tree', merge_base: 'base', parts: '[]' };
      await insert('review_rounds', { ...round, review_id: reviewId });
    }
  });
  await migrate(url, migrations);

  await withMigrationLock(url, async (client) => {
    const { rows } = await client.query(`select by_outsider, review_rounds.unasked
      from reviews join review_rounds on review_id = reviews.id order by reviews.number`);
    expect(rows).toEqual([
      { by_outsider: false, unasked: false },
      { by_outsider: true, unasked: true },
    ]);
  });
});
