import { expect, expectAccessible, test } from './fixtures.ts';
import { button, fill, region } from './page.ts';

test('an admin sets rules that anyone can probe, and ends the token of a member’s client', async ({
  team,
  page,
  browserOf,
}) => {
  const settings = `${team.server.url}/w/${team.workspaceId}/settings`;
  await team.space();
  const member = await browserOf(await team.join('member', 'Maya'));
  const answer = member.getByRole('status', { name: 'Answer' });
  const dialog = page.getByRole('dialog');
  const addRule = (scope: string) => region(page, scope).getByRole('button', { name: 'Add rule' }).click();

  await test.step('a member probes, and sees the answer follow an admin’s rules', async () => {
    await Promise.all([member.goto(`${settings}/guardrails`), page.goto(`${settings}/guardrails`)]);
    await button(member, 'Probe').click();
    await expect(region(member, 'Probe').getByRole('alert')).toHaveText('This cannot be empty.');
    await fill(member, { Command: 'git commit -m "Fix it" && npm publish' });
    await member.keyboard.press('Enter');
    await expect(answer.getByRole('listitem')).toHaveText([/^git commit -m "Fix it"/, /^npm publish.*Asks first$/]);

    await addRule('Workspace rules');
    await fill(page, { 'First words': 'env' });
    await button(page, 'Save rule').click();
    await expect(dialog.getByRole('alert')).toContainText('Name that command');
    await fill(page, { 'First words': 'npm publish' });
    await dialog.getByRole('radio', { name: 'Deny' }).check();
    await expectAccessible(page);
    await button(page, 'Save rule').click();
    await expect(answer).toContainText('It would not runA rule of this workspace denies commands that start with');
    for (const scope of ['Agent rules', 'Space and run rules']) {
      await addRule(scope);
      await dialog.getByLabel('Covers').selectOption('Committing');
      await button(page, 'Save rule').click();
    }
    await expect(region(member, 'Agent rules')).toContainText(/CoderCommitting.*Asks first/);
    await expect(member.getByRole('row', { name: 'Committing' })).toHaveText(/of this agent.*Allowed.*Asks first/);
    await member.getByLabel('Where').selectOption('Fix the total (Agent)');
    await expect(answer).toContainText('A rule of this space asks before committing.');
    await member.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(member);

    const remove = 'Remove the rule on commands that start with “npm publish”';
    await button(member, remove).focus();
    await expect(member.getByRole('tooltip')).toContainText('You need the admin role');
    await expect(member.getByRole('button', { name: 'Add rule', disabled: true })).toHaveCount(4);
    await button(page, remove).click();
    await button(page, 'Remove').click();
    await expect(answer).toContainText('It would wait for a person');
    await member.getByLabel('Where').selectOption('A new space in Plan mode');
    await expect(answer).toContainText('In Plan mode there is no tool named shell');
    await member.getByLabel('Tool', { exact: true }).selectOption('submit_plan');
    await button(member, 'Probe').click();
    await expect(answer).toContainText('It would run');
  });

  await test.step('the pasted config works until the admin expires the token', async () => {
    await member.getByRole('link', { name: 'API tokens' }).click();
    await button(member, 'New token').click();
    await fill(member, { Name: 'Laptop' });
    await button(member, 'Create token').click();
    const lines = member.getByRole('dialog').getByRole('tabpanel');
    await expect(lines).toContainText(/^claude mcp add --transport http detent \S+\/api\/mcp --header ".*dtk_\w+"/);
    await member.getByRole('dialog').getByRole('tab', { name: 'JSON config' }).click();
    await expect(lines).toContainText('mcpServers');
    const { url, headers } = JSON.parse(await lines.innerText()).mcpServers.detent;
    await expectAccessible(member);
    await button(member, 'Done').click();
    await expect(region(member, 'API tokens')).toContainText(/Laptop.*Expires .*Never used/);
    await expect(region(member, "Other people's API tokens")).toHaveCount(0);
    const listTools = async () => {
      const response = await fetch(url, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
      });
      return response.text();
    };
    expect(await listTools()).toContain('decide_approval');

    await page.getByRole('link', { name: 'API tokens' }).click();
    await expect(region(page, "Other people's API tokens")).toContainText(/LaptopMaya.*Last used/);
    await button(page, "Expire Maya's Laptop").click();
    await button(page, 'Expire').click();
    await expect(region(member, 'API tokens')).toContainText('LaptopExpired');
    expect(await listTools()).toContain('This API token expired');
    await button(page, "Revoke Maya's Laptop").click();
    await button(page, 'Revoke').click();
    await expect(member.getByText('You have no tokens.')).toBeVisible();
  });
});
