import { call } from '@detent/testkit';
import { expect } from 'vitest';
import { propose } from '../support/crew.ts';
import { plan } from '../support/samples.ts';
import { refusalOf, test } from '../support/world.ts';

test('one list has all that waits for a person, most urgent first, a page at a time', async ({ team }) => {
  const { api, workspaceId } = team;
  const [member, viewer] = [await team.join('member'), await team.join('viewer')];
  const proposed = async () => (await propose(team, await team.space({ mode: 'plan', repoId: null }), plan)).id;
  const pausedRun = async () => {
    await api.plan.approve.mutate({ planId: await proposed(), revision: 1, budget: { maxTokens: 1000 } });
    const [{ id }] = (await api.run.list.query({ workspaceId })).items;
    await expect
      .poll(async () => (await api.pipeline.getRun.query({ runId: id })).status, { timeout: 30_000 })
      .toBe('paused');
    return id;
  };
  const [planId, older, newer] = [await proposed(), await pausedRun(), await pausedRun()];
  for (const asker of [api, member.api]) {
    team.model.script(call('ask_user', { question: 'Which?' }));
    await team.settled((await (await team.space({ repoId: null })).send('Go.', asker)).turnId);
  }
  const [ofAdmin, ofMember] = (await team.questions()).map(({ id }) => id);
  async function inboxOf(reader, limit = 100, cursor = null) {
    const { items, nextCursor } = await reader.inbox.all.query({ workspaceId, limit, cursor });
    expect(items.length).toBeLessThanOrEqual(limit);
    return [...items.map(({ id }) => id), ...(nextCursor ? await inboxOf(reader, limit, nextCursor) : [])];
  }

  for (const limit of [1, 3, 100]) expect(await inboxOf(api, limit)).toEqual([ofAdmin, ofMember, newer, older, planId]);
  expect(await inboxOf(member.api)).toEqual([ofMember]);
  expect(await inboxOf(viewer.api)).toEqual([]);
  const script = await team.tokenOf(member);
  expect((await script.inbox.runs.query({ workspaceId })).items).toMatchObject([{ id: newer }, { id: older }]);
  expect(await refusalOf(inboxOf(api, 1, 'runs:1'))).toMatchObject({ code: 'BAD_REQUEST' });
});
