import { expect, expectAccessible, test } from './fixtures.ts';
import { button, fill, region } from './page.ts';

test.use({ timezoneId: 'Asia/Kolkata' });

test('a ceiling asks for the price of each model, or for word that it is free', async ({ team, page }) => {
  const dialog = page.getByRole('dialog');
  const usage = `/w/${team.workspaceId}/settings/usage`;
  await page.goto(usage);
  await expect(page.getByText('No model was asked in this period.')).toBeVisible();
  await button(page, 'Set a ceiling').click();
  await fill(page, { 'Dollars per month': '50' });
  await expect(dialog).toContainText('No price is known for scripted.');
  await dialog.getByRole('link', { name: 'See providers' }).click();

  await button(page, 'Edit scripted').click();
  await page.getByRole('checkbox', { name: 'This model is free' }).check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'scripted' })).toContainText('Free');

  await page.goto(usage);
  await button(page, 'Set a ceiling').click();
  await expect(page.getByLabel('Dollars per month')).toHaveValue('50');
  await button(page, 'Save').click();
  await expect(region(page, 'This month')).toContainText('$0.00 of $50.00');

  await page.goto(`/w/${team.workspaceId}/settings/providers`);
  await button(page, 'Add provider').click();
  await page.getByRole('radio', { name: 'OpenAI-compatible' }).check();
  await fill(page, { 'Base URL': team.model.url });
  await fill(page, { Model: 'local-coder' });
  await dialog.getByRole('button', { name: 'Add provider' }).click();
  await expect(dialog.getByRole('alert')).toContainText('The price of local-coder is unknown');
  await fill(page, { 'Input price': '1', 'Output price': '4' });
  await dialog.getByRole('button', { name: 'Add provider' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'local-coder' })).toContainText('$1 in, $4 out');
});
