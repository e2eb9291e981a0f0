import { reviewNodes } from '@detent/db';
import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import { test } from '../support/hub.ts';
import { broken, finds, forEachFinding, scriptReviewers } from '../support/reviews.ts';
import { refusalOf } from '../support/world.ts';

const suggestion = '  return items.reduce((sum, item) => sum + item.price, 0);';

async function reviewed(team, hub, finding: object) {
  scriptReviewers(team, { correctness: [finds(finding)], peer: [forEachFinding('confirm_review_node')] });
  const pull = await hub.remote.openPull({ files: broken });
  const review = await hub.open(pull);
  const { findings } = await review.judged();
  await hub.idle();
  const publish = (more = {}) => team.api.review.publish.mutate({ spaceId: review.spaceId, ...more });
  return { pull, review, findingId: findings[0].id, publish };
}

test('a verdict that GitHub would read as the last one is nothing new', async ({ team, hub }) => {
  const { api, workspaceId } = team;
  const { pull, review, findingId, publish } = await reviewed(team, hub, { priority: 'P3' });
  const first = await publish();
  expect(first.isNew).toBe(true);
  await api.finding.dismiss.mutate({ findingId, reason: 'It is meant.' });
  await api.finding.reopen.mutate({ findingId });
  for (const _ of ['a new verdict', 'the same again']) {
    expect(await publish()).toEqual({ url: first.url, isNew: false, message: expect.stringMatching(/^Nothing new/) });
  }
  expect(pull.reviews).toHaveLength(1);
  const { items } = await api.audit.list.query({ workspaceId });
  expect(items.filter(({ action }) => action.startsWith('review.publish'))).toHaveLength(2);

  const grave = { kind: 'bug', priority: 'P1', confidence: 1, title: 'No test covers it', body: 'Add one.' };
  await api.finding.add.mutate({ spaceId: review.spaceId, ...grave });
  expect((await publish()).isNew).toBe(true);
  expect(pull.reviews[1].body).toContain('Hold');
});

test.for(['merged', 'closed'])(
  'a pull request that was %s just now takes a confirmation',
  async (state, { team, hub }) => {
    const { pull, review, publish } = await reviewed(team, hub, {});
    await (state === 'merged' ? pull.merge() : pull.close());
    expect(await refusalOf(publish())).toEqual({
      code: 'CONFLICT',
      message: expect.stringContaining(`has been ${state}`),
    });
    await review.until((now) => now.state === state);
    expect(pull.reviews).toEqual([]);
    await publish({ evenIfClosed: true });
    expect(pull.reviews).toHaveLength(1);
  },
);

test('a verdict is published after its base has advanced, and not after its base was rewritten', async ({
  team,
  hub,
}) => {
  const first = await hub.remote.push('main', { 'a.txt': 'A\n' });
  await hub.remote.push('main', { 'b.txt': 'B\n' });
  const { pull, findingId, publish } = await reviewed(team, hub, {});
  await hub.remote.push('main', { 'c.txt': 'C\n' });
  expect((await publish()).isNew).toBe(true);

  await team.api.finding.dismiss.mutate({ findingId, reason: 'It is meant.' });
  await hub.idle();
  await hub.remote.forcePush('main', first);
  expect((await refusalOf(publish())).message).toContain('The base of #1 has changed');
  expect(pull.reviews).toHaveLength(1);
});

test('a suggestion is not published for lines that were rewritten, before or after Detent hears of it', async ({
  team,
  hub,
  world,
}) => {
  const { pull, review, findingId, publish } = await reviewed(team, hub, { suggestion });
  const rewritten =
    'export function total(items) {\n  let sum = 0;\n  for (const { price } of items) sum -= price;\n  return sum;\n}\n';
  const headSha = await pull.push({ 'src/total.js': rewritten });
  expect((await refusalOf(publish())).message).toContain('has been pushed to');
  await review.judged(headSha);
  // The first release followed the lines and kept the suggestion.
  await world.db.update(reviewNodes).set({ suggestion }).where(eq(reviewNodes.id, findingId));
  await publish();
  expect(pull.inlineComments).toHaveLength(1);
  expect(JSON.stringify([pull.reviews, pull.inlineComments])).not.toContain('sum + item.price');
});

test('a suggestion whose lines have only moved is published at their new place', async ({ team, hub }) => {
  const { pull, review, publish } = await reviewed(team, hub, { suggestion });
  const headSha = await pull.push({ 'src/total.js': `// Adds up a cart.\n${broken['src/total.js']}` });
  await hub.hear(pull.delivery());
  await review.judged(headSha);
  await publish();
  expect(pull.inlineComments).toMatchObject([{ line: 3, body: expect.stringContaining(`suggestion\n${suggestion}`) }]);
});
