import { call, gate, say } from '@detent/testkit';
import type { Page } from '@playwright/test';
import { approved, done, nodesOf, propose, scriptCrew, ticketOf, watchRun } from '../support/crew.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, fill, node, region, transcript } from './page.ts';

const plan = { goal: 'Ship it', nodes: nodesOf({ a: [], b: ['a'] }) };
const dialog = (page: Page) => page.getByRole('dialog');
const note = (page: Page) => page.getByLabel('Note (optional)');

test('one plan in two tabs: a save in the second leaves the draft of the first, also through a reload', async ({
  team,
  page,
  watch,
}) => {
  const space = await team.space({ repoId: null });
  const { id: proposalId } = await propose(team, space, plan);
  const second = await page.context().newPage();
  watch(second);
  await page.goto(spaceUrl(team, space, '?tab=plan&node=a'));
  await second.goto(spaceUrl(team, space, '?tab=plan&node=b'));
  await node(second, 'b').waitFor();
  await fill(page, { Title: 'From the first' });
  await fill(second, { Title: 'From the second' });
  await button(second, 'Save').click();

  await expect(region(page, 'Draft')).toContainText('Your changes are kept');
  await page.reload();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('From the first');
  await button(page, 'Merge').click();
  await button(page, 'Merge into my draft').click();
  await button(page, 'Save').click();
  await expect(region(page, 'Draft')).toBeHidden();
  const { content } = await team.api.proposal.get.query({ proposalId });
  expect(content.tickets.map(({ title }) => title)).toEqual(['From the first', 'From the second']);
});

test('two people on one plan: an approval passes on what is open, and loses nothing that the other is typing', async ({
  team,
  page,
  browserOf,
}) => {
  const space = await team.space({ repoId: null });
  const { id: proposalId } = await propose(team, space, plan);
  const other = await browserOf(await team.join('operator'));
  await other.goto(spaceUrl(team, space, '?tab=plan&node=b'));
  await page.goto(spaceUrl(team, space, '?tab=plan'));

  const revision = gate(call('submit_plan', plan));
  team.model.script(revision.step);
  await button(other, 'Request changes').click();
  await fill(other, { 'What should change': 'Round to cents.' });
  await other.keyboard.press('Escape');
  await button(other, 'Request changes').click();
  await button(other, 'Send to the agent').click();
  await revision.reached;
  await fill(other, { 'New comment': 'Add a test.' });
  await button(other, 'Comment').click();
  await expect(other.getByLabel('New comment')).toHaveValue('');
  await fill(other, { 'New comment': 'And the docs' });
  await button(other, 'Reject').click();
  await note(other).fill('Too early');
  await other.keyboard.press('Escape');
  await button(other, 'Approve').click();
  await note(other).fill('Mind the tax');

  scriptCrew(team, { a: [done(), say('.')], b: [done(), say('.')] });
  await button(page, 'Approve').click();
  await expect(dialog(page)).toContainText(/1 comment has not been sent.*still revising.*Round to cents.*Add a test/s);
  await expect(page.getByLabel('Pass this on')).toBeChecked();
  await expectAccessible(page);
  await note(page).fill('Go.');
  await button(page, 'Approve and run').click();

  await expect(dialog(other)).toContainText('has been decided meanwhile');
  await expect(note(other)).toHaveValue('Mind the tax');
  await expect(button(other, 'Approve and run')).toBeDisabled();
  await other.keyboard.press('Escape');
  await other.reload();
  await expect(other.getByLabel('New comment')).toHaveValue('And the docs');
  await button(other, 'Close the inspector').click();
  const unsent = other.getByRole('list', { name: 'Not sent' });
  await expect(unsent).toContainText(/Mind the tax.*Too early.*And the docs/s);
  await expectAccessible(other);
  await button(other, 'Discard your approval note').click();
  await expect(unsent).not.toContainText('Mind the tax');
  await expect(page.getByRole('list', { name: 'Not sent' })).toBeHidden();

  const { runId } = await team.api.proposal.get.query({ proposalId });
  await watchRun(team, runId).rested();
  const toWorker = team.model.requests.find((request) => ticketOf(request) === 'b');
  expect(toWorker.messages[0].text).toMatch(/Round to cents\..*Add a test\..*Go\./s);
  revision.open();
  await expect(transcript(page)).toContainText('came after the plan was decided');
});

test('a run whose only ticket is skipped is in the inbox, and the ticket can be retried from there', async ({
  team,
  page,
}) => {
  const space = await team.space({ repoId: null });
  const givesUp = call('complete_ticket', { outcome: 'failed', summary: 'No.' });
  const run = await approved(team, { a: [] }, { space, scripts: { a: [givesUp, say('.'), done(), say('.')] } });
  await team.api.run.skip.mutate({ stepId: (await run.rested()).steps[0].id });
  await page.goto(`/w/${team.workspaceId}/inbox`);
  await expect(region(page, 'Ship it')).toContainText(/0 of 2 steps, 1 skipped.*all its work was skipped/s);
  await button(page, 'Show the step').click();
  await button(page, 'Retry').click();
  await expect(region(page, 'Run')).toContainText(/Completed.*2 of 2 steps/);
});

test('approving the rest from an old page leaves a budget that was lowered meanwhile', async ({ team, page }) => {
  const run = await approved(team, { a: [], b: ['a'] }, { space: await team.space({ repoId: null }), nodeKeys: ['a'] });
  await run.rested();
  await page.route('**/api/trpc/live.*', (route) => route.abort());
  await page.goto(spaceUrl(team, run.space, '?tab=plan'));
  await button(page, 'Approve the rest').click();
  await expect(page.getByLabel('Token ceiling')).toHaveValue('10000000');
  await team.api.run.setBudget.mutate({ runId: run.runId, budget: { maxTokens: 7_000_000 } });
  await button(page, 'Approve and run').click();
  await expect(dialog(page)).toBeHidden();
  expect((await run.get()).budget).toEqual({ maxTokens: 7_000_000 });
});
