import type { Locator, Page } from '@playwright/test';

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });

export const node = (page: Page, key: string): Locator => page.locator(`[data-node="${key}"]`);

export const composer = (page: Page): Locator => page.getByRole('textbox', { name: 'Message', exact: true });

export const transcript = (page: Page): Locator => page.getByRole('log', { name: 'Transcript' });

/** Fills each field, by its label. */
export async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
}

export async function send(page: Page, text: string): Promise<void> {
  await composer(page).fill(text);
  await composer(page).press('Enter');
}

/** The path of the file that a button downloads. */
export async function downloadedBy(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download.path();
}

/** Types into the command palette, and gives the row of that name. */
export async function command(page: Page, typed: string, name: string): Promise<Locator> {
  await button(page, 'Search').waitFor();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Command palette' }).fill(typed);
  return page.getByRole('option', { name });
}
