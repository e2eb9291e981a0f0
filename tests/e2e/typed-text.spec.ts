import { propose } from '../support/crew.ts';
import { broken, bug, reviewBranch, scriptReviewers } from '../support/reviews.ts';
import { expect, spaceUrl, test } from './fixtures.ts';

const typed = '# pkg/__init__.py, *not* C:\\_old &amp; 2*3*4';

test("a person's ticket, finding and reason show as they were typed", async ({ page, team }) => {
  const { api, workspaceId } = team;
  const ticket = await api.ticket.create.mutate({ workspaceId, title: 'Tidy up', description: typed });
  await page.goto(`/w/${workspaceId}/tickets?ticket=${ticket.id}`);
  await expect(page.getByText(typed, { exact: true })).toBeVisible();

  scriptReviewers(team);
  const { spaceId, judged } = await reviewBranch(team, broken);
  await judged();
  const { id: findingId } = await api.finding.add.mutate({ ...bug, spaceId, body: typed });
  await (await team.join('member')).api.finding.dispute.mutate({ findingId, reason: `${typed}!` });
  await page.goto(`/w/${workspaceId}/spaces/${spaceId}`);
  const card = page.getByRole('article', { name: bug.title, exact: true });
  await expect(card.getByText(typed, { exact: true })).toBeVisible();
  await expect(card.getByText(`${typed}!`, { exact: true })).toBeVisible();
});

test("a step's description keeps the signs that a person typed", async ({ page, team }) => {
  const space = await team.space({ repoId: null });
  await propose(team, space, {
    goal: 'Ship it',
    nodes: [{ key: 'a', title: 'A', description: 'Do it.', dependsOn: [] }],
  });
  await page.goto(spaceUrl(team, space, '?tab=plan&node=a'));
  await page.getByRole('button', { name: 'Edit the description' }).click();
  await page.getByRole('textbox', { name: 'Description' }).fill(typed);
  await page.getByRole('button', { name: 'Preview the description' }).click();
  await expect(page.getByRole('paragraph').filter({ hasText: typed }).first()).toBeVisible();
});
