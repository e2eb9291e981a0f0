import { inspect } from 'node:util';
import { startFakeGitHub } from '@detent/testkit';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { type Comment, GitHub, GitHubError, isSigned, type Publication, readDelivery } from './index.ts';

const github = await startFakeGitHub();
const clientOf = ({ token }: { token: string }) => new GitHub({ apiUrl: github.apiUrl, token });
const client = clientOf(github.account);
const link = 'http://localhost:4100/reviews/1';
const lines = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join('');
const files = { 'cart.ts': lines.replace('line 5\n', 'changed\n') };
const times = (length: number) => Array.from({ length }, (_, index) => index);
const shop = await github.addRepository('acme/shop', { 'cart.ts': lines });
const name = shop.fullName;

afterAll(() => github.close());
afterEach(() => {
  github.requests.length = 0;
  expect(github.refusals.splice(0)).toEqual([]);
});

describe('requests', () => {
  test('wait out a short rate limit, and tell when a long one ends', async () => {
    github.limitNext({ kind: 'primary', seconds: 1 });
    github.limitNext({ status: 429, seconds: 0 });
    expect(await clientOf(github.account).account()).toEqual({ login: 'detent-bot' });
    expect(github.requests.map(({ status }) => status)).toEqual([403, 429, 200]);

    for (const kind of ['primary', 'secondary'] as const) {
      github.limitNext({ kind, seconds: 600 });
      const before = Date.now();
      const error = await client.access(name).catch((thrown) => thrown);
      expect(error.message).toContain('Try again in 10 minutes');
      expect(error.retryAt.getTime()).toBeGreaterThanOrEqual(before + 600_000);
    }
    expect(github.requests).toHaveLength(5);
  });

  test('are tried three times, and their errors never hold the token', async () => {
    const { token } = github.account;
    github.failNext({ drop: true });
    github.failNext({ status: 503, body: '<h1>Unicorn</h1>', times: 2 });
    await expect(client.openPulls(name)).rejects.toThrow('having trouble (error 503)');
    expect(github.requests).toHaveLength(3);

    github.failNext({ status: 403, body: { message: `${token} needs single sign-on` } });
    const error = await client.openPulls(name).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(GitHubError);
    expect(error.message).toContain('needs single sign-on');
    expect(inspect(error, { depth: null })).not.toContain(token);
  });

  test('say what is wrong with a token, an address or a name', async () => {
    await expect(clientOf({ token: 'expired' }).account()).rejects.toThrow('does not accept the token');
    expect(() => clientOf({ token: 'two\nlines' })).toThrow('not a token');
    await expect(client.pull(name, 999)).rejects.toThrow('no pull request 999 in acme/shop');
    await expect(client.pull('acme/..', 1)).rejects.toThrow('does not name a repository');
    for (const body of ['<html>Sign in</html>', {}]) {
      github.failNext({ status: 200, body });
      await expect(clientOf(github.account).account()).rejects.toThrow('Check the API address');
    }
  });

  test('follow a renamed repository, but take the token to no other host', async () => {
    const { number } = await shop.openPull({ files });
    github.failNext({ status: 301, headers: { location: `${github.apiUrl}/repos/acme/shop/pulls/${number}` } });
    expect(await client.pull('acme/old', number)).toMatchObject({ number });

    const other = await startFakeGitHub();
    github.failNext({ status: 307, headers: { location: `${other.apiUrl}/user` } });
    await expect(client.openPulls(name)).rejects.toThrow('not given the token');
    github.failNext({ status: 200, body: [], headers: { link: `<${other.apiUrl}/user>; rel="next"` } });
    await client.openPulls(name);
    expect(other.requests).toEqual([]);
    await other.close();
  });
});

test('the permission test names what is missing, and changes nothing', async () => {
  const repo = await github.addRepository('acme/access', { 'a.txt': 'a' });
  const states = async (limits: object) =>
    (await clientOf(github.addAccount('ada', limits)).access('acme/access')).map(({ state }) => state).join(' ');
  expect(await states({})).toBe('granted granted granted granted granted');
  expect(await states({ contents: 'read', statuses: 'read' })).toBe('granted missing granted missing granted');
  expect(await states({ pulls: 'read', actions: 'none' })).toBe('granted granted missing granted missing');
  expect(await states({ checks: 'none' })).toBe('granted granted granted granted granted');
  expect(await states({ repositories: [] })).toBe('missing unknown unknown unknown unknown');
  github.limitNext({ match: /git\/refs/, seconds: 600 });
  expect(await states({})).toBe('granted unknown granted granted granted');
  expect([repo.pulls, repo.statuses, await repo.git('for-each-ref', '--format=%(refname)')]).toEqual([
    [],
    [],
    'refs/heads/main',
  ]);
});

