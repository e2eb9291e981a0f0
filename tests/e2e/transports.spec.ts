import { join } from 'node:path';
import { call, say, scratchFolder } from '@detent/testkit';
import { notesServer } from '../support/outside.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';

test('an admin adds an MCP server and runs an agent on Claude Code', async ({ page, team }) => {
  const settings = `/w/${team.workspaceId}/settings`;
  await page.goto(`${settings}/mcp`);
  await page.getByRole('button', { name: 'Add server' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill(' Notes ');
  await dialog.getByRole('radio', { name: /Program/ }).check();
  await dialog.getByLabel('Command').fill(process.execPath);
  const folder = await scratchFolder();
  await dialog.getByLabel('Arguments').fill(`${notesServer}\n${join(folder, 'calls')}`);
  await dialog.getByLabel('Folders to write').fill(folder);
  await dialog.getByRole('button', { name: 'Add server' }).click();
  await page.getByLabel('Tier of lookup').selectOption('read');
  await expect(page.getByText('Only people decide approvals')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Transports' }).click();
  await expect(page.getByText(/Claude Code 2\.1\.358 is installed/)).toBeVisible();
  await expect(page.getByRole('row', { name: /Budgets and caps/ })).toContainText('Weaker');
  await expectAccessible(page);

  await page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name: 'Providers' }).click();
  await page.getByRole('button', { name: 'Edit scripted' }).click();
  await dialog.getByRole('radio', { name: 'Claude Code' }).check();
  await dialog.getByLabel('API key').fill(team.model.apiKey);
  await dialog.getByRole('button', { name: 'Use a gateway' }).click();
  await dialog.getByLabel('Base URL').fill(team.model.url);
  await dialog.getByRole('button', { name: 'Test connection' }).click();
  await expect(dialog.getByText('The connection works.')).toBeVisible();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();

  team.model.script(
    call('mcp__detent__notes__erase', { topic: 'taxes' }),
    call('mcp__detent__notes__lookup', { topic: 'carts' }),
    say('The notes agree.'),
  );
  await page.goto(spaceUrl(team, await team.space()));
  await expect(page.getByText('Claude Code', { exact: true })).toBeVisible();
  await page.getByLabel('Message', { exact: true }).fill('What do the notes say?');
  await page.keyboard.press('Enter');
  const card = page.getByRole('article', { name: 'Call erase on the MCP server notes' });
  await expect(card.getByRole('definition')).toHaveText('taxes');
  await card.getByRole('button', { name: 'Decline' }).click();
  await expect(page.getByText('The notes agree.')).toBeVisible();
  expect(team.model.requests.at(-1).results).toEqual([expect.stringContaining('Notes on carts')]);
});
