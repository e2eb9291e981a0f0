import { EventEmitter, once } from 'node:events';
import { call, fail, reply, say, stall } from '@detent/testkit';
import type { Page } from '@playwright/test';
import type { Team, TestSpace } from '../support/team.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, composer, send, transcript } from './page.ts';

async function open(page: Page, team: Team, options?: Parameters<Team['space']>[0]): Promise<TestSpace> {
  const space = await team.space(options);
  await page.goto(spaceUrl(team, space));
  await expect(composer(page)).toBeFocused();
  return space;
}

test('HTML, script links and images show as text, and the browser fetches nothing', async ({ page, team }) => {
  const hostile = '<img src="/bait"> <script>alert(1)</script> ![pixel](/bait) [click](javascript:alert(1))';
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('/bait') && fetched.push(request.url()));
  team.model.script(say(`${hostile}\n\n\`\`\`js\nconst safe = '<b>';\n\`\`\``));
  await open(page, team);
  await send(page, hostile);

  await expect(button(page, 'Copy answer')).toBeAttached();
  await expect(transcript(page).getByText(/<img src="\/bait">.*!\[pixel\]\(\/bait\) click/)).toHaveCount(1);
  await expect(transcript(page).getByText(hostile, { exact: true })).toHaveCount(1);
  await expect(transcript(page).locator('img, script, a')).toHaveCount(0);
  await expect(transcript(page).getByText('const', { exact: true })).toBeVisible();
  expect(fetched).toEqual([]);
  await expectAccessible(page);
});

