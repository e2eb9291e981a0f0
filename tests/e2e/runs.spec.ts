import { call, fail, gate, say } from '@detent/testkit';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, fill, node, region } from './page.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const row = (page: Page, name: string) => region(page, 'Timeline').getByRole('link', { name });

test('a pipeline is written and run, its failing step is retried and skipped, and a second run is cancelled', async ({
  team,
  page,
  browserOf,
}) => {
  const repo = await team.repository();
  await page.goto(`/w/${team.workspaceId}/pipelines`);
  await button(page, 'New pipeline').click();
  await expect(page.getByRole('button', { name: 'Bring the README up to date' })).toBeVisible();
  await expectAccessible(page);

  const nodes = (dependsOn: string[]) => [
    { key: 'notes', title: 'Write the notes', body: 'agent', extras: { prompt: 'Write NOTES.md.' } },
    { key: 'test', title: 'Run the tests', body: 'command', dependsOn, extras: { command: 'node --test' }, retries: 1 },
    { key: 'merge', title: 'Merge the notes', body: 'merge', dependsOn: ['test'] },
  ];
  await fill(page, { Name: 'Nightly', 'Steps, as JSON': JSON.stringify(nodes(['note'])) });
  await page.reload();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('"test" depends on the unknown key "note"');
  await expect(button(page, 'Save')).toBeDisabled();
  await page.getByRole('tab', { name: 'Reference' }).click();
  await expectAccessible(page);

  await fill(page, { 'Steps, as JSON': JSON.stringify(nodes(['notes'])) });
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Nightly' })).toBeVisible();
  await page.getByRole('button', { name: 'Run the tests' }).click();
  await expect(page.getByLabel('Steps, as JSON')).toBeFocused();

  const member = await browserOf(await team.join('member'));
  await member.goto(page.url());
  await expect(member.getByLabel('Steps, as JSON')).not.toBeEditable();
  for (const name of ['Run', 'Delete the pipeline']) await expect(button(member, name)).toBeDisabled();

  team.model.script(call('write_file', { path: 'NOTES.md', content: 'Totals are in cents.\n' }), say('Written.'));
  await button(page, 'Run').click();
  await fill(page, { 'Token ceiling': '900000' });
  await expectAccessible(page);
  await button(page, 'Start the run').click();
  await expect(region(page, 'Run')).toContainText(/of 900K tokens.*because “Run the tests” failed/);
  await row(page, 'Run the tests').click();
  await expect(page.getByRole('list', { name: 'Attempts' })).toContainText(
    /Attempt 2.*node --test.*counts quantities.*Attempt 1/s,
  );
  await expectAccessible(page);

  await button(page, 'Retry').click();
  await expect(row(page, 'Run the tests')).toHaveAccessibleName(/^Failed Run the tests 3 attempts/);
  await button(page, 'Skip').click();
  await expect(region(page, 'Run')).toContainText(/Completed.*2 of 3 steps, 1 skipped/);
  await link(page, 'See changes').click();
  await expect(region(page, 'Changes').getByText('Totals are in cents.')).toBeVisible();
  await button(page, 'Push').click();
  await expect(region(page, 'Run')).toContainText('git switch');
  expect(await repo.git('log', '--all', '--name-only')).toContain('NOTES.md');
  await expectAccessible(page);

  const held = gate(say('Too late.'));
  team.model.script(held.step);
  const [{ id: pipelineId }] = (await team.api.pipeline.list.query({ workspaceId: team.workspaceId })).items;
  await team.api.pipeline.run.mutate({ pipelineId, repoId: repo.id });
  await link(page, 'Pipeline').click();
  await button(page, 'Delete the pipeline').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('No saved pipelines')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Runs' })).toContainText(/Nightly.*Running.*Nightly.*Completed/);
  await expectAccessible(page);

  await held.reached;
  await page.getByRole('link', { name: /Nightly.*Running/ }).click();
  await button(page, 'Pause').click();
  await expect(row(page, 'Write the notes')).toHaveAccessibleName(/^Paused/);
  await button(page, 'Resume').click();
  await expect(row(page, 'Write the notes')).toHaveAccessibleName(/^Working/);
  await button(page, 'Cancel the run').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel the run' }).click();
  await expect(row(page, 'Merge the notes')).toHaveAccessibleName(/^Cancelled/);
});