describe('pull requests', () => {
  test('are read with their kind, state and newest head', async () => {
    const repo = await github.addRepository('acme/kinds', { 'cart.ts': lines });
    const plain = await repo.openPull({ files, branch: 'fix/cart', title: 'Fix', description: 'Why.' });
    const odd = await repo.openPull({ files, fork: true, bot: true, draft: true });
    const headSha = await odd.push({ 'b.ts': 'b' }, { force: true });
    expect(await client.openPulls('ACME/Kinds')).toMatchObject([
      { number: 2, headSha, isFork: true, isBot: true, isDraft: true, description: '' },
      {
        url: plain.url,
        title: 'Fix',
        description: 'Why.',
        author: 'octocat',
        headRef: 'fix/cart',
        baseRef: 'main',
        isFork: false,
        isBot: false,
        state: 'open',
      },
    ]);
    await plain.merge();
    odd.close();
    expect(await Promise.all([1, 2].map((number) => client.pull('acme/kinds', number)))).toMatchObject([
      { state: 'merged' },
      { state: 'closed' },
    ]);
    expect(await client.openPulls('acme/kinds')).toEqual([]);
  });

  test('are created once, within the limits, even if the answer is lost', async () => {
    await shop.push('detent/new', files);
    const wanted = { head: 'detent/new', base: 'main', title: 't'.repeat(300), body: 'b'.repeat(70_000), draft: true };
    github.failNext({ match: /^POST/, drop: true, landed: true });
    const created = await client.createPull(name, wanted);
    expect(await client.createPull(name, wanted)).toEqual(created);
    expect(shop.pulls.filter(({ headRef }) => headRef === wanted.head)).toMatchObject([{ ...created, isDraft: true }]);
    await expect(client.createPull(name, { ...wanted, head: 'main' })).rejects.toThrow('No commits between');
    await expect(client.createPull(name, { ...wanted, head: 'unpushed' })).rejects.toThrow('The head is not valid');
  });

  test('and their checks are named by signed deliveries', async () => {
    const pull = await shop.openPull({ files });
    const check = await shop.setCheck(pull.headSha, 'build', 'success');
    const status = await shop.setStatus(pull.headSha, 'ci', 'success');
    const read = [];
    for (const { headers, body } of [
      pull.delivery('opened'),
      pull.delivery(),
      check.delivery(),
      check.delivery('check_suite'),
      status.delivery(),
    ]) {
      expect(await isSigned(github.webhookSecret, body, headers['x-hub-signature-256'] ?? null)).toBe(true);
      read.push(readDelivery(headers['x-github-event'] ?? null, body));
    }
    const [byNumber, bySha] = [
      { repo: name, number: pull.number },
      { repo: name, sha: pull.headSha },
    ];
    expect(read).toEqual([byNumber, byNumber, bySha, bySha, bySha]);
  });
});

