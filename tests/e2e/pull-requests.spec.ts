import { serveOnLoopback } from '@detent/testkit';
import { broken, connectGitHub, finds, forEachFinding, scriptReviewers } from '../support/reviews.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, fill, region } from './page.ts';

test('a stranger’s pull request waits for a member, then for the cap, and is published once', async ({
  team,
  page,
  github,
}) => {
  const { api, workspaceId } = team;
  const { remote, repoId, deliver } = await connectGitHub(team, github);
  scriptReviewers(team, { correctness: [finds({ priority: 'P3' })], peer: [forEachFinding('confirm_review_node')] });
  const pull = await remote.openPull({ files: broken, title: 'Subtract prices', fork: true, author: 'mallory' });
  const verdict = region(page, 'Verdict');

  await page.goto(`/w/${workspaceId}/settings/repositories/${repoId}`);
  await fill(page, { 'Of those, for outsiders': '0' });
  await button(page, 'Save review settings').click();
  await expect(page.getByText('Saved.')).toBeVisible();

  await deliver(pull.delivery('opened'));
  await page.getByRole('link', { name: 'Reviews', exact: true }).click();
  await page
    .getByRole('list', { name: 'Reviews' })
    .getByRole('link')
    .filter({ hasText: 'Waits to be started' })
    .click();
  await expect(verdict).toContainText('Its author is outside the team.');
  await expectAccessible(page);
  expect(team.model.requests).toEqual([]);
  await button(page, 'Start the review').click();
  await expect(verdict.getByRole('heading')).toHaveText('Ship');

  await pull.push({ 'notes.md': 'Pushed with no webhook\n' });
  await page.goto(`/acme/checkout/pull/${pull.number}`);
  await expect(verdict.getByRole('heading')).toHaveText('Ship (stale)');
  await expect(verdict).toContainText('The daily cap on outsiders’ reviews (0) is reached.');
  await expect(verdict).toContainText('The files here are those of an earlier commit');
  await button(page, 'Start the review').click();
  await expect(verdict.getByRole('heading')).toHaveText('Ship');

  await button(page, 'Publish to GitHub').click();
  await expect(page.getByRole('link', { name: 'Published on GitHub' })).toBeVisible();
  const [{ spaceId }] = (await api.review.list.query({ workspaceId })).items;
  const [{ id: findingId }] = (await api.review.get.query({ spaceId })).findings;
  await api.finding.dismiss.mutate({ findingId, reason: 'It is meant.' });
  await api.finding.reopen.mutate({ findingId });
  await pull.merge();
  await deliver(pull.delivery('closed'));
  await expect.poll(async () => (await api.review.get.query({ spaceId })).state).toBe('merged');
  await page.reload();
  await button(page, 'Publish to GitHub').click();
  await expect(page.getByRole('dialog')).toContainText('Publish on a merged pull request?');
  await button(page, 'Publish anyway').click();
  await expect(page.getByText('Nothing new to publish')).toBeVisible();
  expect(pull.reviews).toHaveLength(1);
});

test('an open settings page shows what GitHub and the inbox’s webhook refuse, until that ends', async ({
  team,
  page,
  github,
}) => {
  const { api, workspaceId } = team;
  const { remote, deliver } = await connectGitHub(team, github);
  const { account, apiUrl, webUrl } = github;
  const { token } = account;
  const signed = (await remote.openPull({ files: broken, draft: true })).delivery();
  const marked = page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name: 'needs attention' });
  await (await team.join('admin', 'Otto')).api.github.connect.mutate({ workspaceId, apiUrl, webUrl });
  await page.goto(`/w/${workspaceId}/settings/github`);
  await expect(page.getByText('Connected', { exact: true })).toBeVisible();

  account.token = 'made-up-replacement';
  await deliver(signed);
  await deliver({ ...signed, body: `${signed.body} ` });
  const otto = (await api.member.list.query({ workspaceId })).items.find(({ name }) => name === 'Otto');
  await api.member.remove.mutate({ memberId: otto.id });
  await expect(page.getByText('Token refused')).toBeVisible();
  await expect(page.getByText('The last delivery was refused')).toBeVisible();
  await expect(page.getByText('Reviews that nobody asked for have stopped')).toBeVisible();
  await expect(marked).toHaveText('GitHub');
  await expectAccessible(page);

  account.token = token;
  await deliver(signed);
  await expect(page.getByText('Connected', { exact: true })).toBeVisible();
  await button(page, 'Run them in my name').click();
  await expect(marked).toBeHidden();

  let status = 404;
  const channel = await serveOnLoopback((_, response) => response.writeHead(status).end());
  await api.workspace.update.mutate({ workspaceId, allowedHosts: [new URL(channel.url).host] });
  await api.webhook.set.mutate({ workspaceId, url: channel.url });
  await page.getByRole('link', { name: 'Webhook', exact: true }).click();
  await expect(page.getByText('Nothing has been delivered yet.')).toBeVisible();
  await expect(api.webhook.test.mutate({ workspaceId })).rejects.toThrow('404');
  await expect(page.getByText('Failing', { exact: true })).toBeVisible();
  await expect(marked).toHaveText('Webhook');
  status = 200;
  await api.webhook.test.mutate({ workspaceId });
  await expect(page.getByText('Working', { exact: true })).toBeVisible();
  await expect(marked).toBeHidden();
  await channel.close();
});
