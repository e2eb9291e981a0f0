import AxeBuilder from '@axe-core/playwright';
import { type FakeGitHub, startFakeGitHub } from '@detent/testkit';
import { test as base, expect, type Page } from '@playwright/test';
import { adminLogin, type Person, type Server, signIn } from '../support/api.ts';
import { startDetent, withAdmin } from '../support/detent.ts';
import { foundTeam, type Team, type TestSpace } from '../support/team.ts';

interface Fixtures {
  /** A new workspace with a scripted model. `page` is signed in as its admin. */
  team: Team;
  /** Fails the test on a request that GitHub would refuse. */
  github: FakeGitHub;
  /** A browser of its own, signed in as that person, or signed out. */
  browserOf(person?: Person): Promise<Page>;
  /** Fails the test on a script error, or on a request to another host. */
  watch(page: Page): void;
}

export const test = base.extend<Fixtures, { server: Server; admin: Person }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      // To use a development server instead, set E2E_URL, and give it the admin of `adminLogin`.
      if (process.env.E2E_URL) return use({ url: process.env.E2E_URL, fetch });
      const detent = await startDetent(withAdmin);
      await use(detent);
      await detent.stop();
    },
    { scope: 'worker' },
  ],
  admin: [async ({ server }, use) => use(await signIn(server, adminLogin)), { scope: 'worker' }],
  baseURL: ({ server }, use) => use(server.url),

  // biome-ignore lint/correctness/noEmptyPattern: as above
  async watch({}, use) {
    const problems: string[] = [];
    await use((page) => {
      page.on('pageerror', (error) => problems.push(error.message));
      // The browser logs every refused request, and tests provoke some.
      page.on(
        'console',
        (line) =>
          ['error', 'warning'].includes(line.type()) &&
          !/^Failed to load resource/.test(line.text()) &&
          problems.push(line.text()),
      );
      page.on(
        'request',
        (request) => /^https?:\/\/(?!localhost:)/.test(request.url()) && problems.push(`Fetched ${request.url()}`),
      );
    });
    expect(problems).toEqual([]);
  },

  async team({ server, admin, page, watch }, use) {
    const team = await foundTeam(server, admin);
    watch(page);
    await signInAs(page, server, admin);
    await use(team);
    await team.model.close();
    expect(team.model.refusals).toEqual([]);
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  async github({}, use) {
    const github = await startFakeGitHub();
    await use(github);
    await github.close();
    expect(github.refusals).toEqual([]);
  },

  async browserOf({ browser, server, watch }, use) {
    const pages: Page[] = [];
    await use(async (person) => {
      const page = await (await browser.newContext()).newPage();
      pages.push(page);
      watch(page);
      if (person) await signInAs(page, server, person);
      return page;
    });
    for (const page of pages) await page.context().close();
  },
});

export { expect };

export function spaceUrl(team: Team, space: TestSpace, query = ''): string {
  return `${team.server.url}/w/${team.workspaceId}/spaces/${space.spaceId}${query}`;
}

export async function expectAccessible(page: Page): Promise<void> {
  // A fading element has less contrast than it will have.
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => animation.effect?.getTiming().iterations === Infinity),
  );
  // Otherwise each check opens a second page, which only frames from other origins need, and describes all that passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => ({ id, at: nodes.map(({ html }) => html) }))).toEqual([]);
}

async function signInAs(page: Page, { url }: Server, { cookie }: Person): Promise<void> {
  const pairs = cookie.split('; ').map((pair) => pair.split('=') as [string, string]);
  await page.context().addCookies(pairs.map(([name, value]) => ({ name, value, url })));
}
