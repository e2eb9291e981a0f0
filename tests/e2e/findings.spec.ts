import { chmod, symlink, writeFile } from 'node:fs/promises';
import { call, say } from '@detent/testkit';
import type { Page } from '@playwright/test';
import { broken, bug, finds, reviewBranch, scriptReviewers } from '../support/reviews.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, fill, region } from './page.ts';

const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const fileCard = (page: Page, path: string) =>
  page.locator(
    `article[aria-label="${path.replace(/["\\\n\t]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}"]`,
  );
const submit = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
const inIndex = (page: Page, title: string) => page.getByRole('listitem').getByRole('button', { name: title }).last();
const at = (file: string, line: number) => ({ file, startLine: line, endLine: line });
const numbered = (length: number) =>
  Array.from({ length }, (_, index) => `export const value${index + 1} = 'long enough to make a megabyte';\n`).join('');

test('a member’s dispute holds, an operator answers it in the inbox, and a double click fixes once', async ({
  page,
  team,
  browserOf,
}) => {
  const second = { priority: 'P1', body: 'Refunds are doubled too.', suggestion: '  return 0;' };
  scriptReviewers(team, { correctness: [finds({ priority: 'P1' }), finds(second)] });
  const review = await reviewBranch(team, broken);
  await review.judged();
  const url = `${team.server.url}/w/${team.workspaceId}/spaces/${review.spaceId}`;
  const member = await browserOf(await team.join('member'));
  const outcome = region(member, 'Verdict').getByRole('heading');
  const finding = card(member, bug.title);
  const dispute = async (reason: string) => {
    await finding.getByRole('button', { name: 'Dispute', exact: true }).click();
    await fill(member, { Reason: reason });
    await submit(member, 'Dispute');
    await expect(finding).toContainText('The dispute waits for an operator');
  };

  await member.goto(url);
  await expect(finding).toContainText(bug.body);
  await expect(finding).toContainText(second.body);
  await dispute('nah');
  await expect(outcome).toHaveText('Hold');
  await expect(button(member, 'Uphold the dispute')).toBeDisabled();

  await page.goto(`/w/${team.workspaceId}/inbox`);
  await expect(page.getByRole('list', { name: 'Disputed findings' })).toContainText('nah');
  await expectAccessible(page);
  await button(page, 'Reject the dispute').click();
  await fill(page, { 'Reason (optional)': 'Say why.' });
  await submit(page, 'Reject the dispute');
  await expect(page.getByText('Nothing waits for you')).toBeVisible();
  await expect(finding).toContainText('Say why.');

  await dispute('Refunds are meant to be negative.');
  await page.goto(url);
  await button(page, 'Uphold the dispute').click();
  await submit(page, 'Uphold the dispute');
  await expect(outcome).toHaveText('Ship');

  await review.push({ 'src/total.js': 'export function total(items) {\n  let sum = 0;\n  return -sum;\n}\n' });
  await expect(finding).toContainText('Its suggested replacement was dropped');
  await expect(finding).not.toContainText('return 0;');

  await page.getByRole('checkbox', { name: 'Choose to fix' }).first().check();
  await button(page, 'Fix this').dblclick();
  await expect(page).not.toHaveURL(url);
  expect((await team.api.space.list.query({ workspaceId: team.workspaceId })).items).toHaveLength(2);
});

