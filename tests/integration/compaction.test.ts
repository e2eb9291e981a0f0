import { cutOff, decline, fail, say, think, withUsage } from '@detent/testkit';
import { expect } from 'vitest';
import { test } from '../support/world.ts';

const tooLong = fail(400, { message: 'prompt is too long' });
const summariesOf = async (space) =>
  (await space.entries()).flatMap(({ body }) => (body.kind === 'compaction' ? [body.summary] : []));

test.for([
  ['was cut off', cutOff(say('1. What people asked'))],
  ['was refused', decline(say('1. What people asked'))],
  ['was refused', say('I’m sorry, but I can’t help with that.')],
  ['was a tool call', say('<tool_call>{"name":"read_file"}</tool_call>')],
  ['was empty', think('Where to begin?')],
] as const)('a summary that %s is asked for again', async ([flaw, answer], { team }) => {
  const space = await team.space({ repoId: null });
  await space.run(say('The code is 4711.'));
  expect(await space.run(tooLong, answer, say('All of it.'), say('Done.'))).toMatchObject({ status: 'completed' });
  expect(await summariesOf(space)).toEqual(['All of it.']);
  expect(await space.notices()).toMatchObject([{ topic: 'retry', text: expect.stringContaining(flaw) }]);
});

test('when no summary is whole, the turn stops and says why, and the next one has all the history', async ({
  team,
}) => {
  const space = await team.space({ repoId: null });
  await space.run(say('The code is 4711.'));
  const turn = await space.run(tooLong, ...Array(3).fill(cutOff(say('1. What people'))));
  expect(turn).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('the last was cut off. Nothing is lost.'),
  });
  const asked = team.model.requests.slice(-3).map(({ messages }) => messages[0].text.match(/at most (\d+) words/)[1]);
  expect(asked).toEqual(['4000', '2000', '1000']);

  expect(await summariesOf(space)).toEqual([]);
  await space.run(say('Done.'));
  expect(team.model.requests.at(-1).messages.map(({ text }) => text)).toContain('The code is 4711.');
});

test('a summary of a transcript that the server cut is not used', async ({ team }) => {
  const space = await team.space({ repoId: null });
  const history = `The code is 4711. ${'Much was said after that. '.repeat(3000)}`;
  await space.run(say(history));
  expect(await space.run(tooLong, withUsage(say('Much was said.'), { inputTokens: 4096 }))).toMatchObject({
    status: 'failed',
    error: expect.stringMatching(/context size of 4,096 tokens.*nothing is lost/),
  });
  expect(await summariesOf(space)).toEqual([]);

  expect(await space.run(tooLong, say('All of it.'), say('Done.'))).toMatchObject({ status: 'completed' });
  expect(team.model.requests.at(-2).messages[0].text).toContain('The code is 4711.');
});
