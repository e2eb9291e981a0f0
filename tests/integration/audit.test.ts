import { call, say } from '@detent/testkit';
import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { approved } from '../support/crew.ts';
import { broken, connectGitHub, finds, scriptReviewers } from '../support/reviews.ts';
import { fix } from '../support/samples.ts';
import { refusalOf, test } from '../support/world.ts';

const secret = 'made-up-secret-value';

test('what a team does is in the log, in sentences and without secrets', async ({ team, github }) => {
  const { api, workspaceId, providerId } = team;
  const member = await team.join('member');
  const { remote, repoId, open } = await connectGitHub(team, github);
  await team.setProvider({ price: { inputPerMillion: 1, outputPerMillion: 1 } });
  await api.workspace.update.mutate({ workspaceId, name: 'Acme', monthlyCeilingMicros: 50_000_000 });
  await team.setProvider({ contextTokens: 100_000 });
  await api.provider.setDefault.mutate({ providerId });
  await api.repo.update.mutate({ repoId, name: 'checkout', setupCommand: `true ${secret}` });
  await api.secret.set.mutate({ repoId, kind: 'variable', name: 'KEY', value: secret });
  const [{ id: secretId }] = (await api.secret.list.query({ repoId })).items;
  for (const forReviews of [true, true, false]) await api.secret.update.mutate({ secretId, forReviews });
  await api.rule.add.mutate({ workspaceId, subject: { prefix: 'echo' }, decision: 'prompt' });
  const { token } = await api.token.create.mutate({ workspaceId, name: 'CI' });

  const space = await team.space({ repoId });
  const { spaceId } = space;
  const steps = [call('edit_file', fix), call('git_commit', { message: 'Fix' }), call('git_push', {}), say('Pushed.')];
  const turn = await space.run(...steps);
  await api.approval.decide.mutate({ approvalId: (await team.approvals())[0].id, decision: 'grant' });
  await team.ended(turn.id);
  // A new pull request is reviewed unasked, and its reviewers must not take the steps scripted below.
  scriptReviewers(team);
  await team.done(member.api.space.pullRequest.mutate({ spaceId, title: 'Fix' }));
  await (await open({ number: 1 })).judged();
  const asking = await space.run(call('shell', { command: `echo ${secret}` }), say('Fine.'));
  await api.approval.decide.mutate({ approvalId: (await team.approvals())[0].id, decision: 'reject' });
  await team.ended(asking.id);
  await (await team.tokenOf(member)).space.setMode.mutate({ spaceId, mode: 'plan' });
  await (await approved(team, { a: [] }, { note: '=1+1' })).rested();

  scriptReviewers(team, { correctness: [finds()] });
  const review = await open(await remote.openPull({ title: 'Subtract', files: broken }));
  const { findings } = await review.judged();
  await api.review.publish.mutate({ spaceId: review.spaceId });
  await api.finding.dismiss.mutate({ findingId: findings[0].id, reason: 'Refunds.' });
  const { id: memberId } = (await api.member.list.query({ workspaceId })).items.find(({ name }) => name === 'Member');
  await api.member.setRole.mutate({ memberId, role: 'operator' });
  await api.member.remove.mutate({ memberId });

  const { content } = await api.audit.export.query({ workspaceId, format: 'json' });
  const sentences = JSON.parse(content).map(({ sentence }) => sentence.replace(/\b[0-9a-f]{7}\b/, 'HEAD'));
  for (const expected of [
    'Member joined as a member.',
    'Admin set the monthly ceiling to $50.00 in the “workspace settings”.',
    'Admin changed the key and context size of the provider for “scripted”.',
    'Admin changed the setup command of the repository “checkout”.',
    'Admin set the secret KEY of the repository “checkout”.',
    'Admin gave the secret KEY to reviews of the repository “checkout”.',
    'Admin stopped giving the secret KEY to reviews of the repository “checkout”.',
    'Admin added a rule that asks before commands that start with “echo”, for the workspace.',
    'Admin created the API token “CI”.',
    `Admin allowed “Push ${space.branch} to checkout” in “Fix the total”.`,
    `Coder pushed HEAD to ${space.branch} from “Fix the total”.`,
    `Member pushed HEAD to ${space.branch} from “Fix the total”.`,
    'Member opened pull request #1 from “Fix the total”.',
    'Admin denied “Run a command” in “Fix the total”.',
    'Member switched “Fix the total” from Agent to Plan mode.',
    expect.stringMatching(/^Admin approved 1 step of the plan “Ship it” at revision 1, under .* with a budget of/),
    expect.stringMatching(/^Admin published the verdict Block of “.*Subtract” to GitHub.$/),
    'Admin dismissed the finding “The total subtracts each price”.',
    'Admin made “Member” an operator.',
    'Admin removed “Member” from the workspace.',
  ])
    expect(sentences).toContainEqual(expected);
  expect(sentences.join('\n')).not.toMatch(/undefined|null|\{|[0-9a-f]{8}-/);
  for (const hidden of [secret, token, team.model.apiKey, github.account.token, github.webhookSecret])
    expect(content).not.toContain(hidden);
  expect((await api.audit.export.query({ workspaceId, format: 'csv', kind: 'approvals' })).content).toContain("'=1+1");

  const list = (filter) => api.audit.list.query({ workspaceId, ...filter });
  const [, removed] = await api.audit.people.query({ workspaceId });
  expect((await list({ kind: 'modes', userId: removed.id })).items).toMatchObject([
    { who: 'Member', through: 'With an API token', target: { href: `/w/${workspaceId}/spaces/${spaceId}` } },
  ]);
  const first = await list({ limit: 5 });
  const others = await list({ cursor: first.nextCursor });
  expect(first.items.length + others.items.length).toBe(sentences.length);
  expect((await list({ from: first.items[0].createdAt })).items[0]).toEqual(first.items[0]);
  expect((await list({ to: '2020-01-01' })).items).toEqual([]);
});

test('what cannot be audited is not done', async ({ team, world }) => {
  const space = await team.space({ repoId: null });
  const notThis = sql.raw(`target_id <> '${space.spaceId}'`);
  await world.db.execute(sql`alter table audit_events add constraint refuses check (${notThis}) not valid`);
  expect((await refusalOf(space.setMode('plan'))).code).toBe('INTERNAL_SERVER_ERROR');
  expect((await space.get()).mode).toBe('chat');
});
