import { readFile } from 'node:fs/promises';
import { call, say } from '@detent/testkit';
import { broken, connectGitHub, finds, forEachFinding, scriptReviewers, watchReview } from '../support/reviews.ts';
import { sampleFiles } from '../support/team.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, downloadedBy, fill, region } from './page.ts';

test('GitHub is connected and tested, and a space’s work becomes a review and its author’s pull request', async ({
  team,
  page,
  github,
}) => {
  const { api, workspaceId } = team;
  const remote = await github.addRepository('acme/checkout', sampleFiles);
  await page.goto(`/w/${workspaceId}/settings/github`);
  await page.getByLabel('GitHub Enterprise').check();
  await fill(page, { Address: github.webUrl, Token: github.addAccount('limited', { statuses: 'read' }).token });
  await button(page, 'Connect').click();
  await expect(page.getByText('Detent acts as limited')).toBeVisible();
  const { id: repoId } = await api.repo.add.mutate({ workspaceId, source: remote.url });
  await button(page, 'Test permissions in checkout').click();
  await expect(region(page, 'Repositories')).toContainText(/GrantedPull requests.*MissingCommit statuses/);
  await expectAccessible(page);

  await region(page, 'Repositories').getByRole('link', { name: 'checkout' }).click();
  await page.getByLabel('Tests', { exact: true }).selectOption('Gated');
  await fill(page, { 'Ignored paths': 'vendor/\n\n*.snap', 'US dollars': '2.5' });
  await page.getByLabel('Review pull requests without being asked').uncheck();
  await button(page, 'Save review settings').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect((await api.repo.get.query({ repoId })).reviewSettings).toMatchObject({
    gates: { tests: true },
    ignoredPaths: ['vendor/', '*.snap'],
    cap: { maxCostUsd: 2.5 },
    unasked: { pulls: false, forks: true },
  });

  await page.getByRole('link', { name: 'Your account' }).click();
  await button(page, 'Add GitHub token').click();
  await fill(page, { Token: github.addAccount('ada').token });
  await button(page, 'Save token').click();
  await expect(page.getByText('pull requests come from ada')).toBeVisible();

  const space = await team.space({ repoId });
  await space.run(call('write_file', { path: 'notes.md', content: 'Notes.\n' }), say('Written.'));
  await team.done(api.space.commit.mutate({ spaceId: space.spaceId, message: 'Add notes' }));
  scriptReviewers(team);
  await page.goto(spaceUrl(team, space, '?tab=changes'));
  await button(page, 'Open a pull request').click();
  await fill(page, { Description: 'For later.' });
  await page.getByLabel('Open as a draft').check();
  await button(page, 'Open pull request').click();
  await expect(page.getByRole('link', { name: 'Pull request #1' })).toHaveAttribute('href', `${remote.url}/pull/1`);
  expect(remote.pulls).toMatchObject([{ title: 'Add notes', description: 'For later.', isDraft: true, author: 'ada' }]);
  remote.pulls[0].close();
  await button(page, 'Open another').click();
  await button(page, 'Open pull request').click();
  await expect(page.getByRole('link', { name: 'Pull request #2' })).toBeVisible();

  await button(page, 'Ask for a review').click();
  await page.waitForURL((url) => !url.pathname.includes(space.spaceId));
  await page.getByRole('link', { name: 'Reviews', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Reviews' })).toContainText(/Fix the total.*Ship/);
  await expectAccessible(page);
});

test('a pull request’s address leads through sign-in to its review, whose verdict only an admin can inspect', async ({
  team,
  page,
  github,
  browserOf,
}) => {
  const { remote } = await connectGitHub(team, github);
  scriptReviewers(team, { correctness: [finds()], peer: [forEachFinding('confirm_review_node')] });
  // Nobody reviews a draft unasked.
  const pull = await remote.openPull({ files: broken, title: 'Subtract prices', draft: true });
  const { email, password } = await team.join('member');
  const member = await browserOf();
  await member.goto(`/Acme/Checkout/pull/${pull.number}/files?w=1`);
  await fill(member, { Email: email, Password: password });
  await button(member, 'Sign in').click();
  await member.waitForURL(/\/spaces\//);
  const { verdict } = await watchReview(team, new URL(member.url()).pathname.split('/').at(-1) as string).judged();

  await member.goto(`/w/${team.workspaceId}/verdicts/${verdict?.id}`);
  await expect(member.getByText('You need the admin role to inspect verdicts')).toBeVisible();
  await expect(member.getByRole('link', { name: 'Verdicts' })).toBeHidden();
  await member.goto('/acme/elsewhere/pull/1');
  await expect(member.getByText('acme/elsewhere is not connected')).toBeVisible();
  await expectAccessible(member);

  await page.goto(`/w/${team.workspaceId}/inbox`);
  await expect(page).toHaveTitle(/^\(1\) Inbox/);
  await button(page, 'Publish').click();
  await expect(page.getByText('Nothing waits for you')).toBeVisible();
  expect(pull.blockers()).toContain('detent-bot requests changes');

  await page.getByRole('link', { name: 'Verdicts' }).click();
  await page.getByLabel('Outcome').selectOption('Ship');
  await expect(page.getByText('No verdicts match')).toBeVisible();
  await page.getByLabel('Outcome').selectOption('Block');
  await expect(page).toHaveURL(/outcome=block/);
  await expect(page.getByRole('table', { name: 'Cost per day' })).toContainText('Cost unknown');
  await expect(page.getByRole('row', { name: 'Correctness' })).toContainText('100%');
  await expectAccessible(page);
  expect(await readFile(await downloadedBy(page, 'Export CSV'), 'utf8')).toContain(`${verdict?.id},block`);
  const exported = JSON.parse(await readFile(await downloadedBy(page, 'Export JSON'), 'utf8'));
  expect(exported).toMatchObject([{ title: 'Subtract prices', roundCostUsd: null }]);

  await page.getByRole('list', { name: 'Verdicts' }).getByRole('link').click();
  await expect(region(page, 'What would have to change')).toContainText('Fix “The total subtracts each price”');
  await button(page, 'Replay').click();
  await expect(page.getByText('The stored inputs give the same verdict: Block.')).toBeVisible();
  await expectAccessible(page);
});
