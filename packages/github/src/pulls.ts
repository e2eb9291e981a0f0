import { z } from 'zod';
import { type Api, inRepo } from './api.ts';
import { GitHubError, isRefusal } from './error.ts';
import { parseReply, readList } from './replies.ts';
import { longestBody, shorten } from './text.ts';

export interface Pull {
  number: number;
  url: string;
  title: string;
  description: string;
  author: string;
  isBot: boolean;
  isDraft: boolean;
  isFork: boolean;
  /** GitHub says that its author belongs to the repository. False proves nothing: it hides private members. */
  isByInsider: boolean;
  state: 'open' | 'closed' | 'merged';
  baseRef: string;
  baseSha: string;
  headRef: string;
  headSha: string;
  updatedAt: Date;
}

export interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  draft: boolean;
}

const longestTitle = 256;
const insiders = ['OWNER', 'MEMBER', 'COLLABORATOR'];
const side = z.object({
  ref: z.string(),
  sha: z.string().regex(/^[\da-f]{40,64}$/),
  repo: z.object({ full_name: z.string().optional(), private: z.boolean().catch(false) }).nullish(),
});
const pullReply = z.object({
  number: z.number(),
  html_url: z.string().catch(''),
  title: z.string().catch(''),
  body: z.string().catch(''),
  user: z.object({ login: z.string(), type: z.string().optional() }).nullish(),
  author_association: z.string().catch('NONE'),
  draft: z.boolean().catch(false),
  state: z.enum(['open', 'closed']),
  merged: z.boolean().catch(false),
  merged_at: z.string().nullish(),
  updated_at: z.coerce.date().catch(new Date(0)),
  base: side,
  head: side,
});

export async function readPull(api: Api, repo: string, number: number): Promise<Pull> {
  try {
    const at = { ...inRepo(repo), pull_number: number };
    const { data } = await api.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', at);
    return pullOf(parseReply({ about: 'a pull request', schema: pullReply }, data));
  } catch (error) {
    if (!isRefusal(error, 404)) throw error;
    throw new GitHubError(
      `GitHub has no pull request ${number} in ${repo}. Check the link, and that the token has access to the repository.`,
      { status: 404 },
    );
  }
}

export async function listOpenPulls(api: Api, repo: string, filter: { head?: string } = {}): Promise<Pull[]> {
  const query = { ...inRepo(repo), ...filter, state: 'open' };
  const shape = { about: 'pull requests', schema: z.array(pullReply) };
  const pulls = (await readList(api, 'GET /repos/{owner}/{repo}/pulls', query, shape)).map(pullOf);
  // One that is opened meanwhile pushes another onto the next page as well.
  return [...new Map(pulls.map((pull) => [pull.number, pull])).values()];
}

export async function createPull(api: Api, repo: string, pull: NewPull): Promise<{ number: number; url: string }> {
  try {
    const { data } = await api.request('POST /repos/{owner}/{repo}/pulls', {
      ...inRepo(repo),
      head: pull.head,
      base: pull.base,
      draft: pull.draft,
      title: shorten(pull.title, longestTitle),
      body: shorten(pull.body, longestBody),
    });
    return { number: data.number, url: data.html_url };
  } catch (error) {
    // Either the branch had one already, or this one arrived although its answer did not.
    const mayExist = error instanceof GitHubError && (error.status === 422 || (error.status ?? 500) >= 500);
    const open = mayExist ? await listOpenPulls(api, repo, { head: `${inRepo(repo).owner}:${pull.head}` }) : [];
    const found = open.find(
      ({ headRef, baseRef, isFork }) => headRef === pull.head && baseRef === pull.base && !isFork,
    );
    if (!found) throw error;
    return { number: found.number, url: found.url };
  }
}

/**
 * Whether its author neither belongs to the repository nor can push to it. In a public repository anyone can open a pull
 * request, even between two of its own branches. Where GitHub does not tell, only one from a fork is an outsider's.
 */
export async function isByOutsider(api: Api, repo: string, { author, isByInsider, isFork }: Pull): Promise<boolean> {
  if (isByInsider) return false;
  try {
    const at = { ...inRepo(repo), username: author };
    const { data } = await api.request('GET /repos/{owner}/{repo}/collaborators/{username}/permission', at);
    return !['admin', 'write'].includes(data.permission);
  } catch (error) {
    if (!(error instanceof GitHubError) || error.retryAt) throw error;
    return isFork;
  }
}

/** GitHub shows a deleted account as “ghost”. */
export function authorOf({ user }: { user?: { login: string } | null }): string {
  return user?.login ?? 'ghost';
}

function pullOf(pull: z.output<typeof pullReply>): Pull {
  const { base, head } = pull;
  // A deleted fork is null.
  const isFork = head.repo === null || head.repo?.full_name !== base.repo?.full_name;
  const isBot = pull.user?.type === 'Bot' || authorOf(pull).endsWith('[bot]');
  return {
    number: pull.number,
    url: pull.html_url,
    title: pull.title,
    description: pull.body,
    author: authorOf(pull),
    isBot,
    isDraft: pull.draft,
    isFork,
    // An app is installed by the repository's owners, and a private repository admits only whom they invite.
    isByInsider: insiders.includes(pull.author_association) || (!isFork && (isBot || base.repo?.private === true)),
    state: pull.merged || pull.merged_at ? 'merged' : pull.state,
    baseRef: base.ref,
    baseSha: base.sha,
    headRef: head.ref,
    headSha: head.sha,
    updatedAt: pull.updated_at,
  };
}
