import { call, gate, reply, say, withUsage } from '@detent/testkit';
import type { Locator, Page } from '@playwright/test';
import { builds, filesIn, scriptCrew } from '../support/crew.ts';
import { connectGitHub } from '../support/reviews.ts';
import { orchestration } from '../support/samples.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, composer, fill, node, region, send, transcript } from './page.ts';

const goal = 'Add discount codes to the checkout';
const nodes = [
  { key: 'model', title: 'Model codes', description: 'A code has a percentage and an expiry.', dependsOn: [] },
  { key: 'total', title: 'Apply codes', description: 'In `src/total.js`.', dependsOn: ['model'] },
  { key: 'form', title: 'Code field', description: 'Beside the total.', dependsOn: ['model'] },
  { key: 'docs', title: 'Document codes', description: 'In the README.', dependsOn: ['total', 'form'] },
];

const studio = (page: Page): Locator => region(page, 'Plan');
const runBar = (page: Page): Locator => region(page, 'Run');

/** Gets there as someone without a pointer would, so that whatever Tab cannot reach fails. */
async function tabTo(target: Locator, key = 'Tab'): Promise<void> {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${target}.`);
}

async function activate(target: Locator, key?: string): Promise<void> {
  await tabTo(target, key);
  await target.page().keyboard.press('Enter');
}

test('a plan is asked for, edited, revised and approved by keyboard alone, and ends as one pull request', async ({
  team,
  page,
  github,
}) => {
  const { keyboard } = page;
  const { remote, repoId } = await connectGitHub(team, github);
  await team.api.repo.update.mutate({ repoId, reviewSettings: { unasked: { pulls: false } } });
  const space = await team.space({ repoId });
  await page.goto(spaceUrl(team, space));

  await test.step('ask in Plan mode, and open the plan', async () => {
    team.model.script(call('submit_plan', { goal, nodes }), say('Here is the plan.'));
    await tabTo(composer(page));
    await keyboard.press('Shift+Tab');
    await keyboard.type('Add discount codes.\n');
    await expect(transcript(page)).toContainText(/Proposed.*4 steps.*Worktree unchanged/);
    await keyboard.press('Escape');
    await activate(transcript(page).getByRole('link', { name: 'Open', exact: true }), 'Shift+Tab');
    await expect(studio(page)).toContainText('No history yet');
  });

  await test.step('edit a step, and comment on it', async () => {
    await activate(node(page, 'model'));
    await tabTo(page.getByRole('textbox', { name: 'Title' }));
    await keyboard.press('ControlOrMeta+a');
    await keyboard.type('Store codes');
    await expect(button(page, 'Approve')).toBeDisabled();
    await activate(studio(page).getByRole('button', { name: /^Save/ }));
    await expect(transcript(page)).toContainText('Admin edited the plan');
    await expect(studio(page).getByRole('tabpanel')).toBeFocused();
    await tabTo(page.getByRole('textbox', { name: 'New comment' }));
    await keyboard.type('Allow fixed amounts too.');
    await keyboard.press('ControlOrMeta+Enter');
    await expect(button(page, 'Remove comment')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('request changes, and read what changed', async () => {
    const revised = {
      ...nodes[0],
      title: 'Store codes',
      description: 'A code has a percentage or an amount, and an expiry.',
    };
    team.model.script(call('submit_plan', { goal, nodes: nodes.with(0, revised) }), say('Revised.'));
    await activate(button(page, 'Request changes 1'));
    await expectAccessible(page);
    await activate(button(page, 'Send to the agent'));
    await expect(transcript(page)).toContainText(/revised since.*Allow fixed amounts too.*revision 3.*Revised\./s);
    await tabTo(page.getByRole('tab', { name: 'Graph' }), 'Shift+Tab');
    await keyboard.press('End');
    await expect(studio(page).getByRole('insertion')).toContainText(['or an amount']);
    await expectAccessible(page);
    await keyboard.press('Home');
  });

  await test.step('approve, and watch two agents work at once', async () => {
    const held = ['Apply codes', 'Code field'].map((title, at) => ({ title, ...gate(builds(`part-${at}.txt`)[0]) }));
    scriptCrew(team, Object.fromEntries(held.map(({ title, step }) => [title, [step]])));
    await activate(button(page, 'Approve'));
    await expect(page.getByRole('dialog', { name: 'Approve revision 3' })).toBeVisible();
    await expectAccessible(page);
    await keyboard.type('Go ahead.\n');
    await Promise.all(held.map(({ reached }) => reached));
    for (const key of ['total', 'form']) await expect(node(page, key)).toContainText('Working');
    await expect(transcript(page)).toContainText(/Running.*1 of 5 done.*Admin approved the plan.*Go ahead\./);
    await expectAccessible(page);
    for (const { open } of held) open();
    await expect(runBar(page)).toContainText('Completed');
  });

  await test.step('open the merged branch as a pull request', async () => {
    await activate(button(page, 'Open a pull request'), 'Shift+Tab');
    await expect(runBar(page).getByRole('link', { name: 'Pull request #1' })).toBeVisible();
    expect(remote.pulls).toMatchObject([{ title: goal, description: 'All of it is built.' }]);
    expect(filesIn(await remote.git('diff', 'main', remote.pulls[0].headSha))).toEqual([
      'document-codes.txt',
      'part-0.txt',
      'part-1.txt',
      'store-codes.txt',
    ]);
    await expect(button(page, 'Mode: Agent')).toBeVisible();
  });
});

test('an orchestration hires its roles, pauses at its budget, and goes on when that is raised', async ({
  team,
  page,
  browserOf,
}) => {
  const space = await team.space({ mode: 'orchestrate' });
  const proposing = call('propose_orchestration', { ...orchestration, budget: { maxCostUsd: 2 } });
  await page.goto(spaceUrl(team, space));

  await test.step('a second proposal comes too soon, and a person asks for it instead', async () => {
    team.model.script(proposing, proposing, say('That was too soon.'), proposing, say('Revised.'));
    await send(page, 'Count quantities, with a team.');
    await expect(transcript(page)).toContainText(/The earlier proposal stands.*Worktree unchanged/);
    await transcript(page).getByRole('button', { name: 'Request changes' }).click();
    await fill(page, { 'What should change': 'Send the second version.' });
    await button(page, 'Send to the agent').click();
    await expect(transcript(page)).toContainText(/revision 2.*Revised\./);
  });

  await test.step('approve from the inbox, on a phone', async () => {
    const costly = reply(call('send_message', { text: 'I have **read** the total.' }));
    scriptCrew(team, {
      'Multiply by the quantity': [
        withUsage(costly, { inputTokens: 39_000, outputTokens: 500 }),
        call('delete_file', { path: 'README.md' }),
      ],
    });
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(`/w/${team.workspaceId}/inbox`);
    await expect(page).toHaveTitle('(1) Inbox · Detent');
    await page.getByRole('link', { name: `Review ${orchestration.goal}` }).click();
    await expect(button(page, 'Approve')).toBeInViewport({ ratio: 1 });
    await button(page, 'Approve').click();
    await button(page, 'Approve and run').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Set a token ceiling');
    await fill(page, { 'Token ceiling': '40000' });
    await button(page, 'Approve and run').click();
    await expect(runBar(page).getByRole('status').first()).toHaveText('Paused');
    await page.setViewportSize({ width: 1440, height: 900 });
    await button(page, 'Who answers: Coder').click();
    await expect(page.getByRole('menuitemradio')).toHaveCount(1);
  });

  await test.step('in the hired agent’s space, only an operator steers', async () => {
    const [{ runId }] = (await team.api.proposal.list.query(space)).items;
    const [step] = (await team.api.pipeline.getRun.query({ runId })).steps;
    const member = await browserOf(await team.join('member'));
    await member.goto(spaceUrl(team, step));
    await expect(transcript(member)).toContainText(/Developer.*I have read the total.*its run is paused/);
    await expect(composer(member)).toBeDisabled();
    await expect(composer(member)).toHaveAttribute('placeholder', /operator role/);
    await expectAccessible(member);
    await member.close();
    await page.goto(spaceUrl(team, step));
    await expect(button(page, 'Who answers: Developer')).toBeVisible();
    await send(page, 'Remove the old README.');
    await team.conversation(step.conversationId).received('Remove the old README.');
  });

  await test.step('raise the budget, and answer for the whole run', async () => {
    await page.getByRole('link', { name: 'Inbox 1' }).click();
    await button(page, 'Raise the budget').click();
    await fill(page, { 'Token ceiling': '900000' });
    await button(page, 'Save and resume').click();
    await expect(button(page, 'Allow and remember for this run')).toBeVisible();
    expect(JSON.stringify(team.model.requests.at(-1)?.messages)).toContain('Remove the old README.');
    await expectAccessible(page);
    await button(page, 'Allow and remember for this run').click();
    await expect(page.getByText('Nothing waits for you')).toBeVisible();
    await page.goto(spaceUrl(team, space));
    await expect(transcript(page)).toContainText(/Completed.*3 of 3 done.*The run is paused.*The run completed/);
  });
});
