import { join } from 'node:path';
import { call, reply, say } from '@detent/testkit';
import { expect, spaceUrl, test } from '../e2e/fixtures.ts';
import { button, composer, node, send, transcript } from '../e2e/page.ts';
import { discounts } from './discounts.ts';

const question = { question: 'Can one order use several codes?', options: ['One code per order', 'Codes add up'] };
const answer = [
  '`total()` adds prices as floats, so a percentage off would leave fractions of a cent. The plan moves to cents first.',
  'Once codes are stored, **three steps can run side by side**. The discount comes off before tax.',
].join('\n\n');

test.use({ viewport: { width: 1440, height: 800 } });

test('docs/space.png: a conversation in Plan mode, with Studio beside it', async ({ team, page }) => {
  await team.setProvider({ price: { inputPerMillion: 3, outputPerMillion: 15 } });
  const { id: repoId } = await team.repository();
  for (const name of ['Upgrade the payment client', 'Fix rounding on refunds']) await team.space({ name, repoId });
  const space = await team.space({ name: 'Discount codes', repoId, mode: 'plan' });
  await page.goto(spaceUrl(team, space));

  team.model.script(
    reply(
      call('read_file', { path: 'src/total.js' }),
      call('read_file', { path: 'src/total.test.js' }),
      call('search', { pattern: 'price' }),
    ),
    call('ask_user', question),
    call('submit_plan', discounts),
    say(answer),
  );
  await send(page, 'Marketing wants discount codes for the spring sale. Can you plan that?');
  await button(page, 'One code per order').click();
  await expect(transcript(page)).toContainText('Worktree unchanged');
  await transcript(page).getByRole('link', { name: 'Open', exact: true }).click();
  await expect(node(page, 'tests')).toBeInViewport();
  await expect(page.getByText('No history yet')).toBeVisible();
  await composer(page).click();
  await page.screenshot({ path: join(import.meta.dirname, '../../docs/space.png'), animations: 'disabled' });
});
