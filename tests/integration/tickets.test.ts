import { call, gate, reply, say } from '@detent/testkit';
import { expect } from 'vitest';
import { approved, done } from '../support/crew.ts';
import { foundTeam } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

test('an agent files a ticket, a person starts a space from it, and then only that space can change it', async ({
  team,
}) => {
  const { api, workspaceId } = team;
  const filer = await team.space({ repoId: null });
  await filer.run(call('create_ticket', { title: 'Round the total', description: 'To cents.' }), say('.'));
  expect(team.model.requests[0].tools).not.toContain('complete_ticket');
  const [{ id: ticketId }] = (await api.ticket.list.query({ workspaceId })).items;
  const close = call('update_ticket', { id: ticketId, status: 'cancelled' });

  const { conversationId, spaceId } = await api.ticket.startSpace.mutate({ ticketId });
  await filer.run(close, say('.'));
  expect((await filer.results()).at(-1)).toMatchObject({
    status: 'error',
    text: expect.stringContaining("someone else's"),
  });
  expect(await api.ticket.get.query({ ticketId })).toMatchObject({ status: 'inProgress', spaceId });

  await team.conversation(conversationId).run(done('Rounded.'), say('.'));
  expect(team.model.requests.at(-1).system).toMatch(/Round the total[\s\S]*To cents\./);
  expect(await api.ticket.get.query({ ticketId })).toMatchObject({
    status: 'done',
    result: 'Rounded.',
    agentName: 'Coder',
  });
});

test("an agent replaces no person's edit of a ticket until it has read it", async ({ team }) => {
  const { api, workspaceId } = team;
  const { id } = await api.ticket.create.mutate({ workspaceId, title: 'Round the total', description: 'To cents.' });
  const conversation = team.conversation((await api.ticket.startSpace.mutate({ ticketId: id })).conversationId);
  const update = (changes) => call('update_ticket', { id, ...changes });
  const editFirst = (description, step) => async () => {
    await api.ticket.update.mutate({ ticketId: id, description });
    return step;
  };
  await conversation.run(
    reply(update({ description: 'First.' }), update({ description: 'Second.' })),
    editFirst('Half a cent goes up.', update({ status: 'blocked' })),
    reply(call('get_ticket', { id }), update({ title: 'Round', description: 'Blind.' })),
    update({ description: 'Half a cent goes up. Done in total.js.' }),
    editFirst('Half a cent goes down.', update({ description: 'Blind again.' })),
    say('.'),
  );
  const results = await conversation.results();
  expect(results.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok', 'ok', 'error', 'ok', 'error']);
  expect(results.at(-1).text).toContain('Half a cent goes down.');
  expect(await api.ticket.get.query({ ticketId: id })).toMatchObject({
    title: 'Round the total',
    description: 'Half a cent goes down.',
    status: 'blocked',
  });
});

test('an agent that filed a ticket in an earlier turn is shown what a person has made of it', async ({ team }) => {
  const { api, workspaceId } = team;
  const filer = await team.space({ repoId: null });
  await filer.run(call('create_ticket', { title: 'Round the total' }), say('.'));
  const [{ id }] = (await api.ticket.list.query({ workspaceId })).items;
  await api.ticket.update.mutate({ ticketId: id, title: 'Round each line' });
  await filer.run(
    call('update_ticket', { id, description: 'To cents.' }),
    call('update_ticket', { id, title: 'Round' }),
    say('.'),
  );
  expect(await api.ticket.get.query({ ticketId: id })).toMatchObject({
    title: 'Round each line',
    description: 'To cents.',
  });
});

test("nobody marks a run's ticket done by hand: not its agent, another or a person", async ({ team }) => {
  const { api } = team;
  const idOf = ({ system }) => system.match(/Its id is (\S+)\./)[1];
  const held = gate(say('.'));
  const scripts = { a: [(request) => call('update_ticket', { id: idOf(request), status: 'done' }), held.step] };
  const run = await approved(team, { a: [] }, { scripts });
  await held.reached;
  const { ticketId, spaceId } = await run.step('a');
  await run.space.run(call('update_ticket', { id: ticketId, status: 'done' }), say('.'));
  expect((await refusalOf(api.ticket.update.mutate({ ticketId, status: 'done' }))).message).toContain(
    'follows its run',
  );
  expect((await refusalOf(api.ticket.startSpace.mutate({ ticketId }))).code).toBe('BAD_REQUEST');
  expect(await api.ticket.get.query({ ticketId })).toMatchObject({ status: 'inProgress', spaceId });
  await api.run.cancel.mutate({ runId: run.runId });
});

test("another workspace's tickets do not exist for an agent", async ({ team, world }) => {
  const elsewhere = await foundTeam(world.server, world.admin, { model: team.model });
  const { id } = await team.api.ticket.create.mutate({ workspaceId: elsewhere.workspaceId, title: 'Theirs' });
  const space = await team.space({ repoId: null });
  await space.run(
    call('get_ticket', { id }),
    call('update_ticket', { id, title: 'Ours' }),
    call('create_ticket', { title: 'Child', parentId: id }),
    call('list_tickets'),
    say('.'),
  );
  const texts = (await space.results()).map(({ text }) => text);
  expect(texts).toEqual([
    ...Array(3).fill(expect.stringContaining('does not exist')),
    '{"tickets":[],"nextCursor":null}',
  ]);
});

test("an agent's post stays in its own space, and starts no turn", async ({ team }) => {
  const [space, other] = [await team.space({ repoId: null }), await team.space({ repoId: null })];
  const side = await space.another();
  await side.run(
    call('send_message', { text: '@Coder build it', spaceId: other.spaceId, conversationId: other.conversationId }),
    say('.'),
  );
  expect((await space.entries()).map(({ body }) => body)).toEqual([
    { kind: 'notice', topic: 'post', text: 'Coder posted', detail: '@Coder build it' },
  ]);
  expect(await other.entries()).toEqual([]);
  expect((await space.get()).turns).toEqual([]);
});
