import { fail, gate, say } from '@detent/testkit';
import { broken, finds, reviewBranch, scriptReviewers, signOff } from '../support/reviews.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { region, transcript } from './page.ts';

test('a verdict shows who signed off, who did not, a failed peer check and a base that has moved', async ({
  page,
  team,
}) => {
  const declines = say('I can’t help with that.');
  scriptReviewers(team, {
    correctness: [finds({ priority: 'P2', anchor: undefined }), signOff('I traced every caller of total.')],
    security: [declines, declines],
    peer: [fail(401)],
  });
  const repo = await team.repository();
  await repo.commit(broken);
  const review = await reviewBranch(team, { 'notes.txt': 'Harmless\n' }, repo);
  const judged = await review.judged();
  const verdict = region(page, 'Verdict');

  await page.goto(`/w/${team.workspaceId}/spaces/${review.spaceId}`);
  await expect(verdict.getByRole('heading')).toHaveText('Hold');
  await expect(verdict).toContainText('without signing off, also after a reminder');
  await expect(verdict).toContainText('The peer check failed');
  await page.getByRole('link', { name: 'Conversation: Correctness' }).click();
  await expect(transcript(page)).toContainText('Signed off I traced every caller of total.');
  await expectAccessible(page);

  const reading = gate(signOff());
  scriptReviewers(team, { security: [reading.step] });
  await repo.git('branch', '--force', 'main', 'main^');
  await team.api.review.open.mutate({ workspaceId: team.workspaceId, repoId: repo.id, base: 'main', head: 'change' });
  await expect(verdict).toContainText('Its base has changed since');
  reading.open();
  await expect(verdict.getByRole('heading')).toHaveText('Ship');

  await page.goto(`/w/${team.workspaceId}/verdicts/${judged.verdict?.id}`);
  await expect(page.getByText(`from the merge base ${judged.verdict?.mergeBase.slice(0, 7)}`)).toBeVisible();
  await expect(page.getByText('The peer check failed')).toBeVisible();
});
