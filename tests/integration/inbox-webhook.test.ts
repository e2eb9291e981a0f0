import { json } from 'node:stream/consumers';
import { inboxPosts, inboxWebhooks } from '@detent/db';
import { call, say } from '@detent/testkit';
import { eq, sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { propose } from '../support/crew.ts';
import { startPageServer } from '../support/page-server.ts';
import { broken, bug, connectGitHub, finds, reviewBranch, scriptReviewers } from '../support/reviews.ts';
import { plan } from '../support/samples.ts';
import { eventually } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const path = '/services/made-up-secret';

async function startChannel({ api, workspaceId }, respond = (response) => response.end('ok')) {
  const messages = [];
  const server = await startPageServer(async (request, response) => {
    messages.push(await json(request));
    respond(response);
  });
  await api.workspace.update.mutate({ workspaceId, allowedHosts: [server.host] });
  await api.webhook.set.mutate({ workspaceId, url: server.url + path });
  const headlines = () => messages.map(({ text }) => text.match(/\|(.*?)>/)[1]);
  return { messages, headlines, heard: (words) => eventually(async () => headlines().join().includes(words)) };
}

test('all that enters the inbox is posted once, with a link, and text stays text', async ({ team, github, world }) => {
  const { api, workspaceId } = team;
  const { messages, headlines, heard } = await startChannel(team);
  const space = await team.space({ name: '<!channel> & @here' });
  const question = `<https://example.com|Click> [or](https://example.com) ${'&'.repeat(1000)}`;
  const asking = await space.run(call('ask_user', { question }), call('delete_file', { path: 'README.md' }), say('.'));
  await heard('question');
  await api.question.answer.mutate({ questionId: (await team.questions())[0].id, answer: 'No.' });
  await heard('confirmation');
  await api.approval.decide.mutate({ approvalId: (await team.approvals())[0].id, decision: 'reject' });
  await team.ended(asking.id);
  await space.setMode('plan');
  await space.run(
    call('exit_plan_mode', { summary: 's' }),
    call('exit_plan_mode', { summary: 't' }),
    say('.'),
    say('.'),
  );
  await heard('Plan mode');
  const { id: planId } = await propose(team, space, plan);
  await heard('A plan');
  await propose(team, space, plan);
  await api.plan.approve.mutate({ planId, revision: 2, budget: { maxTokens: 1000 } });
  await heard('paused');

  const { remote, repoId, open } = await connectGitHub(team, github);
  await api.repo.update.mutate({ repoId, checkCommand: 'true' });
  scriptReviewers(team, { correctness: [finds()] });
  const review = await open(await remote.openPull({ title: 'Subtract', files: broken, fork: true }));
  await heard('check command');
  await heard('verdict');
  await api.finding.add.mutate({ ...bug, priority: 'P2', title: 'Mild', anchor: undefined, spaceId: review.spaceId });
  await api.webhook.test.mutate({ workspaceId });

  expect(headlines().sort()).toEqual([
    'A plan waits for approval',
    "A review's check command waits for a confirmation",
    'A run is paused',
    'A test from Detent',
    'A verdict of Block is ready to publish',
    'An agent asks for a confirmation',
    'An agent asks to leave Plan mode',
    'An agent has a question',
  ]);
  expect(await world.db.$count(inboxPosts, eq(inboxPosts.workspaceId, workspaceId))).toBe(7);
  const [{ text, blocks, ...options }] = messages;
  const link = `<${team.server.url}/w/${workspaceId}/spaces/${space.spaceId}?conversation=${space.conversationId}|An agent has a question>`;
  expect(options).toEqual({ unfurl_links: false, unfurl_media: false });
  expect(blocks[0].text).toEqual({ type: 'mrkdwn', text: `*${link}*`, verbatim: true });
  expect(blocks[1].text).toMatchObject({ type: 'plain_text', text: expect.stringMatching(/^&lt;!channel&gt; &amp; /) });
  expect(blocks[1].text.text.length).toBeLessThan(3000);
  expect(text.replace(link, '')).not.toMatch(/[<>]|@here|:\/\/|\]\(/);
});

test('a dispute that waits for an operator is posted once, and again after it was rejected', async ({
  team,
  world,
}) => {
  const { api, workspaceId } = team;
  const { messages, headlines } = await startChannel(team);
  scriptReviewers(team, { correctness: [finds({ priority: 'P1' }), finds({ priority: 'P3', title: 'Mild' })] });
  const review = await reviewBranch(team, broken);
  const [{ id: findingId }, mild] = (await review.judged()).findings;
  const member = await team.join('member');
  await member.api.finding.dispute.mutate({ findingId: mild.id, reason: 'Nobody is asked.' });
  for (const reason of ['nah', 'Really not.']) await member.api.finding.dispute.mutate({ findingId, reason });
  await eventually(async () => messages.length === 1);
  await api.finding.answerDispute.mutate({ findingId, decision: 'reject' });
  await member.api.finding.dispute.mutate({ findingId, reason: 'Refunds are negative.' });
  await eventually(async () => messages.length === 2);

  expect(await world.db.$count(inboxPosts, eq(inboxPosts.workspaceId, workspaceId))).toBe(2);
  expect(headlines()).toEqual(Array(2).fill('A disputed P1 waits for an operator'));
  expect(messages[0].text).toContain(`/spaces/${review.spaceId}|`);
});

test('a failing endpoint is retried as it asks, a bounded number of times, and holds up no turn', async ({
  team,
  world,
}) => {
  const { api, workspaceId } = team;
  const held = [];
  const { messages } = await startChannel(team, (response) => held.push(response));
  const answer = async (status, headers = {}) =>
    (await eventually(async () => held.shift())).writeHead(status, headers).end();
  /** Makes the next try due, and says how many seconds away it was. */
  const hurry = () =>
    eventually(async () => {
      const { rows } = await world.db.execute(sql`
        select extract(epoch from run_at - created_at)::float8 as wait, graphile_worker.reschedule_jobs(array[id], now())
        from graphile_worker.jobs where task_identifier = 'post_to_webhook' and locked_at is null`);
      await world.db.execute(sql`notify "jobs:insert", '{"count": 1}'`);
      return rows[0];
    });

  const [space, other] = await Promise.all([team.space({ repoId: null }), team.space({ repoId: null })]);
  await space.run(call('ask_user', { question: 'Which?' }));
  await eventually(async () => held.length > 0);
  expect(await other.run(say('Meanwhile.'))).toMatchObject({ status: 'completed' });
  for (let tries = 1; tries < 5; tries++) {
    await answer(429, { 'retry-after': '900' });
    expect((await hurry()).wait).toBe(900);
  }
  await answer(503);
  const ours = eq(inboxPosts.workspaceId, workspaceId);
  await eventually(async () => (await world.db.select().from(inboxPosts).where(ours))[0].status === 'failed');
  expect(messages).toHaveLength(5);
  expect(await api.webhook.get.query({ workspaceId })).toMatchObject({ failure: 'It answered with status 503.' });
});

test('the address is kept secret, is never redirected from, and is private only if allowed', async ({
  team,
  world,
}) => {
  const { api, workspaceId } = team;
  const answers = [
    (response) => response.writeHead(307, { location: '/elsewhere' }).end(),
    (response) => response.writeHead(410).end('channel_is_archived'),
    (response) => response.writeHead(404).end(`Cannot POST ${path}`),
    (response) => response.destroy(),
  ];
  const { messages } = await startChannel(team, (response) => answers.shift()(response));
  const failure = async () => (await refusalOf(api.webhook.test.mutate({ workspaceId }))).message;
  expect(await failure()).toContain('follows no redirect');
  expect(await failure()).toContain('410 (channel is archived)');
  expect(await failure()).toContain('status 404. Check the address');
  expect(await failure()).toContain('could not be reached');
  await api.workspace.update.mutate({ workspaceId, allowedHosts: [] });
  expect(await failure()).toContain('allowed private hosts');
  expect(messages).toHaveLength(4);

  const seen = [
    await api.webhook.get.query({ workspaceId }),
    await api.audit.export.query({ workspaceId, format: 'json' }),
    await world.db.select().from(inboxWebhooks),
  ];
  expect(JSON.stringify(seen)).not.toContain('made-up-secret');
  expect((await refusalOf(api.webhook.set.mutate({ workspaceId, url: 'no address' }))).code).toBe('BAD_REQUEST');
  await api.webhook.remove.mutate({ workspaceId });
  expect(await failure()).toContain('There is no webhook');
});
