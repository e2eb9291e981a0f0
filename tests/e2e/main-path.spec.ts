import { call, gate, reply, say, scratchRepository, startScriptedModel } from '@detent/testkit';
import { startDetent } from '../support/detent.ts';
import { fix, plan } from '../support/samples.ts';
import { sampleFiles } from '../support/team.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, composer, fill, send, transcript } from './page.ts';

test('from the setup link to a pushed branch, with a second person watching it live', async ({ browserOf }) => {
  const [detent, model, repo] = await Promise.all([
    startDetent(),
    startScriptedModel(),
    scratchRepository(sampleFiles),
  ]);
  const [page, watcher] = [await browserOf(), await browserOf()];
  try {
    await test.step('set up, and add a provider, a repository and a space', async () => {
      await page.goto(detent.output().match(/http\S+\/setup\?token=\w+/)[0]);
      await fill(page, {
        'Your name': 'Admin',
        Email: 'admin@example.com',
        Password: 'made-up password',
        'Workspace name': 'Acme',
      });
      await expectAccessible(page);
      await button(page, 'Create workspace').click();

      await button(page, 'Use a gateway').click();
      await fill(page, { Model: 'scripted', 'API key': model.apiKey, 'Base URL': model.url });
      await button(page, 'Test connection').click();
      await expect(page.getByText('The connection works.')).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Add provider').click();
      await fill(page, { 'Path or URL': repo.path });
      await button(page, 'Add repository').click();
      await fill(page, { Name: 'Count quantities' });
      await button(page, 'Create space').click();
      await expect(composer(page)).toBeVisible();
    });

    await test.step('invite a viewer, who opens the space', async () => {
      const spaceUrl = page.url();
      await page.goto(spaceUrl.replace(/spaces\/.*/, 'settings/members'));
      await button(page, 'Invite').click();
      await fill(page, { Email: 'viewer@example.com' });
      await page.getByRole('combobox', { name: 'Role' }).selectOption('Viewer');
      await button(page, 'Create link').click();
      await watcher.goto(await page.getByLabel('Invitation link').inputValue());
      await fill(watcher, { 'Your name': 'Viewer', Password: 'made-up password' });
      await watcher.getByRole('button', { name: /^Join/ }).click();
      const following = watcher.waitForResponse(/live\.events.*conversationId/);
      await watcher.getByRole('link', { name: 'Count quantities' }).first().click();
      await following;
      await page.goto(spaceUrl);
    });

    await test.step('the agent plans, and cannot write', async () => {
      const reading = gate(reply(say('Let me read the total first.'), call('read_file', { path: fix.path })));
      model.script(reading.step, call('edit_file', fix), call('submit_plan', plan), say('Here is the plan.'));
      await button(page, 'Mode: Agent').click();
      await expectAccessible(page);
      await page.getByRole('menuitemradio', { name: /^Plan/ }).click();
      await send(page, 'The total ignores quantities.');
      await expect(transcript(watcher)).toContainText('Let me read the total first.');
      reading.open();
      for (const screen of [page, watcher]) {
        await expect(transcript(screen)).toContainText(/Refused.*Count quantities in the total.*Worktree unchanged/);
        await expect(button(screen, 'Mode: Plan')).toBeVisible();
      }
    });

    await test.step('in Agent mode it edits and runs the tests', async () => {
      model.script(call('edit_file', fix), call('shell', { command: 'npm test' }), ({ results }) =>
        say(/pass 1/.test(results[0]) ? 'The tests pass.' : 'The tests fail.'),
      );
      await composer(page).press('Shift+Tab');
      await composer(page).press('Shift+Tab');
      await send(page, 'Build it.');
      await expect(transcript(watcher)).toContainText('The tests pass.');
    });

    await test.step('read the diff, and push the branch', async () => {
      for (const screen of [page, watcher]) {
        await screen.getByRole('link', { name: 'Changes 1' }).click();
        await expect(screen.getByRole('article', { name: fix.path })).toContainText('item.price * item.quantity');
      }
      await expect(button(watcher, 'Commit')).toBeDisabled();
      await button(page, 'Commit').click();
      await fill(page, { 'Commit message': 'Count quantities' });
      await page.getByRole('dialog').getByRole('button', { name: 'Commit' }).click();
      await button(page, 'Push').click();
      const command = await watcher.getByText(/^git switch /).innerText();
      expect(await repo.git('show', `${command.split(' ')[2]}:${fix.path}`)).toContain('item.price * item.quantity');
      expect(await repo.git('status', '--porcelain')).toBe('');
    });
    expect(model.refusals).toEqual([]);
  } finally {
    await Promise.all([page.close(), watcher.close()]);
    await Promise.all([detent.stop(), model.close()]);
  }
});
