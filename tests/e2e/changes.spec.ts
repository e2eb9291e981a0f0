import { readFile } from 'node:fs/promises';
import { call, gate, say } from '@detent/testkit';
import type { Page } from '@playwright/test';
import type { TestSpace } from '../support/team.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';

const sideTab = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const fileIn = (page: Page, name: string) => sideTab(page, 'Changes').getByRole('article', { name, exact: true });
const button = (page: Page, name: string) => sideTab(page, 'Changes').getByRole('button', { name, exact: true });

const write = (space: TestSpace, path: string, content: string) =>
  space.run(call('write_file', { path, content }), say('Written.'));

async function downloadedBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return download.path();
}

test('one turn’s diff can be read, restored to before, and the restore undone', async ({ team, page }) => {
  const space = await team.space();
  await write(space, 'first.js', 'export const first = 1;\n');
  const second = await write(space, 'second.js', '// The second.\nexport const second = 2;\n');
  await page.goto(spaceUrl(team, space));
  await page.getByRole('link', { name: 'Changes 2' }).click();
  await expect(fileIn(page, 'first.js').getByText('export const first = 1;')).toBeVisible();

  await page.getByLabel('Which changes').selectOption(second.id);
  await expect(fileIn(page, 'first.js')).toBeHidden();
  await expect(fileIn(page, 'second.js').getByText('export const second = 2;')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Restore to before this turn').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('link', { name: 'Changes 1' })).toBeVisible();
  expect(await space.patch()).not.toContain('second.js');

  await button(page, 'Undo').click();
  await expect(fileIn(page, 'second.js')).toBeVisible();
});

test('a branch is committed, updated from its base and pushed', async ({ team, page }) => {
  const space = await team.space();
  await write(space, 'notes.md', 'Ours.\n');
  await space.repo.commit({ 'theirs.md': 'Theirs.\n' });
  await page.goto(spaceUrl(team, space, '?tab=changes'));
  await expect(button(page, 'Push')).toBeDisabled();

  await button(page, 'Commit').click();
  await page.getByLabel('Commit message').fill('Add notes');
  await page.getByRole('dialog').getByRole('button', { name: 'Commit' }).click();
  await expect(sideTab(page, 'Changes')).toContainText('nothing uncommitted');
  await expect(button(page, 'Commit')).toBeDisabled();

  await button(page, 'Update').click();
  await page.getByRole('menuitem', { name: 'From main' }).click();
  await expect(sideTab(page, 'Changes')).toContainText('updated from main');

  await button(page, 'Push').click();
  await expect(sideTab(page, 'Changes')).toContainText(`git switch ${space.branch}`);
  expect(await space.repo.git('ls-tree', '--name-only', space.branch)).toMatch(/notes\.md[\s\S]*theirs\.md/);
});

test('an update waits for the running turn, and can be cancelled until then', async ({ team, page }) => {
  const space = await team.space();
  const held = gate(say('Done.'));
  team.model.script(held.step);
  const { turnId } = await space.send('Take your time.');
  await held.reached;
  await page.goto(spaceUrl(team, space, '?tab=changes'));
  await button(page, 'Update').click();
  await page.getByRole('menuitem', { name: 'From main' }).click();
  await expect(sideTab(page, 'Changes')).toContainText('waits for the running turn');
  await button(page, 'Cancel').click();
  await expect(sideTab(page, 'Changes')).toContainText('cancelled it');
  held.open();
  await team.ended(turnId);
});

test('the downloaded patch applies to a checkout of the base', async ({ team, page }) => {
  const space = await team.space();
  await write(space, 'größe.txt', 'Größe\r\n');
  await page.goto(spaceUrl(team, space, '?tab=changes'));
  await space.repo.git('apply', await downloadedBy(page, 'Download patch'));
  expect(await readFile(`${space.repo.path}/größe.txt`, 'utf8')).toBe('Größe\r\n');
});

test('the inspector shows what the model then gets, and follows the mode', async ({ team, page }) => {
  const space = await team.space({ mode: 'plan' });
  await page.goto(spaceUrl(team, space, '?tab=mode'));
  const toolsThatAre = (state: string) => sideTab(page, `Tools that are ${state}`).getByRole('code');
  await expect(toolsThatAre('off')).toContainText(['write_file', 'shell']);
  await expect(sideTab(page, 'Denied by Plan mode').getByRole('listitem')).toHaveCount(11);
  await expectAccessible(page);

  await space.run(say('No plan is needed.'));
  const [request] = team.model.requests;
  expect(await toolsThatAre('on').allTextContents()).toEqual(request?.tools);
  expect(await sideTab(page, 'Prompt').locator('pre').textContent()).toBe(request?.system);

  await space.setMode('chat');
  await expect(sideTab(page, 'Tools that are on').getByRole('listitem').filter({ hasText: 'git_push' })).toContainText(
    'Asks first',
  );
});

test('a remembered confirmation shows in the inspector, where it can be forgotten', async ({ team, page }) => {
  const space = await team.space();
  await space.run(call('delete_file', { path: 'README.md' }), say('Deleted.'));
  await page.goto(spaceUrl(team, space, '?tab=mode'));
  await page.getByRole('button', { name: 'Allow and remember for this space' }).click();
  const deleting = sideTab(page, 'Effects').getByRole('listitem').filter({ hasText: 'Deleting files' });
  await expect(deleting).toContainText('Allowed');
  await sideTab(page, 'Rules').getByRole('button', { name: 'Forget' }).click();
  await expect(deleting).toContainText('Asks first');
});

test('a plan is read, exported and built here, and opening it keeps the conversation', async ({
  team,
  page,
  browserOf,
}) => {
  const space = await team.space({ mode: 'plan' });
  const nodes = [
    { key: 'sum', title: 'Count quantities', description: 'In `src/total.js`.' },
    { key: 'docs', title: 'Say so', description: 'In the README.', dependsOn: ['sum'] },
  ];
  await space.run(call('submit_plan', { goal: 'Fix the total', nodes }), say('Here it is.'));
  await page.goto(spaceUrl(team, space));
  const reply = await page.getByText('Here it is.').elementHandle();
  await page.getByRole('link', { name: 'Open', exact: true }).click();
  await page.getByRole('tab', { name: 'Outline' }).click();
  await expect(sideTab(page, 'Plan')).toContainText('Waits for “Count quantities”');
  expect(await reply?.evaluate((element) => element.isConnected)).toBe(true);
  await expectAccessible(page);
  expect(await readFile(await downloadedBy(page, 'Export as Markdown'), 'utf8')).toContain('## Say so (docs)');

  const viewer = await browserOf(await team.join('viewer'));
  await viewer.goto(page.url());
  await expect(viewer.getByRole('button', { name: 'Build here' })).toBeDisabled();

  team.model.script(say('Built.'));
  await page.bringToFront();
  await page.getByRole('button', { name: 'Build here' }).click();
  await expect(page.getByText('Built.', { exact: true })).toBeVisible();
  expect((await space.get()).mode).toBe('chat');
  expect(JSON.stringify(team.model.requests.at(-1)?.messages.at(-1))).toContain('Count quantities');
});

test('at phone width a side tab takes the conversation’s place until it is closed', async ({ team, page }) => {
  const space = await team.space();
  await write(space, 'notes.md', 'Notes.\n');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(spaceUrl(team, space, '?tab=changes'));
  await expect(fileIn(page, 'notes.md').getByText('Notes.', { exact: true })).toBeVisible();
  expect((await sideTab(page, 'Changes').boundingBox())?.width).toBe(390);
  await expect(page.getByText('Written.')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Close Changes').click();
  await expect(page.getByText('Written.')).toBeVisible();
});
