import { call, type FakeGitHub, reply, type SeenRequest, type Step, say } from '@detent/testkit';
import { eventually, sampleFiles, type Team } from './team.ts';

type Role = 'correctness' | 'security' | 'tests' | 'peer';

/** A change to `sampleFiles` that breaks line 2, and one that mends it. */
export const broken = { 'src/total.js': sampleFiles['src/total.js'].replace('sum + item', 'sum - item') };
export const mended = {
  'src/total.js': sampleFiles['src/total.js'].replace('item.price', 'item.price * item.quantity'),
};

export const bug = {
  kind: 'bug',
  priority: 'P0',
  confidence: 0.9,
  title: 'The total subtracts each price',
  body: 'A cart with one item at 3 has a total of -3.',
  anchor: { file: 'src/total.js', startLine: 2, endLine: 2 },
} as const;

export const roleOf = ({ system }: SeenRequest) => system.match(/You are the team's (\w+) reviewer/)?.[1] as Role;

export const finds = (changes: object = {}) => call('add_review_node', { ...bug, ...changes });

/** One reply that calls the tool for each finding that the request lists. */
export const forEachFinding =
  (tool: string, reason = 'Line 2 of src/total.js shows it.'): Step =>
  ({ messages }) =>
    reply(
      ...[...(messages[0]?.text ?? '').matchAll(/^\{"id":"([\w-]+)"/gm)].map(([, id]) => call(tool, { id, reason })),
    );

export const signOff = (summary = 'I read all of it.') => call('sign_off', { summary });

/** What a reviewer does with nothing more to find: it signs off, and ends its turn. */
export const wrapUp: Step = ({ tools, messages }) => {
  // Claude Code offers it with a prefix.
  const tool = tools.find((name) => name.endsWith('sign_off'));
  const hasSignedOff = messages.some(({ role, text }) => role === 'tool' && text.includes('"signedOff"'));
  return tool && !hasSignedOff ? call(tool, { summary: 'I read all of it.' }) : say('Nothing more to report.');
};

/** Scripts the reviewers by role, whatever order they ask in. Past its script, each wraps up. */
export function scriptReviewers(team: Team, scripts: Partial<Record<Role | 'agent', Step[]>> = {}): void {
  team.model.respondWith((request) => scripts[roleOf(request) ?? 'agent']?.shift() ?? wrapUp);
}

export function watchReview({ api }: Team, spaceId: string) {
  const get = () => api.review.get.query({ spaceId });
  const until = (isSo: (review: Awaited<ReturnType<typeof get>>) => unknown) =>
    eventually(async () => {
      const review = await get();
      return Boolean(isSo(review)) && review;
    });
  return {
    spaceId,
    get,
    until,
    /** The review, once it has a current verdict: for that commit, if one is given. */
    judged: (headSha?: string) =>
      until(
        ({ running, verdict }) =>
          !running && verdict?.stale === false && (headSha ?? verdict.headSha) === verdict.headSha,
      ),
  };
}

/** Commits the files to the branch `change` of a local repository, and opens its review. */
export async function reviewBranch(
  team: Team,
  files: Record<string, string | Buffer | null>,
  repo?: Awaited<ReturnType<Team['repository']>>,
) {
  const source = repo ?? (await team.repository());
  await source.git('switch', '--create', 'change');
  const open = () =>
    team.api.review.open.mutate({ workspaceId: team.workspaceId, repoId: source.id, base: 'main', head: 'change' });
  await source.commit(files);
  const review = watchReview(team, (await open()).spaceId);
  return {
    ...review,
    repo: source,
    /** Commits more, and waits for the verdict on that. */
    async push(more: typeof files) {
      const headSha = await source.commit(more);
      await open();
      return review.judged(headSha);
    },
  };
}

/** Connects the team to a fake GitHub, with one repository. */
export async function connectGitHub(team: Team, github: FakeGitHub, name = 'acme/checkout', files = sampleFiles) {
  const { api, workspaceId } = team;
  const { apiUrl, webUrl, webhookSecret, account } = github;
  await api.github.connect.mutate({ workspaceId, apiUrl, webUrl, webhookSecret, token: account.token });
  const remote = await github.addRepository(name, files);
  const { id: repoId } = await api.repo.add.mutate({ workspaceId, source: remote.url });
  return {
    remote,
    repoId,
    open: async ({ number }: { number: number }) =>
      watchReview(team, (await api.review.open.mutate({ workspaceId, url: `${remote.url}/pull/${number}` })).spaceId),
    /** Sends a webhook to the team's server. */
    deliver: (delivery: { headers: Record<string, string>; body: string }) =>
      team.server.fetch(new Request(`${team.server.url}/api/github/webhook`, { method: 'POST', ...delivery })),
  };
}
