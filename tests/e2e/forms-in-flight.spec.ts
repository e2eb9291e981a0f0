import type { Page } from '@playwright/test';
import { nodesOf, propose } from '../support/crew.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, fill, region } from './page.ts';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const unreached = (page: Page) => page.getByText('Detent cannot be reached.');
const nodes = (prompt: string) => [{ key: 'notes', body: 'agent', extras: { prompt } }];

/** The server does the next call of this procedure, and its answer is lost. */
const loseAnswer = (page: Page, procedure: string) =>
  page.route(`**/${procedure}?*`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

/** Holds the next call of this procedure on its way to the server, until the function that it gives is called. */
async function hold(page: Page, procedure: string, then: 'continue' | 'abort' = 'continue'): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/${procedure}?*`, (route) => released.then(() => route[then]()), { times: 1 });
  return release;
}

test('trying again after a lost answer creates nothing twice', async ({ team, page }) => {
  const { api, workspaceId } = team;
  const file = button(page, 'File the ticket');
  await page.goto(`/w/${workspaceId}/tickets`);
  await button(page, 'New ticket').first().click();
  await fill(page, { Title: 'Round up' });
  await loseAnswer(page, 'ticket.create');
  await file.click();
  await expect(unreached(page)).toBeVisible();
  await file.click();
  await expect(file).toBeHidden();
  expect((await api.ticket.list.query({ workspaceId })).items).toHaveLength(1);

  // The same again, on purpose, is another.
  await button(page, 'New ticket').first().click();
  await fill(page, { Title: 'Round up' });
  await file.click();
  await expect(file).toBeHidden();
  expect((await api.ticket.list.query({ workspaceId })).items).toHaveLength(2);
});

test('a plan that was saved without an answer is no conflict with itself', async ({ team, page }) => {
  const space = await team.space({ repoId: null });
  await propose(team, space, { goal: 'Ship it', nodes: nodesOf({ a: [] }) });
  await page.goto(spaceUrl(team, space, '?tab=plan&node=a'));
  await fill(page, { Title: 'Mine' });
  await loseAnswer(page, 'proposal.save');
  await button(page, 'Save').click();
  await expect(region(page, 'Draft')).toBeHidden();
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue('Mine');
  await expect(region(page, 'Draft')).toBeHidden();
});

test('what is typed during a save is kept, is no conflict, and can be sent', async ({ team, page }) => {
  const { api, workspaceId } = team;
  const { id: ticketId } = await api.ticket.create.mutate({ workspaceId, title: 'Round' });
  await page.goto(`/w/${workspaceId}/tickets?ticket=${ticketId}`);
  await button(page, 'Edit').click();
  let release = await hold(page, 'ticket.update');
  await fill(page, { Title: 'Round up' });
  await button(page, 'Save').click();
  await fill(page, { Title: 'Round up to cents' });
  release();
  await expect(page.getByRole('heading', { name: 'Round up', exact: true })).toBeVisible();
  await button(page, 'Edit').click();
  await expect(field(page, 'Title')).toHaveValue('Round up to cents');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Round up to cents' })).toBeVisible();

  await page.goto(`/w/${workspaceId}/settings/workspace`);
  release = await hold(page, 'workspace.update');
  await fill(page, { Name: 'Acme' });
  await button(page, 'Save').click();
  await fill(page, { Name: 'Acme Labs' });
  release();
  await expect(page.getByText('Saved.')).toBeVisible();
  await button(page, 'Save').click();
  await expect.poll(async () => (await api.workspace.get.query({ workspaceId })).name).toBe('Acme Labs');

  const space = await team.space({ repoId: null });
  await propose(team, space, { goal: 'Ship it', nodes: nodesOf({ a: [] }) });
  await page.goto(spaceUrl(team, space, '?tab=plan&node=a'));
  release = await hold(page, 'proposal.comment');
  await fill(page, { 'New comment': 'Split this.' });
  await button(page, 'Comment').click();
  await fill(page, { 'New comment': 'And test it.' });
  release();
  const comments = region(page, 'Comments').getByRole('listitem');
  await expect(comments).toHaveCount(1);
  await button(page, 'Comment').click();
  await expect(comments).toHaveText([/Split this\./, /And test it\./]);
});

test('a save that fails after its dialog was closed says so', async ({ team, page }) => {
  await page.goto(`/w/${team.workspaceId}/tickets`);
  await button(page, 'New ticket').first().click();
  await fill(page, { Title: 'Round up' });
  const release = await hold(page, 'ticket.create', 'abort');
  await button(page, 'File the ticket').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  release();
  await expect(unreached(page)).toBeVisible();
  await button(page, 'New ticket').first().click();
  await expect(field(page, 'Title')).toHaveValue('Round up');
});

test('an edit outlasts the pipeline or agent that someone else removes', async ({ team, page }) => {
  const { api, workspaceId } = team;
  const unsent = page.getByRole('list', { name: 'Not sent' });
  const { id: pipelineId } = await api.pipeline.save.mutate({ workspaceId, name: 'Nightly', nodes: nodes('Old') });
  await page.goto(`/w/${workspaceId}/pipelines/${pipelineId}`);
  await fill(page, { 'Steps, as JSON': JSON.stringify(nodes('An hour of work')) });
  await api.pipeline.remove.mutate({ pipelineId });
  await page.reload();
  await expect(unsent).toContainText('An hour of work');
  await page.goto(`/w/${workspaceId}/pipelines`);
  await expect(unsent).toContainText('An hour of work');
  await button(page, 'Discard your edit of a removed pipeline').click();
  await expect(unsent).toBeHidden();

  const { id: agentId } = await api.agent.create.mutate({ workspaceId, name: 'Tester' });
  await page.goto(`/w/${workspaceId}/settings/agents`);
  await button(page, 'Edit Tester').click();
  await page.getByRole('textbox', { name: 'Instructions' }).fill('Test the edges first.');
  await api.agent.remove.mutate({ agentId });
  await expect(unsent).toContainText('Test the edges first.');
  await expectAccessible(page);
});