describe('CI', () => {
  test('counts the required checks, else all, and never Detent’s own', async () => {
    const repo = await github.addRepository('acme/ci', { 'cart.ts': lines });
    await repo.push('release/1', {});
    const pull = await repo.openPull({ files, base: 'release/1' });
    async function ci() {
      const { expected, checks } = await client.ci('acme/ci', pull);
      return [expected, ...checks.map((check) => `${check.name} ${check.state}`)];
    }
    repo.requireChecks('release/1', ['detent/review']);
    for (const ref of ['release/1', pull.headSha]) await repo.setStatus(ref, 'detent/review', 'failure');
    expect(await ci()).toEqual([false]);

    await repo.setCheck('release/1', 'build', 'success');
    expect(await ci()).toEqual([true]);
    const runs = [
      ['build', 'failure'],
      ['build', 'success'],
      ['docs', 'skipped'],
      ['e2e', 'running'],
      ['lint', 'neutral'],
      ['size', 'cancelled'],
    ] as const;
    for (const [check, result] of runs) await repo.setCheck(pull.headSha, check, result);
    await repo.setStatus(pull.headSha, 'lint', 'error');
    expect(await ci()).toEqual([true, 'build passed', 'docs passed', 'e2e running', 'lint failed', 'size failed']);

    for (const by of ['protection', 'ruleset'] as const) {
      repo.requireChecks('release/1', ['build', 'deploy', 'detent/review'], by);
      expect(await ci()).toEqual([true, 'build passed', 'deploy missing']);
    }
  });

  test('is never taken for absent because it cannot be read', async () => {
    const pull = await shop.openPull({ files });
    for (const limits of [
      { checks: 'none', actions: 'none' },
      { statuses: 'none' },
      { contents: 'none' },
      { repositories: [] },
    ] as const) {
      await expect(clientOf(github.addAccount('ada', limits)).ci(name, pull)).rejects.toThrow(GitHubError);
    }
    github.failNext({
      match: /rules/,
      status: 403,
      body: { message: 'Upgrade to GitHub Pro or make this repository public to enable this feature.' },
    });
    expect(await client.ci(name, pull)).toMatchObject({ expected: false, checks: [] });
  });

  test('gets a status whose description fits', async () => {
    const pull = await shop.openPull({ files });
    github.failNext({ match: /^POST/ });
    await client.setStatus(name, pull.headSha, {
      state: 'failure',
      description: `🚀 Hold:\n${'why '.repeat(50)}`,
      link,
    });
    expect(shop.status(pull.headSha)).toMatchObject({ link, description: expect.stringMatching(/^Hold: why.{130}…$/) });
    expect(pull.blockers()).toEqual(['detent/review: failure']);
  });
});

test('every page of every list is read', async () => {
  const repo = await github.addRepository('acme/busy', { 'cart.ts': lines });
  const pull = await repo.openPull({ files });
  const { headSha: sha } = pull;
  await pull.review('ada', {
    event: 'COMMENT',
    comments: times(101).map(() => ({ path: 'cart.ts', line: 5, body: 'Inline.' })),
  });
  for (const index of times(101)) {
    pull.comment('Comment.');
    await pull.review('ada', { event: 'COMMENT', body: 'Review.' });
    await repo.setStatus(sha, `status ${index}`, 'success');
    await repo.setCheck(sha, `run ${index}`, 'success');
  }
  expect(await client.discussion('acme/busy', 1)).toHaveLength(303);
  expect((await client.ci('acme/busy', pull)).checks).toHaveLength(202);
  repo.requireChecks('main', times(101).map(String), 'ruleset');
  expect((await client.ci('acme/busy', pull)).checks).toHaveLength(101);

  // A short first page, whose one pull request has meanwhile moved to the next.
  const listed = (number: number) => ({
    number,
    state: 'open',
    base: { ref: 'main', sha },
    head: { ref: 'work', sha },
  });
  const link = `<${github.apiUrl}/repos/acme/busy/pulls?page=2>; rel="next"`;
  github.failNext({ status: 200, body: [listed(1)], headers: { link } });
  github.failNext({ status: 200, body: [listed(1), listed(2)] });
  expect(await client.openPulls('acme/busy')).toMatchObject([{ number: 1 }, { number: 2 }]);
});

