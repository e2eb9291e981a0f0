import { call, gate, say } from '@detent/testkit';
import type { Page, Route } from '@playwright/test';
import { eventually, type Team, type TestSpace } from '../support/team.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, composer, send, transcript } from './page.ts';

async function open(page: Page, team: Team, options?: Parameters<Team['space']>[0]): Promise<TestSpace> {
  const space = await team.space(options);
  await page.goto(spaceUrl(team, space));
  await expect(composer(page)).toBeFocused();
  return space;
}

async function messagesIn(space: TestSpace): Promise<string[]> {
  return (await space.entries()).flatMap(({ body }) => (body.kind === 'message' ? [body.text] : []));
}

test('a message whose answer is lost is there once, whether it is sent again or the page is reloaded', async ({
  page,
  team,
}) => {
  const space = await open(page, team, { repoId: null });
  await page.route('**/conversation.send*', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await send(page, 'First');
  await expect(button(page, 'Copy answer')).toBeAttached();
  await expect(composer(page)).toHaveValue('');
  await expect(page.getByText('Detent cannot be reached')).toBeHidden();

  // Now the page cannot find out either.
  await page.route(/conversation\.(entries|message)/, (route) => route.abort());
  await send(page, 'Second');
  await expect(composer(page)).toHaveValue('Second');
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().includes('conversation.send')),
    composer(page).press('Enter'),
  ]);
  await expect(composer(page)).toHaveValue('Second');

  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await expect(transcript(page).getByText('Second')).toHaveCount(1);
  await expect(composer(page)).toHaveValue('');
  expect(await messagesIn(space)).toEqual(['First', 'Second']);
});

for (const [fate, sent, left] of [
  ['arrives', ['First'], 'Second'],
  ['fails', [], 'First\n\nSecond'],
] as const) {
  test(`a tab that opens during a slow send, which then ${fate}, loses and repeats nothing`, async ({
    page,
    team,
    watch,
  }) => {
    const space = await open(page, team, { repoId: null });
    const held: Route[] = [];
    await page.route('**/conversation.send*', (route) => void held.push(route), { times: 1 });
    await send(page, 'First');
    await send(page, 'Second');
    const route = await eventually(async () => held[0]);
    const other = await page.context().newPage();
    watch(other);
    await other.goto(spaceUrl(team, space));
    await expect(composer(page)).toHaveValue('First\n\nSecond');

    await (fate === 'arrives' ? route.continue() : route.abort());
    await expect(transcript(page).getByText('Sending…')).toHaveCount(0);
    await expect(composer(page)).toHaveValue(left);
    expect(await messagesIn(space)).toEqual(sent);
    await composer(page).press('Enter');
    await expect.poll(() => messagesIn(space)).toEqual(['First', 'Second']);
  });
}

test('an image pasted with text keeps both, across the inbox, a reload and a send that never arrives', async ({
  page,
  team,
}) => {
  const space = await open(page, team, { repoId: null });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(
    async (bytes) => {
      const image = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': image, 'text/plain': 'Look at this' })]);
    },
    [...(await page.screenshot())],
  );
  await page.keyboard.press('ControlOrMeta+v');
  const expectBoth = async (): Promise<void> => {
    await expect(composer(page)).toHaveValue('Look at this');
    await expect(page.getByRole('list', { name: 'Images to send' }).getByRole('img')).toHaveCount(1);
  };
  await expectBoth();

  await page.getByRole('link', { name: 'Inbox' }).click();
  await expect(page.getByText('Nothing waits for you')).toBeVisible();
  await page.goBack();
  await expectBoth();
  await page.reload();
  await expectBoth();

  await page.route('**/conversation.send*', () => undefined);
  await composer(page).press('Enter');
  await expect(transcript(page).getByText('Sending…')).toBeVisible();
  await page.reload();
  await expectBoth();

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await composer(page).press('Enter');
  await expect(transcript(page).getByText('Done.')).toBeVisible();
  expect(await messagesIn(space)).toEqual(['Look at this']);
  expect(team.model.requests[0]?.messages).toMatchObject([{ images: 1 }]);
});

test('Enter sends what was meant, and it shows as it was typed', async ({ page, team }) => {
  await team.join('member', 'Bob Ross');
  const space = await open(page, team, { files: { 'docs/bob.md': 'Hi\n', 'src/main.js': '\n' } });
  for (const [typed, offered] of [
    ['thanks @bob', 'docs/bob.md'],
    ['and @smain', 'src/main.js'],
  ] as const) {
    await page.keyboard.type(typed);
    await expect(page.getByRole('option', { name: offered, selected: false })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(composer(page)).toHaveValue('');
  }
  await page.keyboard.type('@bob');
  await expect(page.getByRole('option', { name: 'docs/bob.md' })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(composer(page)).toHaveValue('@docs/bob.md ');

  await send(page, '/reviw it');
  await expect(page.getByText('There is no /reviw command here, so nothing was sent')).toBeVisible();
  await expect(composer(page)).toHaveValue('/reviw it');
  await expectAccessible(page);
  await composer(page).press('Enter');
  await expect(transcript(page).getByText('so this was sent as plain text')).toBeVisible();

  const typed = '/etc/hosts, pkg/__init__.py and *.js or *.ts, 2*3*4';
  await send(page, `${typed}\n\`\`\`js\nconst a = 1;\n\`\`\``);
  await expect(transcript(page).getByText(typed, { exact: true })).toBeVisible();
  await expect(button(page, 'Copy code')).toBeVisible();
  await expect
    .poll(() => messagesIn(space))
    .toEqual(['thanks @bob', 'and @smain', '/reviw it', expect.stringContaining(typed)]);
});

test('a reply in progress shows from its start after a reload, and a failed command shows all that it did', async ({
  page,
  team,
}) => {
  const space = await team.space({ autonomy: 'actFreely' });
  const held = gate(say('The text so far.'));
  team.model.script(call('shell', { command: 'echo more >> README.md; echo $((40 + 2)); exit 3' }), held.step);
  await space.send('Go.');
  await held.reached;
  await page.goto(spaceUrl(team, space));
  await expect(transcript(page).getByText('The text so far.', { exact: true })).toBeVisible();
  await page.reload();
  await expect(transcript(page).getByText('The text so far.', { exact: true })).toBeVisible();
  held.open();
  await expect(button(page, 'Copy answer')).toBeAttached();

  await page.getByRole('button', { name: /^Run echo.*Failed/ }).click();
  await expect(transcript(page).getByText(/\$ echo more.*exit 3\s+42$/s)).toBeVisible();
  await expect(transcript(page).getByText('Exit code 3', { exact: true })).toBeVisible();
  await expect(transcript(page).getByText('README.md', { exact: true })).toBeVisible();
  await expect(transcript(page).getByText('more', { exact: true })).toBeVisible();
});
