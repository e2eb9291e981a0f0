import { call, gate, say, scratchRepository, stall, startGitServer } from '@detent/testkit';
import { adminLogin, signIn } from '../support/api.ts';
import { startDetent, withAdmin } from '../support/detent.ts';
import { foundTeam } from '../support/team.ts';
import { expect, spaceUrl, test } from './fixtures.ts';
import { button, fill, send, transcript } from './page.ts';

const secret = 'made-up-payment-key-7';

/** Its test passes only with its dependency installed, its .env in place, and the fix. */
const project = {
  '.gitignore': 'node_modules\npackage-lock.json\n.env\n',
  'package.json': JSON.stringify({
    type: 'module',
    dependencies: { cents: 'file:vendor/cents' },
    scripts: { test: 'node --env-file=.env test.js' },
  }),
  'vendor/cents/package.json': JSON.stringify({ name: 'cents', version: '1.0.0', type: 'module', main: 'index.js' }),
  'vendor/cents/index.js': 'export default (dollars) => Math.round(dollars * 100);\n',
  'fee.js': 'export const fee = 1;\n',
  'test.js': `import assert from 'node:assert';
import cents from 'cents';
import { fee } from './fee.js';
assert.equal(cents(fee), 250);
console.log('Charged with', process.env.PAYMENT_KEY.trim());
`,
};

test('a steered turn on a private project goes on where it was, after kill -9 of everything', async ({ browserOf }) => {
  let detent = await startDetent(withAdmin);
  const team = await foundTeam(detent, await signIn(detent, adminLogin));
  const origin = await startGitServer({
    repository: (await scratchRepository(project)).path,
    password: 'made-up-token',
  });
  const page = await browserOf(team.admin);
  try {
    const { workspaceId } = team;
    const { id: repoId } = await team.api.repo.add.mutate({
      workspaceId,
      source: origin.url,
      credential: { password: 'made-up-token' },
    });
    await page.goto(`${detent.url}/w/${workspaceId}/settings/repositories/${repoId}`);
    await fill(page, { 'Setup command': 'npm install --offline --no-audit' });
    await page.getByRole('region', { name: 'Commands' }).getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Saved.')).toBeVisible();
    await button(page, 'Add secret').click();
    await page.getByRole('radio', { name: 'File' }).check({ force: true });
    await fill(page, { Path: '.env', Contents: `PAYMENT_KEY=${secret}\n` });
    await button(page, 'Save secret').click();
    await expect(page.getByRole('dialog')).toBeHidden();

    const space = await team.space({ repoId });
    await page.goto(spaceUrl(team, space));
    const reading = gate(call('read_file', { path: 'fee.js' }));
    team.model.script(
      reading.step,
      ({ messages }) =>
        call('edit_file', { path: 'fee.js', oldText: '1', newText: messages.at(-1).text.match(/\d\.\d/)[0] }),
      stall(say('Now for the tests')),
    );
    await send(page, 'Raise the fee.');
    await reading.reached;
    await send(page, 'Make it 2.5.');
    await space.received('Make it 2.5.');
    reading.open();
    await expect(transcript(page)).toContainText('Now for the tests');

    await detent.killEverything();
    team.model.script(call('shell', { command: 'npm test' }), ({ results }) =>
      say(`The run said: ${results[0].match(/Charged.*/)}`),
    );
    detent = await startDetent(detent.env);

    // The page was never reloaded.
    await expect(transcript(page)).toContainText(/Resumed.*The run said: Charged with \[secret\]/);
    expect((await space.entries()).filter(({ body }) => body.kind === 'started')).toHaveLength(1);
    expect((await space.results()).map(({ status }) => status)).toEqual(['ok', 'ok', 'ok']);
    expect(await space.patch()).toContain('+export const fee = 2.5;');
    expect(JSON.stringify([await space.entries(), await space.patch(), detent.output()])).not.toContain(secret);

    await test.step('on a host with no sandbox it says why, and a command waits, through a reload', async () => {
      await detent.stop();
      detent = await startDetent({ ...detent.env, DETENT_SANDBOX: 'off' });
      team.model.script(call('shell', { command: 'echo once >> runs.txt' }), say('It ran.'));
      await expect(page.getByText(/The sandbox is off, so commands will ask first.*DETENT_SANDBOX/)).toBeVisible();
      await team.settled((await space.send('Once more.')).turnId);
      await page.reload();
      await page.getByRole('button', { name: 'Allow', exact: true }).click();
      await expect(transcript(page)).toContainText('It ran.');
      expect((await space.patch()).match(/\+once/g)).toHaveLength(1);
    });
    expect(team.model.refusals).toEqual([]);
  } finally {
    await page.close();
    await Promise.all([detent.stop(), team.model.close(), origin.close()]);
  }
});