test('the editor names each mistake at its step, and draws the mode that each step will get', async ({
  team,
  page,
}) => {
  const write = (extras: object) =>
    fill(page, {
      'Steps, as JSON': JSON.stringify([
        { key: 'open', body: 'create-space', extras: { mode: 'Plan' } },
        { key: 'read', body: 'agent', dependsOn: ['open'], extras: { mode: 'chat' } },
        { key: 'fix', body: 'agent', extras },
      ]),
    });
  await page.goto(`/w/${team.workspaceId}/pipelines/new`);
  await node(page, 'readme').waitFor();
  await fill(page, { Name: 'Nightly' });
  await write({ promt: 'Fix it.', agentId: 'nobody' });
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    /Step "fix" has extras\.promt.*Step "fix" names an agent that does not exist/,
  );
  await expect(node(page, 'fix')).toContainText('2 problems');
  await expect(button(page, 'Save')).toBeDisabled();
  await expectAccessible(page);

  const [agent] = (await team.api.agent.list.query({ workspaceId: team.workspaceId })).items;
  await write({ prompt: 'Fix it.', agentId: agent.id });
  await expect(page.getByText('3 steps, and no problems')).toBeVisible();
  for (const key of ['open', 'read']) await expect(node(page, key)).toContainText('Review');
  await expect(node(page, 'fix')).toContainText('Agent');
});

test('tickets are filed and edited, walked with j and k, and a space starts from one', async ({
  team,
  page,
  browserOf,
}) => {
  await team.repository();
  await page.goto(`/w/${team.workspaceId}/inbox`);
  await link(page, 'Tickets').click();
  await expect(page.getByText('No tickets')).toBeVisible();
  await button(page, 'New ticket').first().click();
  await fill(page, { Title: 'Round the total', Description: 'To **cents**.' });
  await button(page, 'File the ticket').click();
  await expect(region(page, 'Description')).toContainText('To **cents**.');
  await button(page, 'Add a sub-ticket').click();
  await fill(page, { Title: 'Round the tax' });
  await button(page, 'File the ticket').click();

  await region(page, 'Round the tax').getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Status').selectOption('Blocked');
  await button(page, 'Save').click();
  const tree = region(page, 'In no project');
  await expect(tree.getByRole('listitem').getByRole('listitem')).toHaveText(/Round the tax.*Blocked/);
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Close the details').click();
  await expect(tree.getByRole('link', { name: 'Round the tax' })).toBeFocused();
  for (const key of ['k', 'j', 'k', 'Enter']) await page.keyboard.press(key);
  await expect(region(page, 'Sub-tickets')).toContainText('Round the tax');
  await expectAccessible(page);

  const viewer = await browserOf(await team.join('viewer'));
  await viewer.goto(page.url());
  for (const name of ['New ticket', 'Edit', 'Start a space']) await expect(button(viewer, name)).toBeDisabled();

  await button(page, 'Start a space').click();
  await button(page, 'Create space').click();
  await expect(page.getByRole('heading', { name: 'Round the total', level: 1 })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('checkout');
  await expect(region(viewer, 'Round the total')).toContainText(/In progress.*Open its space/);
});

test('a failed run is in the inbox until it is dealt with', async ({ team, page }) => {
  const { api, workspaceId } = team;
  team.model.script(fail(400));
  const nodes = [{ key: 'notes', body: 'agent' }];
  const { id: pipelineId } = await api.pipeline.save.mutate({ workspaceId, name: 'Nightly', nodes });
  await page.goto(`/w/${workspaceId}/inbox`);
  await api.pipeline.run.mutate({ pipelineId });
  await expect(region(page, 'Nightly')).toContainText('It ended because “notes” failed.');
  await button(page, 'Cancel the run').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel the run' }).click();
  await expect(page.getByText('Nothing waits for you')).toBeVisible();
});
