import { call, gate, say } from '@detent/testkit';
import { expect } from 'vitest';
import type { Api } from '../support/api.ts';
import type { Team, TestSpace } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

function sender(team: Team, { conversationId }: Pick<TestSpace, 'conversationId'>, by: Api = team.api) {
  return (text: string, idempotencyKey: string) =>
    by.conversation.send.mutate({ conversationId, text, idempotencyKey });
}

async function messagesIn(space: TestSpace): Promise<string[]> {
  return (await space.entries()).flatMap(({ body }) => (body.kind === 'message' ? [body.text] : []));
}

test('a repeated key gives the first answer: in a race, after the turn, and once the space is archived', async ({
  team,
}) => {
  const space = await team.space({ repoId: null });
  const send = sender(team, space);
  const [first, ...racing] = await Promise.all([send('Hi', 'k'), send('Hi', 'k'), send('Hi', 'k'), send('Hi', 'k')]);
  expect(racing).toEqual([first, first, first]);
  await team.ended(first.turnId);
  expect(await send('Other words', 'k')).toEqual(first);

  await team.api.space.archive.mutate({ spaceId: space.spaceId });
  expect(await send('Hi', 'k')).toEqual(first);
  expect((await refusalOf(send('Hi', 'new'))).message).toMatch(/archived/);
  expect(await messagesIn(space)).toEqual(['Hi']);
  expect(team.model.requests).toHaveLength(1);
});

test('a repeat neither steers twice nor answers the next question', async ({ team }) => {
  const space = await team.space({ repoId: null });
  const send = sender(team, space);
  const held = gate(call('ask_user', { question: 'Which currency?' }));
  team.model.script(held.step, call('ask_user', { question: 'Round how?' }));
  const { turnId } = await space.send('Go.');
  await held.reached;
  const steered = await send('Be brief', 'steer');
  expect(await send('Be brief', 'steer')).toEqual({ turnId, messageId: steered.messageId });
  held.open();
  await team.settled(turnId);

  const answered = await send('Yen', 'answer');
  await team.settled(turnId);
  expect([await send('Yen', 'answer'), await send('Be brief', 'steer')]).toEqual([answered, steered]);
  expect(await team.questions()).toMatchObject([{ ask: { question: 'Round how?' } }]);
  expect(await messagesIn(space)).toEqual(['Go.', 'Be brief', 'Yen']);
});

test("a key is its sender's own, in one conversation, whether they use a token or a browser", async ({ team }) => {
  const space = await team.space({ repoId: null });
  const first = await sender(team, space)('Mine', 'k');
  const others = [
    await sender(team, space, (await team.join('member')).api)('Theirs', 'k'),
    await sender(team, await space.another())('Elsewhere', 'k'),
  ];
  expect(others.map(({ messageId }) => messageId)).not.toContain(first.messageId);
  expect(await sender(team, space, await team.tokenOf(team.admin))('Mine', 'k')).toEqual(first);
  expect(await messagesIn(space)).toEqual(['Mine', 'Theirs']);
  for (const { turnId } of [first, ...others]) await team.ended(turnId);
});

test('an unknown command is sent with a warning, and a known one or a path with none', async ({ team }) => {
  const space = await team.space({ files: { '.claude/commands/prüfen.md': 'Check $ARGUMENTS.' } });
  const send = sender(team, space);
  const unknown = await send('/reviw now', 'k');
  expect(unknown.warning).toBe('There is no /reviw command here, so this was sent as plain text.');
  expect(await send('/reviw now', 'k')).toEqual(unknown);
  for (const text of ['/prüfen it', '/etc/hosts is wrong', '/ and *', '// a comment']) {
    const { turnId, warning } = await space.send(text);
    expect(warning).toBeUndefined();
    await team.ended(turnId);
  }
});

test('a question that a message in another mode ends is said to be unanswered', async ({ team }) => {
  const space = await team.space({ repoId: null });
  const asking = await space.run(call('ask_user', { question: 'Which currency?' }));
  await space.setMode('plan');
  expect(await team.questions()).toHaveLength(1);
  await space.run(say('No plan is needed.'));
  expect(await team.ended(asking.id)).toMatchObject({
    status: 'stopped',
    error: 'Stopped with its question unanswered, because Admin sent a message in Plan mode',
  });
});

test('a request to leave Plan mode never vanishes without a word', async ({ team }) => {
  const space = await team.space({ repoId: null, mode: 'plan' });
  const lastNotice = async () => (await space.notices()).at(-1)?.text;
  await space.run(call('exit_plan_mode', { summary: 'Ready' }));
  await space.setMode('orchestrate');
  expect(await lastNotice()).toBe('The request to leave Plan mode was withdrawn, because the mode was changed');

  await space.setMode('plan');
  expect(await lastNotice()).toMatch(/switched to Plan mode/);
  await space.run(call('exit_plan_mode', { summary: 'Ready' }));
  await team.api.space.archive.mutate({ spaceId: space.spaceId });
  expect(await lastNotice()).toMatch(/withdrawn, because the space was archived/);
});
