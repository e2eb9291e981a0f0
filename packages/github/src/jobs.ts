import { z } from 'zod';
import { type Api, inRepo } from './api.ts';
import { isRefusal } from './error.ts';
import { readList } from './replies.ts';

/** One result on a commit. `missing`: it has not begun, and may never. */
export interface Check {
  name: string;
  state: 'passed' | 'failed' | 'running' | 'missing';
  url?: string;
}

const conclusions = {
  success: 'passed',
  neutral: 'passed',
  skipped: 'passed',
  failure: 'failed',
  cancelled: 'failed',
  timed_out: 'failed',
  action_required: 'failed',
  startup_failure: 'failed',
  stale: 'missing',
} as const satisfies Record<string, Check['state']>;

/** Anyone who can report a result chooses its address. */
export const webLink = z
  .url({ protocol: /^https?$/ })
  .optional()
  .catch(undefined);

const progress = z.object({
  id: z.number().default(0),
  status: z.string().nullish(),
  conclusion: z.enum(Object.keys(conclusions) as (keyof typeof conclusions)[]).nullish(),
  html_url: webLink,
});
const job = progress.extend({ name: z.string() });
const identified = z.object({ id: z.number().optional() }).nullish();
const checkRun = job.extend({ app: identified, check_suite: identified });
const workflowRun = progress.extend({
  name: z.string().nullish(),
  workflow_id: z.number(),
  event: z.string(),
  check_suite_id: z.number().optional(),
});

type WorkflowRun = z.output<typeof workflowRun>;
/** Of the jobs with one name and one `origin`, each replaces the one before. */
type Job = z.output<typeof job> & { origin: string };

/**
 * The newest result of each job on a commit. Two workflows can have a job of one name, and so can two events of one
 * workflow: each keeps its own result. Fine-grained tokens cannot call the Checks API, so for them Actions is asked.
 */
export async function readJobs(api: Api, repo: string, sha: string): Promise<Check[]> {
  const [checkRuns, runs] = await readChecksOrActions(listCheckRuns(api, repo, sha), listWorkflowRuns(api, repo, sha));
  const jobs: Job[] = [];
  if (checkRuns) {
    const originOfSuite = new Map(runs?.map((run) => [run.check_suite_id ?? Number.NaN, originOf(run)]));
    // Where Actions cannot be read, the suite stands for the workflow: a job that is run again stays in its suite.
    for (const { app, check_suite: suite, ...each } of checkRuns)
      jobs.push({ ...each, origin: originOfSuite.get(suite?.id ?? 0) ?? `app ${app?.id} suite ${suite?.id}` });
  } else {
    for (const run of runs ?? []) jobs.push(...(await listJobs(api, repo, run)));
  }
  const newestJobs = newest(jobs, ({ origin, name }) => `${origin} ${name}`);
  const untoldOf = (run: WorkflowRun): Check[] => untold(run, newestJobs, jobs);
  return [...newestJobs.map(checkOf), ...newest(runs ?? [], originOf).flatMap(untoldOf)];
}

/** Whether any job ran on a commit. */
export async function hasJobs(api: Api, repo: string, sha: string): Promise<boolean> {
  const checkRuns = listCheckRuns(api, repo, sha);
  // Actions is asked only if the Checks API does not answer, which spares the rate limit.
  const runs = checkRuns.then(
    () => [],
    () => listWorkflowRuns(api, repo, sha),
  );
  return (await readChecksOrActions(checkRuns, runs)).some((list) => list?.length);
}

/** Either may be closed to the token, or absent from an older server. CI that is closed is never taken for none. */
async function readChecksOrActions<Checks, Actions>(
  checks: Promise<Checks>,
  actions: Promise<Actions>,
): Promise<[Checks | undefined, Actions | undefined]> {
  const answers = await Promise.allSettled([checks, actions]);
  const errors = answers.flatMap((answer): unknown[] => (answer.status === 'rejected' ? [answer.reason] : []));
  const areBothClosed = errors.length === answers.length;
  for (const error of errors) if (!isRefusal(error, 404) && (areBothClosed || !isRefusal(error, 403))) throw error;
  const answerOf = <Value>(answer: PromiseSettledResult<Value>): Value | undefined =>
    answer.status === 'fulfilled' ? answer.value : undefined;
  return [answerOf(answers[0]), answerOf(answers[1])];
}

/**
 * What a run says that its jobs do not: a job appears only once those that it needs have ended, and a run that has a
 * broken workflow file, or that waits for approval, has none.
 */
function untold(run: WorkflowRun, newestJobs: readonly Job[], allJobs: readonly Job[]): Check[] {
  const check = checkOf({ ...run, name: run.name || 'A workflow' });
  if (run.conclusion === 'action_required') return [{ ...check, state: 'missing' }];
  const tells = (each: Job): boolean => each.origin === originOf(run) && checkOf(each).state === check.state;
  if (check.state === 'passed' || newestJobs.some(tells)) return [];
  // Two jobs of one run can have one name. The run's own state shows that the later one replaced nothing.
  const hidden = allJobs.filter(tells).map(checkOf);
  return hidden.length > 0 ? hidden : [check];
}

function checkOf({ name, status, conclusion, html_url: url }: z.output<typeof job>): Check {
  const hasEnded = (status ?? 'completed') === 'completed';
  return { name, state: hasEnded && conclusion ? conclusions[conclusion] : 'running', ...(url && { url }) };
}

function originOf({ workflow_id, event }: WorkflowRun): string {
  return `workflow ${workflow_id} on ${event}`;
}

function newest<Item extends { id: number }>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.toSorted((a, b) => a.id - b.id).map((item) => [keyOf(item), item])).values()];
}

function listCheckRuns(api: Api, repo: string, ref: string): Promise<z.output<typeof checkRun>[]> {
  const schema = z.object({ check_runs: z.array(checkRun) }).transform(({ check_runs }) => check_runs);
  const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
  return readList(api, route, { ...inRepo(repo), ref }, { about: 'check runs', schema });
}

function listWorkflowRuns(api: Api, repo: string, sha: string): Promise<WorkflowRun[]> {
  const schema = z.object({ workflow_runs: z.array(workflowRun) }).transform(({ workflow_runs }) => workflow_runs);
  const route = 'GET /repos/{owner}/{repo}/actions/runs';
  return readList(api, route, { ...inRepo(repo), head_sha: sha }, { about: 'workflow runs', schema });
}

async function listJobs(api: Api, repo: string, run: WorkflowRun): Promise<Job[]> {
  const schema = z.object({ jobs: z.array(job) }).transform(({ jobs }) => jobs);
  const route = 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs';
  const jobs = await readList(api, route, { ...inRepo(repo), run_id: run.id }, { about: 'jobs', schema });
  return jobs.map((each) => ({ ...each, origin: originOf(run) }));
}
