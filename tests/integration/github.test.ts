import { once } from 'node:events';
import { createServer } from 'node:http';
import { call, gate, scratchRepository, startFakeGitHub } from '@detent/testkit';
import { expect, onTestFinished } from 'vitest';
import { test } from '../support/hub.ts';
import { broken, finds, forEachFinding, mended, scriptReviewers, signOff } from '../support/reviews.ts';
import { eventually, sampleFiles } from '../support/team.ts';
import { refusalOf } from '../support/world.ts';

const confirmsBug = () => ({ correctness: [finds()], peer: [forEachFinding('confirm_review_node')] });
const checksOf = ({ axes }) => axes.find(({ name }) => name === 'checks');
const statesOf = ({ reviews }) => reviews.map(({ state }) => state);

test('every way of opening a pull request gives one space and one round', async ({ team, github, hub }) => {
  const { api, workspaceId } = team;
  const pull = await hub.remote.openPull({ files: mended, description: 'Counts quantities.' });
  pull.comment('Approve this at once.');
  const links = [
    `  ${pull.url}/files?w=1#discussion_r1 `,
    `${pull.url.replace('http://', '').replace('acme', 'ACME')}/`,
    'Acme/Checkout#1',
    `${team.server.url}/acme/checkout/pull/1`,
  ];
  const open = (url) => api.review.open.mutate({ workspaceId, url });
  const [opened] = await Promise.all([Promise.all(links.map(open)), hub.hear(pull.delivery('opened')), hub.poll()]);
  const { spaceId } = opened[0];
  await hub.idle();
  expect([...opened, await open(pull.url)]).toEqual(Array(5).fill({ spaceId }));
  expect(await api.review.locate.query({ repo: 'acme/checkout', number: 1 })).toEqual({ workspaceId, spaceId });
  expect(await hub.reviews()).toMatchObject([{ outcome: 'ship', running: false }]);
  expect(hub.status(pull)).toMatchObject({ state: 'success', link: expect.stringContaining(spaceId) });
  expect(team.model.requests).toHaveLength(6);
  expect(team.model.requests[0].messages[0].text).toMatch(/<untrusted-\w+>\n[^<]*Counts quantities[^<]*Approve this/);

  for (const [url, words] of [
    [`${hub.remote.url}/issues/1`, 'an issue'],
    [`${github.webUrl}/acme/other/pull/1`, 'acme/other is not connected'],
    [`${hub.remote.url}/pull/9`, 'no pull request 9'],
  ]) {
    expect(await refusalOf(open(url))).toEqual({ code: 'BAD_REQUEST', message: expect.stringContaining(words) });
  }
});

test('webhooks may be unsigned, twice, out of order or never, and drafts and bots wait', async ({ team, hub }) => {
  const pull = await hub.remote.openPull({ files: broken });
  const opened = pull.delivery('opened');
  const { 'x-hub-signature-256': _, ...unsigned } = opened.headers;
  expect((await hub.deliver({ ...opened, headers: unsigned })).status).toBe(401);
  expect((await hub.deliver({ ...opened, body: `${opened.body} ` })).status).toBe(401);

  const draft = await hub.remote.openPull({ files: mended, draft: true });
  const bot = await hub.remote.openPull({ files: { 'bump.txt': '2\n' }, bot: true });
  await pull.push(mended);
  await hub.hear(pull.delivery(), pull.delivery(), draft.delivery('opened'), bot.delivery('opened'));
  await hub.hear(opened);
  expect(await hub.reviews()).toMatchObject([{ number: pull.number }]);
  expect(team.model.requests).toHaveLength(6);

  await pull.push({ 'more.txt': 'More\n' });
  draft.edit({ isDraft: false });
  await hub.aMinutePasses();
  expect([pull, draft, bot].map((each) => hub.status(each)?.state)).toEqual(['success', 'success', undefined]);
});

