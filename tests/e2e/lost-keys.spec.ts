import { adminLogin, signIn } from '../support/api.ts';
import { startDetent, withAdmin } from '../support/detent.ts';
import { foundTeam } from '../support/team.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, fill } from './page.ts';

test('under a new secret, Settings leads to each key to enter again, until it is entered', async ({ browserOf }) => {
  let detent = await startDetent(withAdmin);
  const team = await foundTeam(detent, await signIn(detent, adminLogin));
  try {
    const { id: repoId } = await team.repository();
    await team.api.secret.set.mutate({ repoId, kind: 'variable', name: 'DEPLOY_KEY', value: 'made-up-deploy-key' });
    await detent.stop();
    detent = await startDetent({ ...detent.env, DETENT_SECRET: 'a new made-up secret' });

    const page = await browserOf(await signIn(detent, adminLogin));
    await page.goto(`${detent.url}/w/${team.workspaceId}/settings/workspace`);
    const keys = page.getByRole('status').filter({ hasText: 'Enter these again' }).getByRole('link');
    await expect(keys).toHaveText([/API key of the provider “scripted”/, /secret DEPLOY_KEY/]);
    await expectAccessible(page);
    await keys.first().click();
    await button(page, 'Edit scripted').click();
    await fill(page, { 'API key': team.model.apiKey });
    await button(page, 'Save').click();
    await expect(keys).toHaveText([/secret DEPLOY_KEY/]);
    await page.close();
  } finally {
    await Promise.all([detent.stop(), team.model.close()]);
  }
});
