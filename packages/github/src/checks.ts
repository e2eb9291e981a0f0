import { type Api, inRepo } from './api.ts';
import { isRefusal } from './error.ts';
import { shorten } from './text.ts';

export interface Check {
  name: string;
  state: 'passed' | 'failed' | 'running' | 'missing';
  url?: string;
}

export interface Ci {
  /** The base has CI: required checks other than Detent's, or checks on its newest commit. */
  expected: boolean;
  /** Those that count on the head: the required ones where the branch names any, else all. Never Detent's own. */
  checks: Check[];
}

export interface Status {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  link: string;
}

export const statusContext = 'detent/review';
const longestDescription = 140;
const passing = ['success', 'neutral', 'skipped'];
const worstFirst = ['failed', 'running', 'passed'];

export async function readCi(api: Api, repo: string, at: { baseRef: string; headSha: string }): Promise<Ci> {
  const [base, reported] = await Promise.all([readBase(api, repo, at.baseRef), checksOn(api, repo, at.headSha)]);
  if (base.required.length > 0) {
    const checks = base.required.map(
      (name): Check => reported.find((check) => check.name === name) ?? { name, state: 'missing' },
    );
    return { expected: true, checks };
  }
  return { expected: base.sha !== undefined && (await checksOn(api, repo, base.sha)).length > 0, checks: reported };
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

/** The branch itself tells its required checks. Its protection would too, but only to an admin's token. */
async function readBase(api: Api, repo: string, name: string): Promise<{ sha?: string; required: string[] }> {
  const at = { ...inRepo(repo), branch: name };
  const [branch, rules = []] = await Promise.all([
    api.request('GET /repos/{owner}/{repo}/branches/{branch}', at).catch(unlessAbsent),
    api.paginate('GET /repos/{owner}/{repo}/rules/branches/{branch}', { ...at, per_page: 100 }).catch(unlessAbsent),
  ]);
  const protection = branch?.data.protection?.required_status_checks;
  const { contexts = [], checks = [] } = protection && protection.enforcement_level !== 'off' ? protection : {};
  const ruled = rules.flatMap((rule) =>
    rule.type === 'required_status_checks' ? (rule.parameters?.required_status_checks ?? []) : [],
  );
  const required = new Set([...contexts, ...[...checks, ...ruled].map(({ context }) => context)]);
  required.delete(statusContext);
  return { sha: branch?.data.commit?.sha, required: [...required] };
}

/** One check for each name. Where several systems report under it, the worst counts. */
async function checksOn(api: Api, repo: string, ref: string): Promise<Check[]> {
  const at = { ...inRepo(repo), ref, per_page: 100 };
  const [runs = [], statuses] = await Promise.all([
    api.paginate('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', at).catch(unlessAbsent),
    // This exists for every commit that the token may see, so a 404 is not taken for a lack of CI.
    api.paginate('GET /repos/{owner}/{repo}/commits/{ref}/status', at, ({ data }) => data.statuses ?? []),
  ]);
  // A workflow that is started again leaves its earlier runs on the commit.
  const newestRuns = new Map(
    runs.toSorted((a, b) => Number(a.id) - Number(b.id)).map((run) => [`${run.app?.id} ${run.name}`, run]),
  );
  const checks = [
    ...[...newestRuns.values()].map((run) => checkOf(run.name, run.conclusion ?? 'pending', run.html_url)),
    ...statuses.map((status) => checkOf(status.context, status.state, status.target_url)),
  ].sort((a, b) => a.name.localeCompare(b.name) || worstFirst.indexOf(a.state) - worstFirst.indexOf(b.state));
  return checks.filter(({ name }, index) => name !== statusContext && name !== checks[index - 1]?.name);
}

function checkOf(name: string, result: string, url?: string | null): Check {
  const link = url && /^https?:\/\//i.test(url) ? { url } : {};
  if (result === 'pending') return { name, state: 'running', ...link };
  return { name, state: passing.includes(result) ? 'passed' : 'failed', ...link };
}

/** Older servers lack some routes, and free plans lack rulesets in private repositories. */
function unlessAbsent(error: unknown): undefined {
  if (isRefusal(error, 404) || (isRefusal(error, 403) && /upgrade to github/i.test(error.message))) return undefined;
  throw error;
}
