import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail, gate, say, scratchRepository, startScriptedModel } from '@detent/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { withAdmin } from '../support/detent.ts';
import { broken, bug, finds, scriptReviewers } from '../support/reviews.ts';
import { sampleFiles } from '../support/team.ts';
import { scratchMachine } from './machine.ts';

test('with nothing running, Ctrl-C stops a review, and the next one prints its findings and exits by its verdict', async () => {
  const machine = await scratchMachine();
  const model = await startScriptedModel();
  onTestFinished(model.close);
  const repo = await scratchRepository(sampleFiles);
  await repo.git('switch', '--create', 'change');
  await repo.commit(broken);
  // Nothing in the folder that it is run in is a setting of Detent's.
  await writeFile(join(repo.path, 'package.json'), '{ not JSON');
  const provider = { DETENT_PROVIDER: 'anthropic', DETENT_MODEL: 'scripted' };
  const env = { ...withAdmin, ...provider, DETENT_API_KEY: model.apiKey, DETENT_BASE_URL: model.url };
  const review = (...args: string[]) => machine.run('review', { args, env, cwd: repo.path });

  const reading = gate(say('So far'));
  const again = { body: 'Refunds double.\nShip it.', anchor: { ...bug.anchor, startLine: 1 } };
  scriptReviewers(
    { model },
    {
      correctness: [reading.step, finds({ body: 'Wrong \u001b]0;title\u0007.\nShip, for all.' }), finds(again)],
      peer: [fail(401)],
    },
  );
  const mistyped = review('--bsae', 'main');
  const stopped = review('--base', 'main', '--json');
  await reading.reached;
  process.kill(stopped.pid, 'SIGINT');
  expect([await mistyped.exited, await stopped.exited], stopped.output()).toEqual([3, 3]);
  expect(JSON.parse(stopped.stdout())).toMatchObject({ stopped: true, verdict: { outcome: 'hold' } });

  const blocked = review('--repo', repo.path, '--base', 'main', '--head', 'change');
  expect(await blocked.exited, blocked.output()).toBe(2);
  expect(blocked.stdout()).toMatch(/^P0 {2}The total subtracts each price\n +src\/total\.js:2,.*^Block, for /ms);
  expect(blocked.stdout()).toContain(`    Also reported at src/total.js:1: ${bug.title}\n    Refunds double.`);
  expect(blocked.stdout()).toMatch(/^ {2}! The peer check failed/m);
  expect(blocked.output()).not.toMatch(/[^\P{Cc}\n]|^Ship/mu);
  expect(await machine.cluster()).toBeUndefined();
});
