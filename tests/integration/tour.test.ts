import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { enter } from '@detent/core/access';
import * as tour from '@detent/core/tour';
import { enterAsFirstAdmin } from '@detent/core/workspaces';
import { probeSandbox } from '@detent/sandbox';
import { scratchFolder } from '@detent/testkit';
import { expect, vi } from 'vitest';
import { eventually } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

async function startTour({ api, workspaceId: home, conversation }) {
  const { workspaceId, place } = await api.tour.start.mutate({ workspaceId: home });
  const { conversationId } = await api.space.get.query(place);
  return {
    workspaceId,
    spaceId: place.spaceId,
    chat: conversation(conversationId),
    when: (holds) =>
      eventually(async () => {
        const now = await api.tour.get.query({ workspaceId });
        return (typeof holds === 'string' ? now.moment === holds : holds(now)) && now;
      }),
  };
}

const repliesIn = async (chat) =>
  (await chat.entries()).filter(({ body }) => body.kind === 'reply').map(({ body }) => body.parts[0].text);

test('the tour holds off its beaten path: other words, a restart, no sandbox and a refused command', async ({
  world,
  team,
}) => {
  const { api } = team;
  vi.stubEnv('DETENT_SANDBOX', 'off');
  const bareHost = {
    sandbox: await probeSandbox({ dataDir: world.services.config.home }),
    timing: { scriptedWordMs: 0 },
  };
  vi.unstubAllEnvs();
  await world.restartWorker(bareHost);
  const { workspaceId, spaceId, chat, when } = await startTour(team);

  const strayed = await team.ended((await chat.send('Rewrite it in Rust.')).turnId);
  expect(strayed.outcome).toBe('notDelivered');
  expect((await repliesIn(chat))[0]).toMatch(/off my script.*Settings → Providers/s);

  const { turnId } = await chat.send('How about GIFT CODES?');
  await world.restartWorker(bareHost);
  const { receipt } = await team.ended(turnId);
  expect(receipt.after).toBe(receipt.before);
  expect((await chat.results()).map(({ status }) => status)).toContain('refused');

  const { id: planId, revision } = (await when('planned')).next;
  const { runId } = await api.plan.approve.mutate({ planId, revision });
  await when('built');

  // The run's own branch is reviewed here, so the fix gets a space, and a review, of its own.
  const run = await api.pipeline.getRun.query({ runId });
  const review = await api.review.open.mutate({ workspaceId, spaceId: run.spaceId });
  await when('blocked');
  const { findings } = await api.review.get.query(review);
  expect(findings).toMatchObject([{ priority: 'P0', status: 'consensusReady' }]);
  expect(findings[0].authors[0].name).toBe('Scripted-correctness-reviewer');

  const fix = await api.review.fix.mutate({ ...review, findingIds: [findings[0].id] });
  expect((await when(({ asks }) => asks)).place).toEqual(fix);
  const [{ id: approvalId }] = (await api.approval.list.query({ workspaceId })).items;
  await api.approval.decide.mutate({ approvalId, decision: 'reject' });
  await when('fixed');
  expect((await repliesIn(team.conversation(fix.conversationId))).at(-1)).toMatch(/no passing tests to show/);

  await api.review.open.mutate({ workspaceId, spaceId: fix.spaceId });
  const { next, repoId } = await when('shipped');
  expect(await api.space.patch.query({ spaceId })).toEqual({ patch: '' });

  const last = await api.space.create.mutate({ workspaceId, name: 'Team', repoId, mode: next.mode });
  await team.conversation(last.conversationId).send(next.text);
  const proposed = (await when('proposed')).next;
  await api.orchestration.approve.mutate({
    orchestrationId: proposed.id,
    revision: proposed.revision,
    budget: { maxTokens: 1 },
  });
  expect((await when(({ moment }) => moment !== 'orchestrating')).moment).toBe('teamStuck');
  expect(team.model.requests).toEqual([]);
});

test('a tour takes nothing of one’s own, is never picked by default, and ends with its admin’s role', async ({
  world,
  team,
}) => {
  const { api, workspaceId: home } = team;
  const other = await team.join('admin');
  const [first, again] = await Promise.all([1, 2].map(() => other.api.tour.start.mutate({ workspaceId: home })));
  expect(again).toEqual(first);
  const { workspaceId } = await other.api.tour.start.mutate({ workspaceId: home, afresh: true });
  expect((await refusalOf(other.api.tour.get.query({ workspaceId: first.workspaceId }))).code).toBe('NOT_FOUND');

  // A second machine, or a restored backup, has the mirrors alone, and perhaps under another path.
  const config = { ...world.services.config, home: await scratchFolder() };
  await cp(join(world.services.config.home, 'mirrors'), join(config.home, 'mirrors'), { recursive: true });
  const actor = await world.auth.identify(new Headers({ cookie: other.cookie }));
  await tour.startTour(await enter({ ...world.services, config }, actor, { workspaceId: home }), {});
  expect((await other.api.repo.list.query({ workspaceId })).items).toMatchObject([{ name: 'corner-shop' }]);

  const provider = { kind: 'anthropic', model: 'm', baseUrl: team.model.url, apiKey: 'made-up' } as const;
  const source = (await team.repository()).path;
  for (const attempt of [
    () => other.api.repo.add.mutate({ workspaceId, source }),
    () => other.api.provider.add.mutate({ workspaceId, ...provider }),
    () => other.api.github.connect.mutate({ workspaceId, token: 'made-up', apiUrl: team.model.url }),
    () => other.api.mcpServer.add.mutate({ workspaceId, name: 'n', address: { kind: 'stdio', command: 'true' } }),
    () => other.api.member.invite.mutate({ workspaceId, email: 'new@example.com', role: 'viewer' }),
    () => other.api.tour.start.mutate({ workspaceId }),
  ])
    expect((await refusalOf(attempt())).message).toMatch(/in your own workspace/);
  const scripted = api.provider.add.mutate({ workspaceId: home, ...provider, kind: 'scripted' });
  expect((await refusalOf(scripted)).code).toBe('BAD_REQUEST');

  expect((await other.api.workspace.list.query()).items.map(({ id }) => id)).toEqual([home]);
  await api.tour.start.mutate({ workspaceId: home });
  await expect(enterAsFirstAdmin(world.services, 'Tour')).rejects.toThrow('There is no workspace');

  const { items } = await api.member.list.query({ workspaceId: home });
  await api.member.setRole.mutate({ memberId: items.find(({ email }) => email === other.email).id, role: 'member' });
  expect((await refusalOf(other.api.tour.get.query({ workspaceId }))).code).toBe('NOT_FOUND');
  expect((await refusalOf(other.api.workspace.create.mutate({ name: 'Mine' }))).code).toBe('FORBIDDEN');
});
