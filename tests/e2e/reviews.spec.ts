import { call, gate, say } from '@detent/testkit';
import { broken, bug, connectGitHub, finds, forEachFinding, scriptReviewers, signOff } from '../support/reviews.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, command, composer, fill, region, send, transcript } from './page.ts';

test('a pasted link becomes a verdict, its fix makes the pull request mergeable, and an admin replays both', async ({
  page,
  team,
  browserOf,
  github,
}) => {
  const { remote, deliver } = await connectGitHub(team, github);
  remote.requireChecks('main', ['detent/review']);
  const { number } = await remote.openPull({ title: 'Count discounts', files: broken });
  const pull = () => remote.pulls[0];
  const verdict = region(page, 'Verdict');
  const card = (name: string) => page.getByRole('article', { name, exact: true });
  const submit = (name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

  await test.step('reviewers work in a read-only space', async () => {
    const reading = gate(finds());
    scriptReviewers(team, {
      correctness: [reading.step, signOff(), say('One fault.'), say('Line 2 has a minus.')],
      peer: [forEachFinding('confirm_review_node'), say('The total is negative for any cart.')],
    });
    await page.goto(`/w/${team.workspaceId}/reviews`);
    await button(page, 'New review').first().click();
    await fill(page, { Link: `${remote.url}/pull/${number}/files` });
    await submit('Start review');
    await expect(page.getByRole('listitem', { name: 'Correctness' })).toContainText('Working');
    await expect(page.getByRole('group', { name: 'Composer' })).toContainText('read-only');
    await page.getByRole('link', { name: 'Conversation: Correctness' }).click();
    reading.open();
    await expect(transcript(page)).toContainText(`Recorded a finding ${bug.title}`);
    await expect(verdict.getByRole('heading')).toHaveText('Block');
    await expect(verdict).toContainText('The total is negative for any cart.');
    await expect(composer(page)).toHaveAttribute('placeholder', 'Ask correctness-reviewer…');
    await send(page, 'Why?');
    await expect(transcript(page)).toContainText('Line 2 has a minus.');
  });

  await test.step('findings are read, added and dismissed in the diff', async () => {
    await button(page, 'Go to a changed file').click();
    await page.getByRole('option', { name: 'total.js 1 finding' }).click();
    await expect(card('src/total.js')).toBeFocused();
    await verdict.getByRole('button', { name: `P0: ${bug.title}` }).click();
    await expect(card('src/total.js').getByRole('article')).toBeFocused();
    await expect(card(bug.title)).toContainText('Confirmed by peer-reviewer');
    await card('src/total.js').locator('[data-line="1"]').hover();
    await expectAccessible(page);
    await button(page, 'Add a finding here').click();
    await fill(page, { Title: 'Name the unit' });
    await submit('Add the finding');
    await expect(card('Name the unit')).toContainText('src/total.js:1');
    await page.keyboard.press('j');
    await expect(card('Name the unit')).toBeFocused();
    await expect(card('Name the unit').getByRole('button', { name: 'Confirm' })).toBeDisabled();
    await card('Name the unit').getByRole('button', { name: 'Dismiss' }).click();
    await fill(page, { Reason: 'It is always cents.' });
    await submit('Dismiss');
    await expect(card('Name the unit')).toContainText('It is always cents.');
    await page.getByLabel('Filter by status').selectOption('Unresolved');
    await expect(card('Name the unit')).toBeHidden();
  });

  await test.step('the verdict is published', async () => {
    await button(page, 'Publish to GitHub').click();
    await expect(verdict.getByRole('link', { name: 'Published on GitHub' })).toBeVisible();
    expect(pull().blockers()).toContain('detent-bot requests changes');
  });

  await test.step('an agent fixes it, and the push is reviewed', async () => {
    const rechecking = gate(say('Nothing new.'));
    scriptReviewers(team, {
      agent: [
        call('edit_file', { path: 'src/total.js', oldText: '- item.price', newText: '+ item.price * item.quantity' }),
        call('git_commit', { message: 'Add each price' }),
        say('Mended.'),
      ],
      correctness: [forEachFinding('mark_review_node_fixed', 'Line 2 adds again.')],
      security: [rechecking.step],
    });
    await card(bug.title).getByRole('checkbox').check();
    await button(page, 'Fix this').click();
    await expect(transcript(page)).toContainText('Mended.');
    await page.getByRole('link', { name: /^Changes/ }).click();
    await button(page, 'Push').click();
    await expect(region(page, 'Changes')).toContainText('git switch');
    expect((await deliver(pull().delivery('synchronize'))).ok).toBe(true);

    await page.getByRole('link', { name: 'Review mode #1 Count discounts' }).click();
    await expect(verdict.getByRole('heading')).toHaveText('Block (stale)');
    rechecking.open();
    await expect(verdict.getByRole('heading')).toHaveText('Ship');
    await page.keyboard.press('j');
    await expect(card(bug.title)).toContainText('Marked fixed by correctness-reviewer');
    await expect.poll(() => pull().blockers()).toEqual([]);
  });

  await test.step('an admin replays both verdicts, and a member cannot', async () => {
    await verdict.getByRole('link', { name: 'Inspect' }).click();
    await button(page, 'Replay').click();
    await expect(page.getByText('give the same verdict: Ship')).toBeVisible();
    await page
      .getByRole('link', { name: /^Block/ })
      .last()
      .click();
    await expect(page.getByText('What would have to change')).toBeVisible();
    await button(page, 'Replay').click();
    await expect(page.getByText('give the same verdict: Block')).toBeVisible();
    await expectAccessible(page);

    const member = await browserOf(await team.join('member'));
    await member.goto(page.url());
    await expect(member.getByText('The verdict inspector is for admins')).toBeVisible();
    await (await command(member, `${remote.url}/pull/${number}`, 'Review acme/checkout#1')).click();
    await expect(region(member, 'Verdict').getByRole('heading')).toHaveText('Ship');
    const anchor = { file: 'README.md', startLine: 3, endLine: 3 };
    const spaceId = new URL(member.url()).pathname.split('/').at(-1);
    await team.api.finding.add.mutate({ ...bug, spaceId, priority: 'P3', title: 'Mention quantities', anchor });
    await expect(region(member, 'Beyond the diff')).toContainText('Adds up a cart.');
  });
});