test('a message sent right after Shift+Tab runs in the new mode, and Escape leaves', async ({ page, team }) => {
  await open(page, team);
  const network = new EventEmitter();
  const recovered = once(network, 'recovered');
  await page.route('**/space.setMode*', (route) => recovered.then(() => route.continue()));
  for (const mode of ['Plan', 'Orchestrate', 'Agent', 'Plan']) {
    await page.keyboard.press('Shift+Tab');
    await expect(button(page, `Mode: ${mode}`)).toBeVisible();
  }
  await send(page, 'What is here?');
  await expect(transcript(page).getByText('Sending…')).toBeVisible();
  network.emit('recovered');

  await expect(transcript(page).getByText('No plan was submitted')).toBeVisible();
  await expect(transcript(page).getByText('Worktree unchanged')).toBeVisible();
  await expect(transcript(page).getByText('What is here?')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(composer(page)).not.toBeFocused();
  await page.keyboard.type('mAgain');
  await expect(composer(page)).toHaveValue('Again');
});

test('a draft survives a reload, an IME and a failed send, in its own conversation', async ({ page, team }) => {
  const space = await open(page, team);
  await composer(page).fill('Half a thought');
  await composer(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await page.goto(spaceUrl(team, space, `?conversation=${(await space.another()).conversationId}`));
  await expect(composer(page)).toHaveValue('');
  await page.goto(spaceUrl(team, space));
  await expect(composer(page)).toHaveValue('Half a thought');

  await page.route('**/conversation.send*', (route) => route.abort());
  await composer(page).press('Enter');
  await expect(page.getByText('Detent cannot be reached')).toBeVisible();
  await expect(composer(page)).toHaveValue('Half a thought');
  expect(await space.entries()).toEqual([]);
});

test('a running turn keeps its mode until Stop and switch', async ({ page, team }) => {
  team.model.script(stall(say('Looking into it')));
  await open(page, team);
  await send(page, 'Fix it');
  await expect(transcript(page).getByText('Looking into it')).toBeVisible();
  await expect(composer(page)).toHaveAttribute('placeholder', /steers/);

  await page.keyboard.press('Shift+Tab');
  await expect(page.getByText('Running as Agent. Plan starts with the next turn')).toBeVisible();
  await send(page, 'Plan it instead');
  await expect(transcript(page).getByText('Queued.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Stop and switch').click();
  await expect(transcript(page)).toContainText(/Looking into it.*Stopped.*Plan it instead.*Worktree unchanged/);
});

test('a question is answered on its card, or by a message', async ({ page, team }) => {
  team.model.script(
    call('ask_user', { question: 'Which currency?', options: ['Euros', 'Yen'] }),
    call('ask_user', { question: 'Round how?' }),
    say('Understood.'),
  );
  const space = await open(page, team);
  await send(page, 'Add prices');
  await expect(composer(page)).toHaveAttribute('placeholder', /answers the question/);
  await expectAccessible(page);
  await button(page, 'Yen').click();
  await expect(transcript(page).getByText('Round how?')).toBeVisible();
  await send(page, 'Down');

  await expect(transcript(page)).toContainText(/Which currency\?Yen.*Round how\?Down.*Understood\./);
  expect((await space.results()).map(({ text }) => text)).toEqual(['Yen', 'Down']);
});

test('a failed turn is tried again, and a thread hangs off its answer and leads back', async ({ page, team }) => {
  team.model.script(fail(401), say('It adds up prices.'), say('In cents.'));
  await open(page, team);
  await send(page, 'What does it do?');
  await expect(page.getByRole('link', { name: 'Open providers' })).toBeVisible();
  await button(page, 'Try again').click();
  await expect(button(page, 'Copy answer')).toBeAttached();
  await button(page, 'Reply in thread').last().click();
  await expect(page.getByRole('link', { name: 'Back to the conversation' })).toBeVisible();
  await send(page, 'In which unit?');
  await expect(transcript(page)).toContainText(/It adds up prices\..*In which unit\?.*In cents\./);

  await page.getByRole('link', { name: 'Back to the conversation' }).click();
  await expect(page.getByRole('link', { name: 'Open thread' })).toBeVisible();
  await expect(transcript(page)).not.toContainText('In cents.');
});

test('a command, a mentioned file and an image reach the model, and the inspector follows who answers', async ({
  page,
  team,
}) => {
  const files = { 'price rules.md': 'Never round up.\n', '.claude/commands/explain.md': 'Explain $ARGUMENTS simply.' };
  await team.api.agent.create.mutate({ workspaceId: team.workspaceId, name: 'Teacher', instructions: 'Be patient.' });
  await open(page, team, { files });
  for (const [typed, offered] of [
    ['/ex', 'explain'],
    ['@rules', 'price rules.md'],
  ] as const) {
    await page.keyboard.type(typed);
    await expect(page.getByRole('option', { name: offered, selected: true })).toBeVisible();
    await page.keyboard.press('Enter');
  }
  await expect(composer(page)).toHaveValue('/explain @"price rules.md" ');
  await page.locator('input[type=file]').setInputFiles([
    { name: 'screen.png', mimeType: 'image/png', buffer: await page.screenshot() },
    { name: 'huge.png', mimeType: 'image/png', buffer: Buffer.alloc(4_000_000) },
  ]);
  await expect(page.getByText('huge.png is too large')).toBeVisible();
  await expect(page.getByRole('img', { name: 'screen.png' })).toBeVisible();
  await page.keyboard.press('Enter');

  await expect(transcript(page).getByText('Done.')).toBeVisible();
  await expect(transcript(page).getByRole('img', { name: 'Attachment 1' })).toHaveJSProperty('naturalWidth', 1440);
  expect(team.model.requests[0]?.messages).toMatchObject([
    { images: 1, text: expect.stringMatching(/simply\..*Never round up\./s) },
  ]);

  await button(page, 'Who answers: Coder').click();
  await page.getByRole('menuitemradio', { name: 'Teacher' }).click();
  await button(page, 'Inspect this mode').click();
  await expect(page.getByRole('region', { name: 'Prompt' })).toContainText('Be patient.');
});

test('neither earlier messages nor new ones move what is being read', async ({ page, team }) => {
  const space = await team.space();
  const calls = Array.from({ length: 190 }, (_, at) => call('read_file', { path: `missing-${at}` }));
  for (let turn = 0; turn < 4; turn++) await space.run(say(`Answer ${turn}`));
  await space.run(reply(...calls), say('Last answer'));
  await page.goto(spaceUrl(team, space));
  await expect(transcript(page).getByText('Last answer')).toBeInViewport();

  await button(page, 'Show earlier messages').scrollIntoViewIfNeeded();
  await expect(button(page, 'Jump to latest')).toBeVisible();
  const read = transcript(page).getByText('missing-0', { exact: true });
  const top = () => read.evaluate((element) => element.getBoundingClientRect().top);
  const before = await top();
  await button(page, 'Show earlier messages').click();
  await expect(transcript(page)).toContainText('Answer 0');
  await space.run(say('A new answer'));
  await expect(transcript(page)).toContainText('A new answer');
  expect(Math.abs((await top()) - before)).toBeLessThan(2);

  await button(page, 'Jump to latest').click();
  await expect(transcript(page).getByText('A new answer')).toBeInViewport();
});

test('a viewer reads along on a phone, and is told why they cannot write', async ({ team, browserOf }) => {
  const space = await team.space();
  await space.run(reply(call('read_file', { path: 'README.md' }), call('search', { pattern: 'total' })), say('Read.'));
  const page = await browserOf(await team.join('viewer'));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(spaceUrl(team, space));

  await button(page, 'Read 1 file, searched once').click();
  await button(page, 'Read README.md').click();
  await expect(transcript(page).getByText('Adds up a cart.')).toBeVisible();
  await expect(composer(page)).toBeDisabled();
  await expect(composer(page)).toHaveAttribute('placeholder', /You need the member role/);
  await expectAccessible(page);
});
