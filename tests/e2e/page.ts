import type { Locator, Page } from '@playwright/test';

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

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
