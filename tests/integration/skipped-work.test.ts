import { call, say } from '@detent/testkit';
import { expect } from 'vitest';
import { approved, filesIn } from '../support/crew.ts';
import { refusalOf, test } from '../support/world.ts';

const givesUp = () => [call('complete_ticket', { outcome: 'failed', summary: 'It cannot be done.' }), say('Sorry.')];

async function ticketStatuses({ api, workspaceId }) {
  const { items } = await api.ticket.list.query({ workspaceId });
  return Object.fromEntries(items.map(({ title, status }) => [title, status]));
}

test('a run whose only ticket is skipped has done nothing, and waits until it is retried or cancelled', async ({
  team,
}) => {
  const { api, workspaceId } = team;
  const run = await approved(team, { a: [] }, { scripts: { a: givesUp() } });
  const [{ id: stepId }] = (await run.rested()).steps;
  await api.run.skip.mutate({ stepId });
  await run.rested();

  expect((await api.run.list.query({ workspaceId, status: 'paused' })).items).toMatchObject([
    { doneCount: 0, skippedCount: 1, pause: { text: expect.stringContaining('all its work was skipped') } },
  ]);
  expect(await ticketStatuses(team)).toEqual({ 'Ship it': 'blocked', a: 'cancelled' });
  expect((await run.step('synthesis')).attempts).toEqual([]);

  await api.run.retry.mutate({ stepId });
  expect(await run.rested()).toMatchObject({ status: 'completed', doneCount: 2, skippedCount: 0 });
  expect(await ticketStatuses(team)).toEqual({ 'Ship it': 'done', a: 'done' });
});

test('a run that went on without a ticket says so, and its goal is not done', async ({ team }) => {
  const run = await approved(team, { a: [], b: ['a'] }, { scripts: { a: givesUp(), b: givesUp() } });
  const [a, b] = (await run.rested()).steps;
  await team.api.run.skip.mutate({ stepId: a.id });
  await run.rested();
  expect((await refusalOf(team.api.run.retry.mutate({ stepId: a.id }))).code).toBe('CONFLICT');
  await team.api.run.retry.mutate({ stepId: b.id });

  expect(await run.rested()).toMatchObject({ status: 'completed', stepCount: 3, doneCount: 2, skippedCount: 1 });
  expect(filesIn(await run.patch())).toEqual(['b.txt']);
  expect(await ticketStatuses(team)).toEqual({ 'Ship it': 'cancelled', a: 'cancelled', b: 'done' });
  expect((await run.space.notices()).at(-1).text).toBe('The run completed without “a”');
});
