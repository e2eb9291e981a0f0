import { expect } from 'vitest';
import { approved } from '../support/crew.ts';
import { addNotes } from '../support/outside.ts';
import { connectGitHub } from '../support/reviews.ts';
import type { Team } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const only = async (list) => (await list).items[0];
const nodes = [{ key: 'a', body: 'agent', extras: { prompt: 'Go.' } }];

/** For each thing that people edit: how to read it, and how to make the nth edit of it. */
const editable = {
  workspace: async ({ api, workspaceId }: Team) => ({
    read: () => api.workspace.get.query({ workspaceId }),
    edit: (version, n) => api.workspace.update.mutate({ workspaceId, version, turnRequestCap: 10 + n }),
  }),
  async agent({ api, workspaceId }: Team) {
    const read = () => only(api.agent.list.query({ workspaceId }));
    const agentId = (await read()).id;
    return { read, edit: (version, n) => api.agent.update.mutate({ agentId, version, instructions: `Edit ${n}` }) };
  },
  provider: async ({ api, workspaceId, providerId }: Team) => ({
    read: () => only(api.provider.list.query({ workspaceId })),
    edit: (version, n) => api.provider.update.mutate({ providerId, version, model: `model-${n}` }),
  }),
  async repository({ api, repository }: Team) {
    const repoId = (await repository()).id;
    return {
      read: () => api.repo.get.query({ repoId }),
      edit: (version, n) => api.repo.update.mutate({ repoId, version, checkCommand: `exit ${n}` }),
    };
  },
  async secret({ api, repository }: Team) {
    const repoId = (await repository()).id;
    const edit = (version, n) =>
      api.secret.set.mutate({ repoId, version, kind: 'variable', name: 'KEY', value: `${n}` });
    await edit(0, 0);
    return { read: () => only(api.secret.list.query({ repoId })), edit };
  },
  async 'MCP server'(team: Team) {
    const { id: mcpServerId, get } = await addNotes(team);
    return {
      read: async () => (({ version, name }) => ({ version, name }))(await get()),
      edit: (version, n) => team.api.mcpServer.update.mutate({ mcpServerId, version, name: `notes-${n}` }),
    };
  },
  async webhook({ api, workspaceId }: Team) {
    const edit = (version, n) => api.webhook.set.mutate({ workspaceId, version, url: `http://127.0.0.1:9/${n}` });
    await edit(0, 0);
    return { read: () => api.webhook.get.query({ workspaceId }), edit };
  },
  async 'GitHub connection'(team: Team, github) {
    const { api, workspaceId } = team;
    await connectGitHub(team, github);
    const { apiUrl, webUrl } = github;
    return {
      read: async () => (await api.github.get.query({ workspaceId })).connection,
      edit: (version, n) => api.github.connect.mutate({ workspaceId, version, apiUrl, webUrl, webhookSecret: `${n}` }),
    };
  },
  async pipeline({ api, workspaceId }: Team) {
    const { id: pipelineId } = await api.pipeline.save.mutate({ workspaceId, name: 'Nightly', nodes });
    return {
      read: () => api.pipeline.get.query({ pipelineId }),
      edit: (version, n) => api.pipeline.save.mutate({ workspaceId, pipelineId, version, name: `Edit ${n}`, nodes }),
    };
  },
  async ticket({ api, workspaceId }: Team) {
    const { id: ticketId } = await api.ticket.create.mutate({ workspaceId, title: 'Round the total' });
    return {
      read: () => api.ticket.get.query({ ticketId }),
      edit: (version, n) => api.ticket.update.mutate({ ticketId, version, title: `Edit ${n}` }),
    };
  },
  async space(team: Team) {
    const { spaceId, get } = await team.space({ repoId: null });
    return { read: get, edit: (version, n) => team.api.space.rename.mutate({ spaceId, version, name: `Edit ${n}` }) };
  },
  async budget(team: Team) {
    const { runId, get, rested } = await approved(team, { a: [] }, { budget: { maxTokens: 1 } });
    await rested();
    return {
      read: async () => (({ version, budget }) => ({ version, budget }))(await get()),
      edit: (version, n) => team.api.run.setBudget.mutate({ runId, version, budget: { maxTokens: 1 + n } }),
    };
  },
};

test.for(Object.keys(editable))(
  'of two edits of one %s from the same version, one is saved, and a later one from it changes nothing',
  async (kind, { team, github }) => {
    const { read, edit } = await editable[kind](team, github);
    const { version } = await read();
    const outcomes = await Promise.all([1, 2].map((n) => refusalOf(edit(version, n))));
    expect(outcomes.map(({ code }) => code).sort()).toEqual(['CONFLICT', 'OK']);

    const saved = await read();
    expect(saved.version).toBe(version + 1);
    expect((await refusalOf(edit(version, 3))).message).toContain('Someone else changed');
    expect(await read()).toEqual(saved);

    await edit(undefined, 4);
    await edit(version + 2, 4);
    expect((await read()).version).toBe(version + 3);
  },
);

test('an edit leaves alone the fields that it does not name', async ({ team }) => {
  const { api, workspaceId, providerId } = team;
  const { id: agentId } = await api.agent.create.mutate({
    workspaceId,
    name: 'Ada',
    instructions: 'Test.',
    providerId,
  });
  await api.agent.update.mutate({ agentId, name: 'Grace' });
  expect((await api.agent.list.query({ workspaceId })).items.at(-1)).toMatchObject({
    instructions: 'Test.',
    providerId,
  });

  await api.provider.update.mutate({ providerId, contextTokens: 50_000 });
  await api.provider.update.mutate({ providerId, model: 'another' });
  const provider = await only(api.provider.list.query({ workspaceId }));
  expect(provider).toMatchObject({ model: 'another', contextTokens: 50_000, hasKey: true });
  expect(provider.baseUrl).toContain('127.0.0.1');
});

test('one variable of an MCP server is set or removed, and the others stay', async ({ team }) => {
  const notes = await addNotes(team, { FIRST: 'made-up-1', SECOND: 'made-up-2' });
  const change = async (secrets) => {
    await team.api.mcpServer.update.mutate({ mcpServerId: notes.id, secrets });
    return (await notes.get()).secretNames.sort();
  };
  expect(await change({ THIRD: 'made-up-3' })).toEqual(['FIRST', 'SECOND', 'THIRD']);
  expect(await change({ FIRST: null, SECOND: 'made-up-4' })).toEqual(['SECOND', 'THIRD']);

  const moved = {
    mcpServerId: notes.id,
    address: { kind: 'stdio', command: 'true' },
    secrets: { SECOND: 'made-up-5' },
  };
  expect((await refusalOf(team.api.mcpServer.update.mutate(moved))).message).toContain('remove them: THIRD.');
});

test('a new secret does not replace one of the same name', async ({ team }) => {
  const secret = { repoId: (await team.repository()).id, version: 0, kind: 'variable', name: 'SHOP_KEY' };
  await team.api.secret.set.mutate({ ...secret, value: 'made-up-old' });
  expect(await refusalOf(team.api.secret.set.mutate({ ...secret, value: 'made-up-new' }))).toMatchObject({
    code: 'CONFLICT',
    message: expect.stringContaining('already a secret named SHOP_KEY'),
  });
});
