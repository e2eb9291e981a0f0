import type { Locator, Page } from '@playwright/test';
import { nodesOf, propose, scriptCrew } from '../support/crew.ts';
import { broken, finds, reviewBranch, scriptReviewers } from '../support/reviews.ts';
import { expect, spaceUrl, test } from './fixtures.ts';
import { button, fill } from './page.ts';

/** Gives the mutations that the page has sent since it was last asked. */
function watchMutations(page: Page): () => string[] {
  const sent: string[] = [];
  page.on('request', (request) => {
    if (request.method() === 'POST')
      sent.push(...(new URL(request.url()).pathname.split('/').at(-1)?.split(',') ?? []));
  });
  return () => sent.splice(0);
}

const ways = {
  'a double click': (target: Locator) => target.dblclick(),
  'two presses before the page has drawn again': async (target: Locator) => {
    await expect(target).toBeEnabled();
    await target.evaluate((element) => [element.click(), element.click()]);
  },
};

for (const [way, pressTwice] of Object.entries(ways)) {
  test(`${way} creates each thing once`, async ({ team, page }) => {
    const sent = watchMutations(page);
    const dialog = page.getByRole('dialog');
    const go = (path: string) => page.goto(`/w/${team.workspaceId}/${path}`);
    async function once(target: Locator, procedure: string, shows: Locator) {
      await pressTwice(target);
      await expect(shows.first()).toBeVisible();
      expect(sent()).toEqual([procedure]);
    }
    async function create(
      opener: string,
      fields: Record<string, string>,
      verb: string,
      procedure: string,
      shows: Locator,
    ) {
      await button(page, opener).first().click();
      await fill(page, fields);
      await once(dialog.getByRole('button', { name: verb, exact: true }), procedure, shows);
      await page.keyboard.press('Escape');
    }
    const row = (hasText: string) => page.getByRole('listitem').filter({ hasText });
    const heading = (name: string) => page.getByRole('heading', { name, exact: true });

    scriptReviewers(team, { correctness: [finds()] });
    const review = await reviewBranch(team, broken);
    await review.judged();
    await go(`spaces/${review.spaceId}`);
    await page
      .getByRole('checkbox', { name: /^Choose to fix/ })
      .first()
      .check();
    await once(button(page, 'Fix this'), 'review.fix', button(page, 'Mode: Agent'));

    await create('New space', { Name: 'Gift codes' }, 'Create space', 'space.create', heading('Gift codes'));
    await go('settings/providers');
    const provider = { Model: 'made-up-model', 'API key': 'made-up-key' };
    await create('Add provider', provider, 'Add provider', 'provider.add', row('made-up-model'));
    await go('settings/agents');
    await create('New agent', { Name: 'Tester' }, 'Create agent', 'agent.create', button(page, 'Edit Tester'));
    await go('settings/guardrails');
    await button(page, 'Add rule').first().click();
    await dialog.getByRole('textbox').fill('make deploy');
    await once(button(page, 'Save rule'), 'rule.add', row('make deploy'));
    await go('settings/tokens');
    await create('New token', { Name: 'Script' }, 'Create token', 'token.create', button(page, 'Done'));
    await go('settings/members');
    await create('Invite', { Email: 'new@example.com' }, 'Create link', 'member.invite', button(page, 'Done'));
    await go('tickets');
    await create('New ticket', { Title: 'Round up' }, 'File the ticket', 'ticket.create', heading('Round up'));

    await go('pipelines/new');
    const steps = JSON.stringify([{ key: 'list', body: 'command', extras: { command: 'ls' } }]);
    await fill(page, { Name: 'Nightly', 'Steps, as JSON': steps });
    await once(button(page, 'Save'), 'pipeline.save', heading('Nightly'));
    await create('Run', {}, 'Start the run', 'pipeline.run', page.getByRole('region', { name: 'Timeline' }));

    const space = await team.space({ repoId: null });
    await propose(team, space, { goal: 'Ship it', nodes: nodesOf({ a: [] }) });
    scriptCrew(team);
    await page.goto(spaceUrl(team, space, '?tab=plan&node=a'));
    await fill(page, { 'New comment': 'Split this.' });
    await once(button(page, 'Comment'), 'proposal.comment', row('Split this.'));
    await expect(page.getByLabel('New comment')).toHaveValue('');
  });
}