test('huge files are real diffs, and a click on a finding lands on it wherever it is', async ({ page, team }) => {
  scriptReviewers(team);
  const small = Object.fromEntries([...'abcdefgh'].map((letter) => [`c/${letter}.js`, numbered(3)]));
  // So that the reviewers, who do not matter here, have nothing to read.
  const repo = await team.repository({ '.gitattributes': '*/* linguist-generated\n' });
  const review = await reviewBranch(
    team,
    {
      ...Object.fromEntries([...'abcdefgh'].map((letter) => [`a/${letter}.js`, numbered(40)])),
      'b/bundle.js': `${'var x=1;'.repeat(40_000)}\n`,
      'b/wrapped.txt': `${'word '.repeat(1800)}\n`.repeat(20),
      ...small,
      'd/long.js': numbered(20_000),
    },
    repo,
  );
  await review.judged();
  const anchors = {
    'After the bundle': at('c/a.js', 2),
    'Further on': at('c/e.js', 1),
    'Deep down': at('d/long.js', 15_000),
  };
  for (const [title, anchor] of Object.entries(anchors)) {
    await team.api.finding.add.mutate({ ...bug, priority: 'P2', title, anchor, spaceId: review.spaceId });
  }
  await page.goto(`/w/${team.workspaceId}/spaces/${review.spaceId}`);
  const landOn = async (title: string) => {
    await inIndex(page, title).click();
    await expect(card(page, title)).toBeFocused();
    await expect(card(page, title)).toBeInViewport();
  };

  await landOn('After the bundle');
  await expect(card(page, 'b/bundle.js').locator('[data-line="1"]')).toBeAttached();
  await expect(card(page, 'b/wrapped.txt').locator('[data-line="20"]')).toBeAttached();
  await expect(card(page, 'After the bundle')).toBeInViewport();
  await page.keyboard.press('j');
  await expect(card(page, 'Further on')).toBeInViewport();
  await page.keyboard.press('j');
  await expect(card(page, 'Deep down')).toContainText('value15000');
  const long = card(page, 'd/long.js');
  await long.getByRole('button', { name: 'Show the diff' }).click();
  await expect(long.locator('[data-line="15000"]')).toBeInViewport();
  await expect(card(page, 'Deep down')).toBeInViewport();
  await expect(long).not.toContainText('@@');
  await long.locator('[data-line="15000"]').hover();
  await page.mouse.wheel(0, 200_000);
  await expect(long.locator('[data-line="20000"]')).toBeAttached();
  await expectAccessible(page);
  await page.keyboard.press('k');
  await expect(card(page, 'Further on')).toBeInViewport();
  await page.keyboard.press('j');
  await expect(card(page, 'Deep down')).toBeInViewport();
});

test('the Changes tab draws a diff that is too large to fetch whole, and a name that is not UTF-8', async ({
  page,
  team,
}) => {
  const space = await team.space();
  const command = String.raw`echo Olé > "$(printf 'caf\351.txt')"; seq -f '%0100g' 90000 > huge.txt`;
  await space.run(call('shell', { command }), say('Done.'));
  await page.goto(spaceUrl(team, space, '?tab=changes'));
  await expect(fileCard(page, 'caf\\xE9.txt').locator('[data-line="1"]')).toHaveText('Olé');
  await button(page, 'Show the diff').click();
  await expect(card(page, 'huge.txt')).toContainText('too large to show in full');
  await expect(card(page, 'huge.txt').locator('[data-line="2"]')).toContainText('0002');
});

test('a file of any name shows its diff and takes a finding, and a card says what its lines do not', async ({
  page,
  team,
}) => {
  const names = [' lead.txt', 'caf\\xE9.txt', 'new\nline "🎉" [*].txt', 'trail.txt '];
  const repo = await team.repository({ 'run.sh': 'true\n' });
  await writeFile(Buffer.from(`${repo.path}/caf\xE9.txt`, 'latin1'), 'In Latin-1\r\n');
  await chmod(`${repo.path}/run.sh`, 0o755);
  await symlink('run.sh', `${repo.path}/start`);
  scriptReviewers(team);
  const others = names.filter((name) => !name.startsWith('caf'));
  const review = await reviewBranch(team, Object.fromEntries(others.map((name) => [name, 'One line\r\n'])), repo);
  await review.judged();
  await page.goto(`/w/${team.workspaceId}/spaces/${review.spaceId}`);

  await expect(fileCard(page, ' lead.txt')).toContainText('␣lead.txt');
  await expect(fileCard(page, 'run.sh')).toContainText('Now executable');
  await expect(fileCard(page, 'start')).toContainText('Symbolic link');
  for (const [index, name] of names.entries()) {
    await fileCard(page, name).locator('[data-line="1"]').hover();
    await fileCard(page, name).getByRole('button', { name: 'Add a finding here' }).click();
    await fill(page, { Title: `Finding ${index}` });
    await submit(page, 'Add the finding');
    await expect(fileCard(page, name).getByRole('article')).toContainText(`Finding ${index}`);
  }

  await button(page, 'Add a finding').click();
  await page.getByText('Point at lines of a file').click();
  await fill(page, { Title: 'Backwards', File: 'run.sh', 'From line': '3', 'To line': '1' });
  await submit(page, 'Add the finding');
  await expect(page.getByRole('dialog')).toContainText('The last line cannot come before the first.');
});
