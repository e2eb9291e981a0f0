import { enter } from '@detent/core/access';
import { LiveEvents } from '@detent/core/live';
import { call, gate, say } from '@detent/testkit';
import { expect, onTestFinished } from 'vitest';
import type { Team, TestSpace } from '../support/team.ts';
import { test, type World } from '../support/world.ts';

/** Watches through a web server that has just started. The function gives all text heard, once it has that ending. */
async function watch(world: World, team: Team, { spaceId, conversationId }: TestSpace) {
  const live = new LiveEvents(world.services);
  onTestFinished(() => live.close());
  const caller = await world.auth.identify(new Headers({ cookie: team.admin.cookie }));
  const stream = live.watch(await enter(world.services, caller, { spaceId }), conversationId);
  let text = '';
  return async (ending: string): Promise<string> => {
    while (!text.endsWith(ending)) {
      for (const event of (await stream.next()).value) if (event.type === 'delta') text += event.text;
    }
    return text;
  };
}

test('whoever comes in mid-reply gets the text so far, and those who were there get nothing twice', async ({
  team,
  world,
}) => {
  const space = await team.space({ repoId: null });
  const long = `${'é🙂 word '.repeat(1000)}so far`;
  const held = gate(say(long));
  team.model.script(held.step, gate(say('Next reply')).step);
  const early = await watch(world, team, space);
  const { turnId } = await space.send('Talk.');
  expect(await early('so far')).toBe(long);

  const late = await watch(world, team, space);
  expect(await late('so far')).toBe(long);

  await space.send('More.');
  held.open();
  for (const heard of [early, late]) expect(await heard('Next reply')).toBe(`${long}Next reply`);
  await team.api.turn.stop.mutate({ turnId });
  await team.ended(turnId);
});

test('whoever comes during a silent command gets the end of its output', async ({ team, world }) => {
  const space = await team.space({ autonomy: 'actFreely' });
  team.model.script(call('shell', { command: 'seq 1 2000; sleep 600' }));
  const early = await watch(world, team, space);
  const { turnId } = await space.send('Count.');
  await early('2000\n');

  const late = await watch(world, team, space);
  expect(await late('2000\n')).toMatch(/\n1800\n.*\n1999\n2000\n$/s);
  await team.api.turn.stop.mutate({ turnId });
  await team.ended(turnId);
});
