import { expect, expectAccessible, test } from './fixtures.ts';
import { button, region, send, transcript } from './page.ts';

test('with no model, the tour shows all four modes, and leads on to one’s own', async ({ admin, browserOf }) => {
  const { id: homeId } = await admin.api.workspace.create.mutate({ name: 'Acme' });
  const page = await browserOf(admin);
  const guide = region(page, 'Tour');
  const follow = (name) => guide.getByRole('link', { name }).click();

  await test.step('Plan mode refuses a write, and delivers a plan', async () => {
    await page.goto(`/w/${homeId}`);
    await expect(button(page, 'Add provider')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Take the tour').click();
    await button(page, 'Ask for a plan').click();
    await expect(guide).toContainText('Its write was refused');
    await expect(transcript(page)).toContainText('Scripted-coder');
    await expect(transcript(page)).toContainText('Worktree unchanged');
    await expectAccessible(page);
  });

  await test.step('the plan runs, and a review blocks it', async () => {
    await follow('Open the plan');
    await button(page, 'Approve and run').click();
    await button(page, 'Review the work').click();
    await expect(guide).toContainText('Blocked');
    await expect(page.getByText('A gift code can make the shop pay the customer').first()).toBeVisible();
  });

  await test.step('the fix passes the real tests, and ships', async () => {
    await button(page, 'Fix it in Agent mode').click();
    await expect(transcript(page)).toContainText('All 6 tests pass');
    await button(page, 'Review the fix').click();
    await expect(guide).toContainText('Now the verdict is ship');
  });

  await test.step('on a phone, an orchestration waits for the operator, and then runs', async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await button(page, 'Ask for a team').click();
    await expect(guide).toContainText('waits for an operator');
    await follow('Open the proposal');
    await button(page, 'Approve the team').click();
    await expect(guide).toContainText('That was all four modes');
    await expectAccessible(page);
    await page.setViewportSize({ width: 1440, height: 900 });
  });

  await test.step('off its script it says so, and the tour leaves nothing behind', async () => {
    await send(page, 'Rewrite it in Rust.');
    await expect(transcript(page)).toContainText('That is off my script');
    await follow('Add your repository');
    await expect(page.getByLabel('Path or URL')).toBeVisible();
    await button(page, 'Workspace: Acme').click();
    await expect(page.getByRole('menuitemradio', { name: 'Acme' }).first()).toBeVisible();
    await expect(page.getByRole('menuitemradio', { name: 'Tour', exact: true })).toHaveCount(0);
  });

  await test.step('it is resumed, started over and left', async () => {
    await page.getByRole('menuitem', { name: 'Take the tour' }).click();
    await expect(guide).toContainText('That was all four modes');
    await button(page, 'Start the tour over').click();
    await button(page, 'Start over').click();
    await expect(guide).toContainText('A small shop wants gift codes');
    await button(page, 'Leave the tour').click();
    await expect(page.getByRole('heading', { name: 'Welcome to Acme' })).toBeVisible();
  });
});
