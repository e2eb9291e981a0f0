import { call } from '@detent/testkit';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, fill, region } from './page.ts';

test("an admin's prefix binds the tools, and a member cannot remember their way past it", async ({
  team,
  page,
  browserOf,
}) => {
  const { api, workspaceId } = team;
  const workspace = `${team.server.url}/w/${workspaceId}`;
  const space = await team.space();
  const maya = await team.join('member', 'Maya');
  await api.rule.add.mutate({ workspaceId, subject: { prefix: 'git push' }, decision: 'deny' });

  await page.goto(`${workspace}/settings/guardrails`);
  await expect(region(page, 'Workspace rules')).toContainText(
    'Also covers the tools git_push and create_pull_request.',
  );
  await region(page, 'Workspace rules').getByRole('button', { name: 'Add rule' }).click();
  await fill(page, { 'First words': 'rm README.md && ls' });
  await button(page, 'Save rule').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Add one rule for each');
  await fill(page, { 'First words': 'rm README.md' });
  await button(page, 'Save rule').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByLabel('Tool', { exact: true }).selectOption('delete_file');
  await fill(page, { Path: './README.md' });
  await button(page, 'Probe').click();
  await expect(page.getByRole('status', { name: 'Answer' })).toContainText('commands that start with “rm README.md”');
  await expectAccessible(page);

  team.model.script(call('delete_file', { path: 'README.md' }));
  await space.send('Remove the README.', maya.api);
  const member = await browserOf(maya);
  await member.goto(spaceUrl(team, space));
  await expect(member.getByText('only an admin can have it remembered')).toBeVisible();
  await expect(member.getByRole('button', { name: /remember/ })).toHaveCount(0);
  await page.goto(spaceUrl(team, space));
  await expect(button(page, 'Allow and remember for this space')).toBeVisible();
});