describe('publishing', () => {
  function finding(id: string, more: Partial<Comment> = {}): Comment {
    const anchor = { file: 'cart.ts', startLine: 5, endLine: 5 };
    return { id, priority: 'P0', title: `Finding ${id}`, body: 'It breaks.', anchor, inDiff: true, ...more };
  }
  const outside = { file: 'cart.ts', startLine: 30, endLine: 31 };

  async function opened(author?: string) {
    const pull = await shop.openPull({ files, author });
    const publish = (more: Partial<Publication> = {}) =>
      client.publish(name, pull.number, {
        verdictId: 'v1',
        headSha: pull.headSha,
        outcome: 'block',
        reasons: ['A P0.'],
        comments: [],
        link,
        ...more,
      });
    return { pull, publish };
  }

  test('blocks, repeats nothing, and withdraws only its own request for changes', async () => {
    const { pull, publish } = await opened();
    const comments = [
      finding('a', { anchor: { file: 'cart.ts', startLine: 4, endLine: 6 }, suggestion: 'fixed();\n' }),
      finding('b', { anchor: outside, inDiff: false, suggestion: 'other();' }),
      finding('c', { anchor: undefined, inDiff: false }),
    ];
    const first = await publish({ comments });
    expect(await publish({ comments })).toEqual(first);
    expect(pull.reviews).toMatchObject([
      {
        state: 'CHANGES_REQUESTED',
        body: expect.stringMatching(/Block.*Finding b.*cart.ts:30-31.*\n```\nother.*Finding c/s),
      },
    ]);
    expect(pull.inlineComments).toMatchObject([
      { startLine: 4, line: 6, body: expect.stringContaining('```suggestion\nfixed();\n```') },
    ]);

    await pull.review('ada', { event: 'REQUEST_CHANGES', body: '<!-- detent v2 d -->\nCopied.' });
    await pull.review('detent-bot', { event: 'REQUEST_CHANGES', body: 'Typed by hand.' });
    pull.comment('Thanks.');
    await pull.push({ 'b.ts': 'b' });
    await publish({ verdictId: 'v2', outcome: 'ship', comments: [...comments, finding('d')] });
    expect(pull.reviews[3]).toMatchObject({ sha: pull.headSha, body: expect.stringContaining('earlier reviews: 3') });
    expect(pull.reviews[3]?.body).not.toMatch(/Finding [a-c]/);
    expect(pull.inlineComments).toHaveLength(2);

    github.failNext({ match: /^PUT/, landed: true });
    await client.withdraw(name, pull.number, 'It no longer blocks.');
    await client.withdraw(name, pull.number, 'Again.');
    expect(pull.reviews.map(({ state }) => state)).toEqual([
      'DISMISSED',
      'CHANGES_REQUESTED',
      'CHANGES_REQUESTED',
      'COMMENTED',
    ]);
    expect((await client.discussion(name, pull.number)).map(({ author }) => author)).toEqual([
      'ada',
      'detent-bot',
      'octocat',
    ]);
  });

  test('moves findings into the body if GitHub refuses an anchor after all', async () => {
    const { pull, publish } = await opened();
    await publish({ comments: [finding('a'), finding('b', { anchor: outside })] });
    expect(pull.reviews).toMatchObject([{ body: expect.stringMatching(/Finding a.*Finding b/s) }]);
  });

  test('comments on the account’s own pull request, and stops at a draft without touching it', async () => {
    const { pull, publish } = await opened('detent-bot');
    await publish();
    await pull.review('detent-bot', { body: 'Half written.' });
    await expect(publish({ verdictId: 'v2', comments: [finding('a')] })).rejects.toThrow('has a pending review');
    expect(pull.reviews).toMatchObject([
      { state: 'COMMENTED', body: expect.stringContaining('verdict: Block') },
      { state: 'PENDING' },
    ]);
    expect(await client.discussion(name, pull.number)).toEqual([]);
  });

  test('posts once when the answer is lost, and fails when the review is', async () => {
    const { pull, publish } = await opened();
    github.failNext({ match: /^POST/ });
    await expect(publish()).rejects.toThrow('having trouble');
    github.failNext({ match: /^POST/, drop: true, landed: true });
    expect((await publish()).url).toContain('#pullrequestreview-');
    expect(pull.reviews).toHaveLength(1);
  });

  test('shortens what is too long, and keeps the rest for the next review', async () => {
    const { pull, publish } = await opened();
    const long = 'word '.repeat(20_000);
    const comments = times(80).map((index) =>
      finding(`f${index}`, index % 50 && index < 50 ? {} : { title: long, body: long, suggestion: long }),
    );
    await publish({ comments, summary: long, reasons: times(30).map(() => long) });
    expect(pull.inlineComments).toHaveLength(50);
    expect(pull.reviews[0]?.body).toMatch(
      /And 20 more.*too long to show.*did not fit here: \d+\. \[Read the whole review/s,
    );
    await publish({ verdictId: 'v2', comments });
    const posted = [...pull.reviews, ...pull.inlineComments].flatMap(({ body }) => body.match(/^### P0/gm) ?? []);
    expect(posted).toHaveLength(80);
  });

  test('pings and closes nothing, from any field', async () => {
    const { pull, publish } = await opened();
    const text = 'Ask @ada, fixes #1';
    const loud = { title: text, body: text };
    await publish({
      summary: text,
      reasons: [text],
      comments: [finding('a', loud), finding('b', { ...loud, inDiff: false })],
    });
    await client.withdraw(name, pull.number, text);
    const posted = [pull.reviews[0]?.body, pull.reviews[0]?.dismissal, pull.inlineComments[0]?.body].join();
    expect(posted).not.toMatch(/@ada|#1/);
    expect(posted.replaceAll('\u200b', '').split(text)).toHaveLength(8);
  });
});
