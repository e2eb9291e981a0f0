import { say } from '@detent/testkit';
import type { Page } from '@playwright/test';
import { diamond, done, nodesOf, propose, scriptCrew } from '../support/crew.ts';
import { orchestration } from '../support/samples.ts';
import { expect, expectAccessible, spaceUrl, test } from './fixtures.ts';
import { button, fill, node, region, transcript } from './page.ts';

const studio = (page: Page) => region(page, 'Plan');
const inspector = (page: Page) => region(page, 'Inspector');
const draft = (page: Page) => region(page, 'Draft');
const plan = { goal: 'Ship it', nodes: nodesOf(diamond) };

test('two people edit one plan, the later save loses nothing, and a part of it is approved', async ({
  team,
  page,
  browserOf,
}) => {
  const space = await team.space({ repoId: null });
  const { id: proposalId } = await propose(team, space, plan);
  const other = await browserOf(await team.join('member'));
  // Cut off from live events, the other learns of the newer revision only when the save is refused.
  await other.route(
    (url) => url.pathname.includes('/api/trpc/live.'),
    (route) => route.abort(),
  );
  for (const [screen, title] of [
    [other, 'Later'],
    [page, 'Sooner'],
  ] as const) {
    await screen.goto(spaceUrl(team, space, '?tab=plan&node=b'));
    await fill(screen, { Title: title });
  }
  await button(page, 'Add after').click();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('New step');
  await page.keyboard.press('Backspace');
  await expect(draft(page)).toContainText('The title cannot be empty.');
  await expect(button(page, 'Save')).toBeDisabled();
  await page.keyboard.type('Added');
  await page.keyboard.press('Control+s');
  await expect(studio(page)).toContainText('5 steps · revision 2');

  await button(other, 'Edit the description').click();
  await fill(other, { Description: 'Typed with care.' });
  await button(other, 'Save').click();
  await expect(draft(other)).toContainText('Revision 2 was saved while you were editing');
  await other.reload();
  await expect(inspector(other)).toContainText('Typed with care.');
  await button(other, 'Merge').click();
  await expect(other.getByRole('radio', { name: 'Yours Later' })).toBeChecked();
  await other.getByRole('radio', { name: 'Theirs Sooner' }).check();
  await expectAccessible(other);
  await button(other, 'Merge into my draft').click();
  await button(other, 'Save').click();

  await expect(node(page, 'b')).toContainText('Typed with care.');
  const { revision, content } = await team.api.proposal.get.query({ proposalId });
  expect(revision).toBe(3);
  expect(content.tickets.map(({ title }) => title)).toEqual(['a', 'Sooner', 'c', 'd', 'Added']);
  await expect(button(other, 'Approve')).toBeDisabled();
  await expect(button(other, 'Build here')).toBeEnabled();

  scriptCrew(team, { a: [done()], c: [done()] });
  await button(page, 'Close the inspector').click();
  await button(page, 'Choose steps').click();
  await node(page, 'd').press('Space');
  await expect(button(page, 'Approve 4 of 5')).toBeEnabled();
  await page.getByRole('checkbox', { name: 'Choose Sooner' }).uncheck();
  await button(page, 'Approve 2 of 5').click();
  await button(page, 'Approve and run').click();
  await expect(node(page, 'c')).toContainText('Done');
  await expect(node(page, 'b')).toContainText('Not approved yet');
  await expect(page.getByRole('img', { name: 'Frozen' })).toHaveCount(2);
  await button(page, 'Drop the rest').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Drop the rest' }).click();
  await expect(transcript(page)).toContainText(/Completed.*3 of 3 done.*Admin dropped the rest/);
});

test('an orchestration is rewired by pointer and by keyboard, and a cycle is refused', async ({ team, page }) => {
  const space = await team.space({ repoId: null });
  const tickets = plan.nodes.map((step) => ({ ...step, role: 'dev' }));
  const { id: proposalId } = await propose(team, space, { ...orchestration, tickets });
  await page.goto(spaceUrl(team, space, '?tab=plan'));
  await button(page, 'Fill the page').click();
  await button(page, 'Show the conversation').waitFor();

  await node(page, 'b').hover();
  await page.locator('.source[data-nodeid=b]').dragTo(node(page, 'c'), { steps: 5 });
  await expect(node(page, 'c')).toContainText('Edited');

  await node(page, 'b').press('ArrowUp');
  await expect(node(page, 'a')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Wait for another').press('Enter');
  await page.getByRole('menuitem', { name: 'b', exact: true }).press('Enter');
  await expect(page.getByText('The dependencies form a cycle: a → b → a.')).toBeVisible();
  await button(page, 'Wait for another').press('Escape');
  await expect(node(page, 'a')).toBeFocused();

  await node(page, 'd').press('Enter');
  await button(page, 'Stop waiting for b').press('Enter');
  await button(page, 'Delete this ticket').press('Enter');
  await expect(node(page, 'a')).toBeFocused();
  await page.keyboard.press('Control+z');
  await node(page, 'd').press('Enter');
  await button(page, 'Add under').press('Enter');
  await expect(node(page, 'd')).toContainText('1 ticket');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Details' }).click();
  await button(page, 'Add role').click();
  await page.getByLabel('Synthesis role').selectOption('New role');
  await fill(page, { Goal: 'Ship it in order', 'Token ceiling': '5000' });
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(studio(page)).toContainText('5 tickets and a synthesis · revision 2');
  const { content } = await team.api.proposal.get.query({ proposalId });
  expect(content).toMatchObject({
    goal: 'Ship it in order',
    budget: { maxTokens: 5000 },
    synthesis: { role: content.roles[1].key },
    tickets: [{ dependsOn: [] }, {}, { dependsOn: ['a', 'b'] }, { dependsOn: ['c'] }, { parent: 'd' }],
  });
});

test('the last of 200 steps is found, brought into sight and edited, and the plan is built here', async ({
  team,
  page,
}) => {
  const space = await team.space({ repoId: null });
  const graph = Array.from({ length: 200 }, (_, at) => [`part-${at}`, at < 8 ? [] : [`part-${at - 8}`]]);
  await propose(team, space, { ...plan, nodes: nodesOf(Object.fromEntries(graph)) });
  await page.goto(spaceUrl(team, space, '?tab=plan'));
  await expect(button(page, 'Add step')).toBeDisabled();
  await fill(page, { 'Find a step': 'part-199' });
  await page.keyboard.press('Enter');
  await expect(node(page, 'part-199')).toBeInViewport({ ratio: 1 });
  await fill(page, { Title: 'The last' });
  await expect(node(page, 'part-199')).toContainText('The last');
  await page.keyboard.press('Control+s');
  await expect(studio(page)).toContainText('200 steps · revision 2');

  team.model.script(say('Built.'));
  await button(page, 'Build here').click();
  await expect(transcript(page)).toContainText(/Built here.*Built\./s);
  await expect(button(page, 'Mode: Agent')).toBeVisible();
  expect(JSON.stringify(team.model.requests.at(-1)?.messages.at(-1))).toContain('The last');
});
