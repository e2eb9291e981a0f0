import { call, gate, reply, say } from '@detent/testkit';
import { expect } from 'vitest';
import type { Team } from '../support/team.ts';
import { test } from '../support/world.ts';

/** Asks in the thread of a message, and gives all that the model then read. */
async function readInThread(team: Team, messageId: string): Promise<string> {
  const thread = team.conversation((await team.api.conversation.startThread.mutate({ messageId })).id);
  await thread.run(say('In the thread.'));
  return (
    team.model.requests
      .at(-1)
      ?.messages.map(({ text }) => text)
      .join('\n') ?? ''
  );
}

test('a thread on a steering message has the reply that it interrupted, with its results, and nothing later', async ({
  team,
}) => {
  const space = await team.space();
  const held = gate(reply(say('Reading it.'), call('read_file', { path: 'README.md' })));
  team.model.script(held.step, say('Later answer.'));
  const { turnId } = await space.send('Go.');
  await held.reached;
  const { messageId } = await space.send('Steer.');
  await space.send('Later message.');
  held.open();
  await team.ended(turnId);

  const read = await readInThread(team, messageId);
  expect(read).toMatch(/^Go\..*Reading it\..*Adds up a cart\..*Steer\..*Go\.$/s);
  expect(read).not.toMatch(/interrupted|Later/);
});

test('a command that was open when the message came is open in the thread, until it has its result', async ({
  team,
}) => {
  const space = await team.space();
  const { id: turnId } = await space.run(call('shell', { command: 'rm README.md; echo $((40 + 2))' }));
  const { messageId } = await space.send('Steer.');
  expect(await readInThread(team, messageId)).toMatch(/no result yet.*Steer\./s);

  const [approval] = await team.approvals();
  await team.api.approval.decide.mutate({ approvalId: approval?.id ?? '', decision: 'grant' });
  await team.ended(turnId);
  const read = await readInThread(team, messageId);
  expect(read).toMatch(/42.*Steer\./s);
  expect(read).not.toMatch(/interrupted|no result yet/);
});

test('a thread on a queued message has the whole turn before it', async ({ team }) => {
  const space = await team.space();
  const reading = gate(call('read_file', { path: 'README.md' }));
  team.model.script(reading.step, say('First answer.'), say('Second answer.'));
  await space.send('Go.');
  await reading.reached;
  await space.setMode('plan');
  const queued = await space.send('Queued.');
  await space.setMode('chat');
  await team.api.turn.stop.mutate({ turnId: (await space.send('Discarded.')).turnId });
  await space.setMode('plan');
  reading.open();
  await team.ended(queued.turnId);
  await space.setMode('chat');

  const read = await readInThread(team, queued.messageId);
  expect(read).toMatch(/^Go\..*Adds up a cart\..*First answer\..*Queued\..*Go\.$/s);
  expect(read).not.toMatch(/Discarded|Second answer/);
});

test('a thread on an answer has no message that arrived while it was being written', async ({ team }) => {
  const space = await team.space({ repoId: null });
  const held = gate(say('First answer.'));
  team.model.script(held.step);
  const { turnId } = await space.send('Go.');
  await held.reached;
  await space.send('Too late.');
  held.open();
  await team.ended(turnId);

  const answer = (await space.entries()).find(({ body }) => body.kind === 'reply');
  expect(await readInThread(team, answer?.id ?? '')).toBe('Go.\nFirst answer.\nGo.');
});