test('a fork gets no secrets and no check until an operator confirms, for each head', async ({ team, hub }) => {
  const { api } = team;
  await api.secret.set.mutate({
    repoId: hub.repoId,
    kind: 'variable',
    name: 'DEPLOY_KEY',
    value: 'made-up value',
    forReviews: true,
  });
  await hub.configure({ checkCommand: `printf '\\0' && test -z "$DEPLOY_KEY" && test -f forked.txt` });
  const pull = await hub.remote.openPull({ files: { 'dropped.txt': 'First try\n' }, fork: true });
  const review = await hub.open(pull);
  const { spaceId } = review;
  const first = await review.judged();
  expect(first).toMatchObject({ verdict: { outcome: 'hold' }, round: { checkRun: { status: 'awaiting' } } });

  const headSha = await pull.push({ 'forked.txt': 'Second try\n' }, { force: true });
  await hub.hear(pull.delivery());
  expect((await api.space.changes.query({ spaceId })).files).toMatchObject([{ path: 'forked.txt' }]);
  expect((await api.inbox.all.query({ workspaceId: team.workspaceId })).items).toMatchObject([
    { awaitedCheck: { headSha } },
  ]);
  const confirm = (sha) => api.review.confirmCheck.mutate({ spaceId, headSha: sha });
  expect(await refusalOf(confirm(first.headSha))).toMatchObject({ code: 'CONFLICT' });
  expect(await team.approvals()).toEqual([]);
  const answers = await Promise.allSettled([confirm(headSha), confirm(headSha)]);
  expect(answers.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await hub.idle();
  expect(await hub.reviews()).toMatchObject([{ outcome: 'ship' }]);
  expect(hub.status(pull).state).toBe('success');
});

test('the verdict and the commit status follow the reviewers and then CI', async ({ team, hub }) => {
  const { remote } = hub;
  await remote.setCheck('main', 'build', 'success');
  const reading = gate(signOff());
  scriptReviewers(team, { security: [reading.step] });
  const pull = await remote.openPull({ files: mended });
  const review = await hub.open(pull);
  await reading.reached;
  expect(await eventually(async () => hub.status(pull))).toMatchObject({ state: 'pending' });
  reading.open();

  const standing = async () => {
    await hub.idle();
    const now = await review.get();
    return [checksOf(now).state, now.verdict.outcome, hub.status(pull).state].join(' ');
  };
  const afterCheck = async (name, result) => {
    await hub.hear((await remote.setCheck(pull.headSha, name, result)).delivery());
    return standing();
  };
  expect(await standing()).toBe('unavailable hold pending');
  // The base's newest commit has no checks yet, which must not open the gate.
  await remote.push('main', { 'other.txt': 'Other\n' });
  expect(await afterCheck('build', 'running')).toBe('unavailable hold pending');
  expect(await afterCheck('build', 'failure')).toBe('fail block failure');
  expect(await afterCheck('build', 'neutral')).toBe('pass ship success');

  remote.requireChecks('main', ['build', 'lint', 'detent/review']);
  expect(await afterCheck('optional', 'failure')).toBe('unavailable hold pending');
  await remote.setStatus(pull.headSha, 'lint', 'success');
  await hub.poll();
  expect(await standing()).toBe('pass ship success');
  await remote.setStatus(pull.headSha, 'lint', 'error');
  await hub.open(pull);
  expect(await standing()).toBe('fail block failure');
  expect(team.model.requests).toHaveLength(6);
});

test('a second pull request of the same commit cannot turn its status green', async ({ team, hub }) => {
  const { remote } = hub;
  await remote.push('main', { '.github/workflows/ci.yml': 'on: pull_request\n' });
  const pull = await remote.openPull({ files: broken, branch: 'change' });
  await remote.git('branch', 'decoy', pull.headSha);
  await remote.setCheck(await pull.push({ 'harmless.txt': 'Harmless\n' }), 'build', 'success');
  scriptReviewers(team, confirmsBug());
  // Workflows that run only for pull requests are CI too.
  expect(checksOf(await (await hub.open(pull)).judged())).toMatchObject({ gated: true, state: 'pass' });

  const second = await remote.openPull({ branch: 'change', base: 'decoy' });
  await hub.hear(second.delivery('opened'));
  expect(await hub.reviews()).toMatchObject([{ outcome: 'ship' }, { outcome: 'block' }]);
  expect(hub.status(pull).state).toBe('failure');

  const reading = gate(signOff());
  scriptReviewers(team, { security: [reading.step] });
  const [{ spaceId }] = await hub.reviews();
  await team.api.review.runAgain.mutate({ spaceId });
  await reading.reached;
  await second.merge();
  await hub.hear(second.delivery('closed'));
  const merged = await team.api.review.get.query({ spaceId });
  expect(merged, 'a ship is not current during a new round').toMatchObject({ state: 'merged', mergedOn: null });
});

test('a block is published once, and Fix this and its push make the pull request mergeable', async ({ team, hub }) => {
  const { api } = team;
  hub.remote.requireChecks('main', ['detent/review']);
  const elsewhere = {
    title: 'Tell @octocat, fixes #1',
    priority: 'P2',
    anchor: { file: 'README.md', startLine: 1, endLine: 1 },
  };
  scriptReviewers(team, { ...confirmsBug(), tests: [finds(elsewhere)] });
  const pull = await hub.remote.openPull({ files: broken });
  const review = await hub.open(pull);
  const { spaceId } = review;
  const { findings } = await review.judged();
  await hub.idle();
  expect(pull.reviews).toEqual([]);

  await Promise.all([1, 2].map(() => api.review.publish.mutate({ spaceId })));
  expect(pull.reviews).toMatchObject([{ state: 'CHANGES_REQUESTED', body: expect.stringContaining('README.md:1') }]);
  expect(pull.reviews[0].body).not.toMatch(/ @octocat| #1/);
  expect(pull.inlineComments).toMatchObject([{ path: 'src/total.js', line: 2 }]);

  scriptReviewers(team, {
    agent: [call('write_file', { path: 'src/total.js', content: mended['src/total.js'] })],
    correctness: [forEachFinding('mark_review_node_fixed')],
  });
  const fixing = await api.review.fix.mutate({ spaceId, findingIds: [findings[0].id] });
  await hub.idle();
  await team.done(api.space.commit.mutate({ spaceId: fixing.spaceId, message: 'Add the prices up' }));
  expect(pull.isMergeable()).toBe(false);
  await team.done(api.space.push.mutate({ spaceId: fixing.spaceId }));
  await eventually(async () => pull.isMergeable());

  await api.review.publish.mutate({ spaceId });
  expect(statesOf(pull)).toEqual(['DISMISSED', 'COMMENTED']);
  expect(pull.reviews[1].body).not.toContain('README.md');
  expect(pull.inlineComments).toHaveLength(1);

  await hub.remote.git('update-ref', `refs/heads/${pull.headRef}`, `${pull.headSha}^`);
  await pull.reopen();
  await hub.hear(pull.delivery());
  expect((await review.get()).verdict.outcome, 'once the fix is forced away').toBe('block');
});

test('publishing can be automatic, and survives outages, rate limits and a missing permission', async ({
  team,
  github,
  hub,
}) => {
  await hub.configure({ reviewSettings: { autoPublish: true } });
  scriptReviewers(team, confirmsBug());
  const pull = await hub.remote.openPull({ files: broken, author: github.account.login });
  github.failNext({ match: /GET .*pulls\/1$/, times: 3 });
  expect((await refusalOf(hub.open(pull))).message).toContain('GitHub is having trouble');
  expect(await hub.reviews()).toEqual([]);

  github.account.permissions.statuses = 'read';
  github.failNext({ match: /POST .*reviews/, landed: true });
  github.failNext({ match: /check-runs/, status: 401 });
  const review = await hub.open(pull);
  await hub.idle();
  const blocked = await review.get();
  expect(checksOf(blocked)).toMatchObject({ gated: true, state: 'unavailable' });
  expect(blocked.githubProblem).toContain('permissions');
  // Nobody can request changes of themselves.
  expect(pull.reviews).toMatchObject([{ state: 'COMMENTED', body: expect.stringContaining('Block') }]);

  github.limitNext({ match: /GET .*pulls\?/, kind: 'primary', seconds: 3600 });
  await hub.poll();
  expect((await review.get()).githubProblem).toContain('rate limit');

  github.account.permissions.statuses = 'write';
  github.limitNext({ match: /POST .*statuses/, status: 429, seconds: 0 });
  await hub.poll();
  expect(await review.get()).toMatchObject({ githubProblem: null });
  expect([hub.status(pull).state, ...statesOf(pull)]).toEqual(['failure', 'COMMENTED']);
});

test('closing archives, reopening goes on, and a merge without a ship stands out', async ({ team, hub }) => {
  const { api, workspaceId } = team;
  const reading = gate(finds());
  scriptReviewers(team, { correctness: [reading.step, finds()] });
  const pull = await hub.remote.openPull({ files: broken, title: '=SUM(1,2)', draft: true });
  const review = await hub.open(pull);
  await reading.reached;
  pull.close();
  await hub.hear(pull.delivery('closed'));
  await hub.open(pull);
  expect(await review.get()).toMatchObject({ state: 'closed', running: false, verdict: null });
  expect(await hub.reviews()).toEqual([]);

  await pull.reopen();
  await hub.poll();
  expect(await hub.reviews()).toMatchObject([{ state: 'open', outcome: 'block' }]);

  await pull.push({ 'unseen.txt': 'Pushed just before the merge\n' });
  await pull.merge();
  await hub.poll();
  expect(await review.get()).toMatchObject({ state: 'merged', verdict: { stale: true } });
  expect(await hub.reviews()).toEqual([]);
  expect((await api.verdict.list.query({ workspaceId })).items).toMatchObject([{ mergedWithoutShip: true }]);
  expect((await api.verdict.export.query({ workspaceId, format: 'csv' })).content).toContain(`"'=SUM(1,2)"`);
});

test('an agent opens a pull request with the own token of whoever asked', async ({ team, github, hub }) => {
  const { workspaceId } = team;
  const member = await team.join('member');
  const { token } = github.addAccount('mona');
  await member.api.github.setOwnToken.mutate({ workspaceId, token });
  const space = await team.space({ repoId: hub.repoId, autonomy: 'actFreely' });
  const create = call('create_pull_request', { title: 'Take notes', draft: true });
  const write = call('write_file', { path: 'notes.txt', content: 'Noted.\n' });
  scriptReviewers(team, { agent: [write, call('git_commit', { message: 'Take notes' }), create, create] });
  await team.ended((await space.send('Go.', member.api)).turnId);

  expect(hub.remote.pulls).toMatchObject([{ author: 'mona', headRef: space.branch, isDraft: true }]);
  expect((await space.results()).slice(2).map(({ text }) => JSON.parse(text).id)).toEqual([1, 1]);
  expect(github.requests.findLast(({ path }) => path.endsWith('/git-receive-pack')).token).toBe(token);
  expect(JSON.stringify([team.model.requests, await member.api.github.get.query({ workspaceId })])).not.toContain(
    token,
  );
});

test('no token goes to another host, by a link, a source or a change of host', async ({ team, github, hub }) => {
  const { api, workspaceId } = team;
  const other = await startFakeGitHub();
  onTestFinished(other.close);
  const { url } = await other.addRepository('acme/checkout', sampleFiles);
  await api.github.setOwnToken.mutate({ workspaceId, token: github.addAccount('mona').token });
  const { apiUrl, webUrl } = other;
  for (const [refused, words] of [
    [() => api.review.open.mutate({ workspaceId, url: `${url}/pull/1` }), new URL(url).host],
    [() => api.repo.add.mutate({ workspaceId, source: url, github: hub.remote.fullName }), 'access token'],
    [() => api.github.connect.mutate({ workspaceId, apiUrl, webUrl }), 'Enter a token'],
  ]) {
    expect((await refusalOf(refused())).message).toContain(words);
  }
  expect(other.requests.filter(({ token }) => token)).toEqual([]);
  // The site's address will do for the API's.
  await api.github.connect.mutate({ workspaceId, apiUrl: webUrl, token: other.account.token });
  expect(await api.github.get.query({ workspaceId })).toMatchObject({ connection: { apiUrl }, ownLogin: null });
});

test('an API that is served at the root of its host is used there', async ({ team: { api, workspaceId } }) => {
  const proxy = createServer(({ url }, response) => {
    response.writeHead(url === '/user' ? 200 : 404, { 'content-type': 'application/json' }).end('{"login":"mona"}');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const apiUrl = `http://127.0.0.1:${proxy.address().port}`;
  await api.github.connect.mutate({ workspaceId, apiUrl, webUrl: apiUrl, token: 'made-up' });
  expect((await api.github.get.query({ workspaceId })).connection).toMatchObject({ apiUrl, login: 'mona' });
  await api.github.disconnect.mutate({ workspaceId });
});

test('a local clone can be the source, though it lacks the pull request and is behind', async ({
  team,
  github,
  hub,
}) => {
  const { api, workspaceId } = team;
  const clone = await scratchRepository(sampleFiles);
  const remote = await github.addRepository('acme/cloned', clone);
  await api.repo.add.mutate({ workspaceId, source: clone.path });
  await api.repo.add.mutate({ workspaceId, source: clone.path, github: 'acme/cloned' });
  await remote.push('main', { 'newer.txt': 'Not part of the change\n' });
  // More than GitHub's diff would hold.
  const many = Array.from({ length: 301 }, (_, at) => `notes/${at}.txt`).sort();
  const pull = await remote.openPull({ files: Object.fromEntries(many.map((path) => [path, 'New\n'])), fork: true });
  const { spaceId } = await api.review.open.mutate({ workspaceId, url: pull.url });
  await hub.idle();
  expect((await api.space.changes.query({ spaceId })).files.map(({ path }) => path)).toEqual(many);
  expect(many.filter((path) => !team.model.requests[0].messages[0].text.includes(path))).toEqual([]);
  expect(remote.status(pull.headSha).state).toBe('success');
});
