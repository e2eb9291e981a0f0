import { call, say } from '@detent/testkit';
import type { Locator, Page } from '@playwright/test';
import type { Team } from '../support/team.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, composer, send, transcript } from './page.ts';

const inboxUrl = (team: Team): string => `${team.server.url}/w/${team.workspaceId}/inbox`;

async function pauseClock(page: Page): Promise<void> {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
}

/** Moves the paused clock on in small steps, and no further than the check needs. */
async function tickUntil(page: Page, check: () => Promise<void>): Promise<void> {
  await expect(async () => {
    await page.clock.runFor(20);
    await check();
  }).toPass({ intervals: [50] });
}

/**
 * Clicks a button, and clicks again where the next card has put its own. The page's clock stands still from the moment
 * that the card appears, so the second click comes at once however slow the machine is.
 */
async function clickAgainOn(page: Page, target: Locator, next: Locator): Promise<void> {
  await target.click({ trial: true });
  await pauseClock(page);
  await target.click();
  await tickUntil(page, () => expect(next).toBeVisible({ timeout: 100 }));
  await page.clock.runFor(350);
  await target.click({ force: true });
  await page.clock.resume();
}

test("a second click in the inbox does not answer the next agent's question", async ({ page, team }) => {
  const [first, second] = [await team.space({ repoId: null }), await team.space({ repoId: null })];
  await first.run(call('ask_user', { question: 'Ship it?', options: ['Yes', 'No'] }));
  const { id: turnId } = await second.run(call('ask_user', { question: 'Drop the table?', options: ['Yes', 'No'] }));
  await page.clock.install();
  await page.goto(inboxUrl(team));

  const topCard = page.getByRole('article').first();
  await clickAgainOn(page, button(page, 'Yes').first(), topCard.getByText('Drop the table?'));
  await button(page, 'No').click();
  await team.ended(turnId);
  expect([await first.results(), await second.results()]).toMatchObject([[{ text: 'Yes' }], [{ text: 'No' }]]);
});

test('a second click in a conversation does not allow the next command', async ({ page, team }) => {
  const space = await team.space();
  const { id: turnId } = await space.run(
    call('shell', { command: 'rm README.md' }),
    call('shell', { command: 'rm package.json' }),
  );
  await page.clock.install();
  await page.goto(spaceUrl(team, space));

  await clickAgainOn(page, button(page, 'Allow'), page.getByRole('article').getByText('rm package.json'));
  await button(page, 'Decline').click();
  await team.ended(turnId);
  expect(await space.results()).toMatchObject([{ status: 'ok' }, { status: 'denied' }]);
});

test('a second click does not let the next agent out of Plan mode', async ({ page, team }) => {
  const options = { repoId: null, mode: 'plan' } as const;
  const [first, second] = [await team.space(options), await team.space(options)];
  await first.run(call('exit_plan_mode', { summary: 'Rename a variable' }));
  await second.run(call('exit_plan_mode', { summary: 'Drop the table' }));
  await page.clock.install();
  await page.goto(inboxUrl(team));

  const topCard = page.getByRole('article').first();
  await clickAgainOn(page, button(page, 'Allow').first(), topCard.getByText('Drop the table'));
  await expect(page.getByText('your click was not taken')).toBeVisible();
  await expect(button(page, 'Allow')).toBeEnabled();
  expect(await team.approvals()).toMatchObject([{ spaceId: second.spaceId }]);
});

test('in a busy inbox, only the cards that have moved refuse a click', async ({ page, team }) => {
  const spaces = [];
  for (const question of ['First?', 'Second?', 'Third?']) {
    const space = await team.space({ repoId: null });
    await space.run(call('ask_user', { question, options: ['Yes', 'No'] }));
    spaces.push(space);
  }
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.clock.install();
  await page.goto(inboxUrl(team));
  const yesTo = (question: string) =>
    page.getByRole('article').filter({ hasText: question }).getByRole('button', { name: 'Yes' });
  await yesTo('First?').click({ trial: true });

  await pauseClock(page);
  await spaces[1]?.send('Someone else answers.');
  await tickUntil(page, () => expect(yesTo('Second?')).toBeHidden({ timeout: 100 }));
  await expect(yesTo('Third?')).toBeDisabled();
  await yesTo('Third?').click({ force: true });
  await yesTo('First?').click();
  await page.clock.resume();

  await expect(page.getByText('your click was not taken')).toBeVisible();
  await expect(yesTo('First?')).toBeHidden();
  expect(await team.questions()).toMatchObject([{ ask: { question: 'Third?' } }]);
});

test('a typed answer or note survives a reload, and someone else who answers first', async ({ page, team }) => {
  const space = await team.space();
  await space.run(call('ask_user', { question: 'Which currency?' }), call('shell', { command: 'rm README.md' }));
  await page.goto(inboxUrl(team));
  const answer = page.getByRole('textbox', { name: 'Your answer' });
  await answer.fill('Yen, with');
  await page.reload();
  await expect(answer).toHaveValue('Yen, with');

  await answer.press('End');
  const [question] = await team.questions();
  await team.api.question.answer.mutate({ questionId: question?.id ?? '', answer: 'Euros' });
  await expect(page.getByText('Your text was not sent')).toBeVisible();
  await page.keyboard.type(' no decimals');
  await expect(button(page, 'Allow')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Move to a message').click();
  await expect(composer(page)).toHaveValue('Yen, with no decimals');
  await expect(answer).toBeHidden();

  const note = page.getByRole('textbox', { name: 'Note' });
  await note.fill('Keep it');
  await note.press('Enter');
  const [approval] = await team.approvals();
  await team.api.approval.decide.mutate({ approvalId: approval?.id ?? '', decision: 'grant' });
  await page.reload();
  await expect(transcript(page).getByText('Your text was not sent')).toBeVisible();
  await expect(note).toHaveValue('Keep it');
  await button(page, 'Discard').click();
  await expect(note).toBeHidden();
});

test('an answer that was sent leaves nothing behind', async ({ page, team }) => {
  const space = await team.space({ repoId: null });
  await space.run(call('ask_user', { question: 'Which currency?' }), say('Understood.'));
  await page.goto(spaceUrl(team, space));
  const answer = page.getByRole('textbox', { name: 'Your answer' });
  await answer.fill('Yen');
  await answer.press('Enter');
  await expect(transcript(page)).toContainText(/Which currency\?Yen.*Understood\./);
  await expect(answer).toBeHidden();
  await page.goto(inboxUrl(team));
  await expect(page.getByText('Nothing waits for you')).toBeVisible();
});

test('a change of mode says what becomes of an open question, and of a request to leave Plan mode', async ({
  page,
  team,
}) => {
  const space = await team.space({ repoId: null });
  await space.run(call('ask_user', { question: 'Which currency?' }), call('exit_plan_mode', { summary: 'Ready' }));
  await page.goto(spaceUrl(team, space));
  await expect(composer(page)).toHaveAttribute('placeholder', /answers the question/);
  await composer(page).press('Shift+Tab');
  await expect(composer(page)).toHaveAttribute('placeholder', /ends the waiting turn, and starts one in Plan mode/);
  await expect(page.getByText('A message ends it, and leaves its question unanswered')).toBeVisible();
  await send(page, 'Plan it');
  await expect(transcript(page).getByText('Stopped with its question unanswered')).toBeVisible();

  await expect(page.getByText('Switching the mode by hand withdraws this request')).toBeVisible();
  await composer(page).press('Shift+Tab');
  await expect(transcript(page).getByText('The request to leave Plan mode was withdrawn')).toBeVisible();
  await expect(button(page, 'Keep planning')).toBeHidden();
});
