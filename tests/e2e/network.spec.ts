import { call, say, serveOnLoopback } from '@detent/testkit';
import { fetchUnseen, startCompanyProxy } from '../support/company-proxy.ts';
import { startDetent, withAdmin } from '../support/detent.ts';
import { test as base, expect, expectAccessible, spaceUrl } from './fixtures.ts';
import { button, fill, region, transcript } from './page.ts';

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const outside = await startCompanyProxy();
      const detent = await startDetent({ ...withAdmin, ...outside.env });
      await use(detent);
      await Promise.all([detent.stop(), outside.close()]);
    },
    { scope: 'worker' },
  ],
});

test('a host is confirmed, remembered, shown on its row, and allowed from the test of the setup', async ({
  team,
  page,
  browserOf,
}) => {
  const { api, workspaceId } = team;
  const space = await team.space();
  await api.secret.set.mutate({ repoId: space.repo.id, kind: 'variable', name: 'KEY', value: 'made-up-key-123' });
  const download = call('shell', { command: fetchUnseen('files.example.com') });
  await space.run(download, download, say('I have the file.'));

  const second = await browserOf(team.admin);
  await second.goto(`${team.server.url}/w/${workspaceId}/inbox`);
  await page.goto(spaceUrl(team, space));
  const name = 'Let a command reach files.example.com:80';
  await expect(second.getByRole('article', { name })).toContainText('holds the repository’s secrets');
  await transcript(page)
    .getByRole('button', { name: /1 host refused/ })
    .click();
  await expect(page.getByRole('list', { name: 'Hosts' })).toContainText('a person must confirm it');
  await expectAccessible(page);

  await button(page, 'Always allow for this repository').dblclick();
  await expect(transcript(page)).toContainText('I have the file.');
  await expect(second.getByRole('article', { name })).toHaveCount(0);
  await transcript(page)
    .getByRole('button', { name: /^Ran curl/ })
    .click();
  await expect(page.getByRole('list', { name: 'Hosts' }).last()).toContainText('A rule of this repository allows');

  await page.goto(spaceUrl(team, space, '?tab=mode'));
  const ruled = page.getByRole('group').filter({ hasText: 'Allowed by rules (1)' });
  await ruled.getByText('Allowed by rules').click();
  await expect(ruled.getByRole('listitem')).toHaveText('files.example.com');

  const database = await serveOnLoopback((_, response) => response.end('Rows.'));
  await page.goto(`${team.server.url}/w/${workspaceId}/settings/repositories/${space.repo.id}`);
  const rules = region(page, 'Repository rules').getByRole('listitem');
  await expect(rules).toHaveText([/files.example.com/]);
  await fill(page, {
    'Setup command': `curl -fsS ${database.url}; first=$?; curl -fsS http://tools.example.com/ && exit $first`,
  });
  await button(page, 'Test commands').click();
  const lastTest = region(page, 'Last test');
  await expect(lastTest.getByRole('status')).toHaveText('Failed');
  await button(page, 'Allow for this repository').dblclick();
  await expect(rules).toHaveCount(2);
  await button(page, 'Allow for the workspace').click();
  await expect(page.getByRole('dialog')).toContainText('Commands of every repository');
  await button(page, 'Add to allowed hosts').click();
  await expect(lastTest.getByText('Allowed from now on')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Test again').click();
  await expect(lastTest.getByRole('status')).toHaveText('Passed');
  await expect(lastTest.getByText('Reached', { exact: true })).toHaveCount(2);
  await database.close();

  await region(page, 'Repository rules').getByRole('button', { name: 'Add rule' }).click();
  await fill(page, { Host: '10.0.0.0/8' });
  await button(page, 'Save rule').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot name a range');
  await fill(page, { Host: '*.Tracker.example' });
  await button(page, 'Save rule').click();
  await expect(rules.first()).toContainText('*.tracker.example');
});
