import { randomUUID } from 'node:crypto';
import { migrate, withMigrationLock } from '@detent/db/migrate';
import { scratchDatabase } from '@detent/testkit';
import { judge } from '@detent/verdicts';
import { expect, inject, test } from 'vitest';
import { inserterFor, migrations, releasedMigrations } from '../support/migrations.ts';

test('after the upgrade old verdicts replay to the same outcome, and a member’s dispute asks an operator', async () => {
  const { url } = await scratchDatabase(inject('postgres').url);
  await migrate(url, await releasedMigrations());
  const [workspaceId, reviewId, member, operator, peer, helper, kept, duplicate] = Array.from({ length: 8 }, () =>
    randomUUID(),
  );
  const title = 'It sends {"disputed":true}';
  const verdicts = [
    ['P1', true, 'ship'],
    ['P1', false, 'hold'],
    ['P0', true, 'hold'],
    ['P0', false, 'block'],
  ];
  const opinions = [
    ...[member, operator, peer, helper].map((id) => ({ stance: 'disputes', by: { id, name: 'N' }, reason: 'nah' })),
    { stance: 'confirms', by: { id: member, name: 'N' }, reason: 'So.' },
  ];

  await withMigrationLock(url, async (client) => {
    const insert = await inserterFor(client, workspaceId);
    await insert('members', { user_id: member, role: 'member' });
    await insert('members', { user_id: operator, role: 'operator' });
    await insert('agents', { id: peer, name: 'peer-reviewer', role: 'peer' });
    await insert('agents', { id: helper, name: 'helper' });
    const refs = { base_ref: 'main', base_sha: 'a', head_ref: 'change', head_sha: 'b', subject: 'branch', title };
    await insert('reviews', { ...refs, id: reviewId, space_id: reviewId, repo_id: reviewId, asked_by: member });
    await insert('review_rounds', {
      id: reviewId,
      review_id: reviewId,
      number: 1,
      head_sha: 'b',
      tree: 't',
      merge_base: 'a',
    });
    const node = { review_id: reviewId, kind: 'bug', title, body: '', anchored_at: 'b', found_in: 't', authors: '[]' };
    await insert('review_nodes', { ...node, id: kept, opinions: JSON.stringify(opinions) });
    await insert('review_nodes', { ...node, id: duplicate, merged_into: kept });
    await insert('review_nodes', { ...node, merged_into: duplicate });
    for (const [priority, disputed, outcome] of verdicts) {
      const inputs = JSON.stringify({
        findings: [{ id: kept, title, status: 'open', priority, confidence: 0.9, axes: [], disputed }],
        evidence: [{ name: 'checks', gated: true, report: { state: 'pass', detail: 'It printed \0.' } }],
      });
      const row = { review_id: reviewId, round_id: reviewId, head_sha: 'b', outcome, inputs, judgement: '{}' };
      await insert('verdicts', row);
    }
  });
  await migrate(url, migrations);

  await withMigrationLock(url, async (client) => {
    const { rows } = await client.query('select outcome, inputs from verdicts order by created_at');
    expect(rows.map(({ inputs }) => judge(inputs).outcome)).toEqual(verdicts.map(([, , outcome]) => outcome));
    expect(rows[0].inputs.findings[0].title).toBe(title);

    const nodes = await client.query('select opinions, merged_into from review_nodes order by created_at');
    const weights = ['asks', 'counts', 'counts', 'asks', 'counts'];
    expect(nodes.rows).toEqual([
      { merged_into: null, opinions: opinions.map((opinion, at) => ({ ...opinion, weight: weights[at] })) },
      { merged_into: kept, opinions: [] },
      { merged_into: kept, opinions: [] },
    ]);
  });
});
