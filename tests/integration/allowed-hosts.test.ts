import { call, reply, say } from '@detent/testkit';
import { expect } from 'vitest';
import { startPageServer } from '../support/page-server.ts';
import { refusalOf, test } from '../support/world.ts';

test('an allowed range is kept as it was typed, and covers a name that resolves into it', async ({ team }) => {
  const { api, workspaceId } = team;
  const pages = await startPageServer();
  const space = await team.space({ repoId: null });
  const fetchWith = async (allowedHosts) => {
    await api.workspace.update.mutate({ workspaceId, allowedHosts });
    expect((await api.workspace.get.query({ workspaceId })).allowedHosts).toEqual(allowedHosts);
    const urls = [pages.url, `http://localhost:${pages.port}`];
    await space.run(reply(...urls.map((url) => call('web_fetch', { url }))), say('Read.'));
    return (await space.results()).slice(-2).map(({ text }) => text);
  };

  expect(await fetchWith(['127.0.0.0/8', '*.internal'])).toEqual(['A page.', 'A page.']);
  expect(await fetchWith(['127.0.1.0/24'])).toEqual(Array(2).fill(expect.stringContaining('private address')));
  expect(pages.visits).toHaveLength(2);
  expect(await refusalOf(api.workspace.update.mutate({ workspaceId, allowedHosts: ['127.0.*.*'] }))).toMatchObject({
    code: 'BAD_REQUEST',
    message: expect.stringContaining('use a range'),
  });
});
