import { type Browser, chromium, type Page } from '@playwright/test';
import config from '../playwright.config.ts';

export type Tab = Page;

/** For benchmarks: signed-in tabs, each with an empty cache. The browser starts with the first of them. */
export function tabsOf(url: string, cookie: string): { open(): Promise<Tab>; close(): Promise<void> } {
  const { launchOptions, viewport } = config.use ?? {};
  const cookies = cookie.split('; ').map((pair) => {
    const [name = '', value = ''] = pair.split('=');
    return { name, value, url: new URL(url).origin };
  });
  let browser: Browser | undefined;
  return {
    async open() {
      browser ??= await chromium.launch(launchOptions);
      const tab = await browser.newPage({ viewport });
      await tab.context().addCookies(cookies);
      return tab;
    },
    close: async () => browser?.close(),
  };
}
