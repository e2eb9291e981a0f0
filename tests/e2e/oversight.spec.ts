import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { say, withUsage } from '@detent/testkit';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, downloadedBy, fill, region, send } from './page.ts';

test('an admin sees usage, sets the ceiling and a webhook, and finds it all in the audit log', async ({
  team,
  page,
}) => {
  const { api, workspaceId } = team;
  const space = await team.space({ repoId: null });
  const reply = () => withUsage(say('Done.'), { inputTokens: 10_000, outputTokens: 1000 });
  await space.run(reply());
  await team.setProvider({ model: 'priced', price: { inputPerMillion: 100, outputPerMillion: 100 } });
  await space.run(reply());
  const open = (name: string) => page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name }).click();

  await page.goto(`/w/${workspaceId}/settings/usage`);
  const models = page.getByRole('table', { name: 'Usage by model' }).getByRole('row');
  await expect(models).toHaveText([/Model/, /priced.*11K\$1\.10/, /scripted.*11KCost unknown/]);
  expect(await readFile(await downloadedBy(page, 'Export CSV'), 'utf8')).toContain(',unknown,');
  await button(page, 'Set a ceiling').click();
  await fill(page, { 'Dollars per month': '1.25' });
  await button(page, 'Save').click();
  await expect(region(page, 'This month')).toContainText(/\$1\.10 \+ unknown of \$1\.25.*\$0\.15 is left/);
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Period' }).selectOption('Last month');
  await expect(page.getByText('No model was asked in this period.')).toBeVisible();

  const channel = createServer((_, response) => response.end('ok')).listen(0, '127.0.0.1');
  await once(channel.unref(), 'listening');
  const host = `127.0.0.1:${(channel.address() as AddressInfo).port}`;
  await open('Webhook');
  await fill(page, { Address: `http://${host}/made-up-secret` });
  await button(page, 'Save').click();
  await button(page, 'Send a test').click();
  await expect(region(page, 'Inbox webhook').getByRole('alert')).toContainText('allowed private hosts');
  await api.workspace.update.mutate({ workspaceId, allowedHosts: [host] });
  await button(page, 'Send a test').click();
  await expect(page.getByText('Working', { exact: true })).toBeVisible();
  await expect(page.getByLabel('New address')).toBeEmpty();
  await expectAccessible(page);
  channel.close();

  await open('Audit log');
  const events = region(page, 'Audit log').getByRole('listitem');
  await expect(events.nth(1)).toContainText('Admin set the address of the inbox webhook.');
  await expect(events.nth(2)).toContainText('Admin set the monthly ceiling to $1.25 in the workspace settings.');
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Spaces');
  await page.getByRole('combobox', { name: 'Person' }).selectOption('Admin');
  await expect(events).toHaveText([/Admin created the space Fix the total in Agent mode\./]);
  expect(JSON.parse(await readFile(await downloadedBy(page, 'Export JSON'), 'utf8'))).toHaveLength(1);

  await events.getByRole('link').click();
  await expect(page).toHaveURL(spaceUrl(team, space));
  await send(page, 'More.');
  await expect(page.getByText('monthly ceiling of $1.25. An admin can raise it')).toBeVisible();
});
