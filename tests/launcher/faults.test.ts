import { expect, onTestFinished, test } from 'vitest';
import { judge } from '../../infra/faults/checks.ts';
import { play } from '../../infra/faults/play.ts';
import { setStage } from '../../infra/faults/stage.ts';
import { builtDetent } from '../support/processes.ts';

test('a dozen faults lose nothing, repeat nothing and show no secret, and each check can tell', async () => {
  const stage = await setStage(builtDetent[1]);
  onTestFinished(stage.close);
  const struck = await play(stage, { seed: 'short', faults: 12 });
  expect(Object.values(await judge(stage)).flat()).toEqual([]);
  expect(struck).toHaveLength(12);

  const { deployment, notes, secrets, model } = stage;
  // A search for secrets means something only if commands and MCP tools were given them.
  const prompts = JSON.stringify(model.requests);
  expect(['DEPLOY_KEY=', 'NOTES_KEY'].filter((name) => !prompts.includes(name))).toEqual([]);

  await deployment.query(`
    delete from entries where kind = 'message';
    update requests set status = 'open';
    update worktrees set snapshot = base;
    update agents set instructions = 'Work on order1.';
    update runs set budget = '{ "maxTokens": 1 }', status = 'paused';
    update spaces set name = '${secrets['provider key']}'`);
  notes.commands.push(notes.commands[0]);
  await notes.pulls[0].review('detent-bot', { event: 'COMMENT', body: 'Once more.' });
  expect(Object.entries(await judge(stage)).filter(([, problems]) => problems.length === 0)).toEqual([]);
}, 600_000);
