import { z } from 'zod';
import { type Api, inRepo } from './api.ts';
import { isRefusal } from './error.ts';
import { type Check, hasJobs, readJobs, webLink } from './jobs.ts';
import { parseReply, readList } from './replies.ts';
import { shorten } from './text.ts';

export interface Ci {
  /** The base has CI: required checks other than Detent's, or checks on its newest commit. */
  expected: boolean;
  /** Those that count on the head: the required ones where the branch names any, else all. Never Detent's own. */
  checks: Check[];
  /** Something runs on the head, whether it counts or not, so a check that is missing may yet follow it. */
  isBusy: boolean;
}

export interface Status {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  link: string;
}

export const statusContext = 'detent/review';
const longestDescription = 140;
const worstFirst: Check['state'][] = ['failed', 'running', 'missing', 'passed'];
const statusStates = { success: 'passed', pending: 'running', failure: 'failed', error: 'failed' } as const;

const statusesReply = z
  .object({
    statuses: z.array(
      z.object({ context: z.string(), state: z.enum(['success', 'pending', 'failure', 'error']), target_url: webLink }),
    ),
  })
  .transform(({ statuses }) => statuses);
const contexts = z.array(z.object({ context: z.string() }).transform(({ context }) => context)).default([]);
const branchReply = z.object({
  name: z.string(),
  commit: z.object({ sha: z.string() }).optional(),
  protection: z
    .object({
      required_status_checks: z
        .object({
          enforcement_level: z.string().optional(),
          contexts: z.array(z.string()).default([]),
          checks: contexts,
        })
        .nullish(),
    })
    .nullish(),
});
const rulesReply = z.array(
  z.object({ type: z.string(), parameters: z.object({ required_status_checks: contexts }).nullish() }),
);

export async function readCi(api: Api, repo: string, at: { baseRef: string; headSha: string }): Promise<Ci> {
  const [base, jobs, statuses] = await Promise.all([
    readBase(api, repo, at.baseRef),
    readJobs(api, repo, at.headSha),
    readStatuses(api, repo, at.headSha),
  ]);
  const all = [...jobs.filter(({ name }) => name !== statusContext), ...statuses];
  const isBusy = all.some(({ state }) => state === 'running');
  const reported = worstOfEachName(all);
  if (base.required.length > 0) {
    const checks = base.required.map(
      (name): Check => reported.find((check) => check.name === name) ?? { name, state: 'missing' },
    );
    return { expected: true, checks, isBusy };
  }
  return { expected: base.sha !== undefined && (await hasCi(api, repo, base.sha)), checks: reported, isBusy };
}

export async function setStatus(api: Api, repo: string, sha: string, status: Status): Promise<void> {
  // GitHub refuses a description with characters of four bytes, such as most emoji.
  const description = status.description.replace(/[\u{10000}-\u{10ffff}]/gu, '').replace(/\s+/g, ' ');
  await api.request('POST /repos/{owner}/{repo}/statuses/{sha}', {
    ...inRepo(repo),
    sha,
    context: statusContext,
    state: status.state,
    description: shorten(description.trim(), longestDescription),
    target_url: status.link,
    request: { repeatable: true },
  });
}

/** Undefined if there is no such branch. */
export async function readBranchTip(api: Api, repo: string, branch: string): Promise<string | undefined> {
  return (await readBranch(api, repo, branch))?.commit?.sha;
}

async function readBranch(api: Api, repo: string, branch: string): Promise<z.output<typeof branchReply> | undefined> {
  const at = { ...inRepo(repo), branch };
  const reply = await api.request('GET /repos/{owner}/{repo}/branches/{branch}', at).catch(unlessAbsent);
  return reply && parseReply({ about: 'a branch', schema: branchReply }, reply.data);
}

/** The branch itself tells its required checks. Its protection would too, but only to an admin's token. */
async function readBase(api: Api, repo: string, name: string): Promise<{ sha?: string; required: string[] }> {
  const at = { ...inRepo(repo), branch: name };
  const [branch, rules = []] = await Promise.all([
    readBranch(api, repo, name),
    readList(api, 'GET /repos/{owner}/{repo}/rules/branches/{branch}', at, {
      about: 'a branch’s rules',
      schema: rulesReply,
    }).catch(unlessAbsent),
  ]);
  const protection = branch?.protection?.required_status_checks;
  const required = new Set([
    ...(protection && protection.enforcement_level !== 'off' ? [...protection.contexts, ...protection.checks] : []),
    ...rules.flatMap(({ parameters }) => parameters?.required_status_checks ?? []),
  ]);
  required.delete(statusContext);
  return { sha: branch?.commit?.sha, required: [...required] };
}

async function hasCi(api: Api, repo: string, sha: string): Promise<boolean> {
  return (await hasJobs(api, repo, sha)) || (await readStatuses(api, repo, sha)).length > 0;
}

/** This exists for every commit that the token may see, so a 404 is not taken for a lack of CI. */
async function readStatuses(api: Api, repo: string, ref: string): Promise<Check[]> {
  const route = 'GET /repos/{owner}/{repo}/commits/{ref}/status';
  const statuses = await readList(api, route, { ...inRepo(repo), ref }, { about: 'statuses', schema: statusesReply });
  return statuses
    .filter(({ context }) => context !== statusContext)
    .map(({ context, state, target_url: url }) => ({ name: context, state: statusStates[state], ...(url && { url }) }));
}

/** A branch requires checks by name alone, so where several workflows or systems report under one, the worst counts. */
function worstOfEachName(checks: readonly Check[]): Check[] {
  const worstLast = checks.toSorted((a, b) => worstFirst.indexOf(b.state) - worstFirst.indexOf(a.state));
  const byName = new Map(worstLast.map((check) => [check.name, check]));
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** Older servers lack some routes, and free plans lack rulesets in private repositories. */
function unlessAbsent(error: unknown): undefined {
  if (isRefusal(error, 404) || (isRefusal(error, 403) && /upgrade to github/i.test(error.message))) return undefined;
  throw error;
}
