import { readFile } from 'node:fs/promises';
import { call, say } from '@detent/testkit';
import type { Page } from '@playwright/test';
import type { TestSpace } from '../support/team.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { downloadedBy, region } from './page.ts';

const fileIn = (page: Page, name: string) => region(page, 'Changes').getByRole('article', { name, exact: true });
const button = (page: Page, name: string) => region(page, 'Changes').getByRole('button', { name, exact: true });

const write = (space: TestSpace, path: string, content: string) =>
  space.run(call('write_file', { path, content }), say('Written.'));

const verses = Array.from({ length: 60 }, (_, at) => `Verse ${at + 1}.\n`).join('');

test('a diff is read and unfolded, a turn is taken back, and the branch is downloaded, committed and updated', async ({
  team,
  page,
}) => {
  const space = await team.space({ files: { 'a-song.txt': verses } });
  await space.run(
    call('edit_file', { path: 'a-song.txt', oldText: 'Verse 40.', newText: 'The chorus.' }),
    call('write_file', { path: 'first.js', content: 'export const first = 1;\n' }),
    call('write_file', { path: 'größe.txt', content: 'Größe\r\n' }),
    say('Begun.'),
  );
  const second = await write(space, 'second.js', '// The second.\nexport const second = 2;\n');
  await page.goto(spaceUrl(team, space));
  await page.getByRole('link', { name: 'Changes 4' }).click();
  await expect(fileIn(page, 'first.js').getByText('export const first = 1;')).toBeVisible();

  const song = fileIn(page, 'a-song.txt');
  await song.getByRole('button', { name: 'Show the lines before' }).press('Enter');
  await expect(song.getByText('Verse 17.')).toBeVisible();
  await expect(song).toContainText('16 unchanged lines');
  await expect(button(page, 'Side by side')).toBeDisabled();
  await button(page, 'Fill the page').click();
  await button(page, 'Side by side').click();
  await expect(song.getByText('Verse 17.')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Show the conversation').click();

  await page.getByLabel('Which changes').selectOption(second.id);
  await expect(fileIn(page, 'first.js')).toBeHidden();
  await expect(fileIn(page, 'second.js').getByText('export const second = 2;')).toBeVisible();

  await button(page, 'Restore to before this turn').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('link', { name: 'Changes 3' })).toBeVisible();
  expect(await space.patch()).not.toContain('second.js');

  await button(page, 'Undo').click();
  await expect(fileIn(page, 'second.js')).toBeVisible();

  await page.setViewportSize({ width: 390, height: 844 });
  await space.repo.git('apply', await downloadedBy(page, 'Download patch'));
  expect(await readFile(`${space.repo.path}/größe.txt`, 'utf8')).toBe('Größe\r\n');
  await expect(fileIn(page, 'first.js').getByText('export const first = 1;')).toBeVisible();
  expect((await region(page, 'Changes').boundingBox())?.width).toBe(390);
  await expect(page.getByText('Written.')).toBeHidden();
  await expectAccessible(page);

  await button(page, 'Commit').click();
  await page.getByLabel('Commit message').fill('Add a chorus');
  await page.getByRole('dialog').getByRole('button', { name: 'Commit' }).click();
  await expect(region(page, 'Changes')).toContainText('nothing uncommitted');
  await space.repo.git('stash', '--include-untracked');
  await space.repo.commit({ 'theirs.md': 'Theirs.\n' });
  await button(page, 'Update').click();
  await page.getByRole('menuitem', { name: 'From main' }).click();
  await expect(region(page, 'Changes')).toContainText('updated from main');
  await button(page, 'Close Changes').click();
  await expect(page.getByText('Written.')).toBeVisible();
});

test('the inspector shows what the model then gets, follows the mode, and forgets a remembered answer', async ({
  team,
  page,
}) => {
  const space = await team.space({ mode: 'plan' });
  await page.goto(spaceUrl(team, space, '?tab=mode'));
  const toolsThatAre = (state: string) => region(page, `Tools that are ${state}`).getByRole('code');
  await expect(toolsThatAre('off')).toContainText(['write_file', 'shell']);
  await expect(region(page, 'Denied by Plan mode').getByRole('listitem')).toHaveCount(11);
  await expectAccessible(page);

  await space.run(say('No plan is needed.'));
  const [request] = team.model.requests;
  await expect(toolsThatAre('on')).toHaveText(request.tools);
  await expect(region(page, 'Prompt').locator('pre')).toHaveJSProperty('textContent', request.system);

  await space.setMode('chat');
  await expect(region(page, 'Tools that are on').getByRole('listitem').filter({ hasText: 'git_push' })).toContainText(
    'Asks first',
  );

  await space.run(call('delete_file', { path: 'README.md' }), say('Deleted.'));
  await page.getByRole('button', { name: 'Allow and remember for this space' }).click();
  const deleting = region(page, 'Effects').getByRole('listitem').filter({ hasText: 'Deleting files' });
  await expect(deleting).toContainText('Allowed');
  await region(page, 'Rules').getByRole('button', { name: 'Forget' }).click();
  await expect(deleting).toContainText('Asks first');
});

test('an environment is reset from the space’s menu', async ({ team, page }) => {
  const space = await team.space();
  await write(space, 'kept.txt', 'Kept.\n');
  await page.goto(spaceUrl(team, space));
  await page.getByRole('button', { name: 'Space actions' }).click();
  await page.getByRole('menuitem', { name: 'Reset environment' }).click();
  await expect(page.getByRole('dialog')).toContainText('It is on');
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(page.getByRole('log', { name: 'Transcript' })).toContainText('reset the environment');
  expect(await space.patch()).toContain('Kept.');
});
