import type { Files } from './bare.ts';
import { type FakePull, fakePull } from './fake-pull.ts';
import { followBranches, openPull } from './pulls.ts';
import { type CheckRun, nextId, type Pull, type Repository, type Status, type WorkflowRun } from './state.ts';
import { checkRunView } from './views.ts';
import { type Delivery, signedDelivery } from './webhooks.ts';

interface PullOptions {
  /** Committed to the branch, which starts from the base if it is new. Leave out to open a branch as it is. */
  files?: Files;
  branch?: string;
  base?: string;
  title?: string;
  description?: string;
  author?: string;
  /** By default a fork's author is a stranger, and any other a member. */
  association?: Pull['association'];
  draft?: boolean;
  bot?: boolean;
  /** The head exists only as `refs/pull/N/head`. */
  fork?: boolean;
}

/** By default `CI`, on `pull_request`. */
type Workflow = Partial<Pick<WorkflowRun, 'workflow' | 'event'>>;

/** A `ref` is a branch or a commit's id. */
export interface FakeRepository {
  readonly fullName: string;
  /** Its page, and also its address for git. */
  readonly url: string;
  /** Oldest first, with those opened through the API. */
  readonly pulls: FakePull[];
  /** Every status that was set, oldest first. */
  readonly statuses: Status[];
  /** Runs git in the bare repository. */
  git(...args: string[]): Promise<string>;
  /** Adds a commit to a branch, which starts from the default one if it is new, and gives its id. */
  push(branch: string, files: Files, message?: string): Promise<string>;
  /** Points a branch at any commit, and gives the signed webhook that tells of it. */
  forcePush(branch: string, sha: string): Promise<{ delivery(): Delivery }>;
  openPull(options: PullOptions): Promise<FakePull>;
  /** The newest status of a commit. */
  status(sha: string, context?: string): Status | undefined;
  /** Gives the signed webhook that tells of it. */
  setStatus(ref: string, context: string, state: Status['state']): Promise<{ delivery(): Delivery }>;
  /** Starts a workflow afresh, as reopening a pull request does. Its earlier runs stay on the commit. */
  startWorkflow(ref: string, options?: Workflow & Pick<WorkflowRun, 'result'>): Promise<WorkflowRun>;
  /** Runs a job, or runs it again, in the workflow's newest run. Gives the signed webhook that tells of its end. */
  setCheck(
    ref: string,
    name: string,
    result: CheckRun['result'],
    workflow?: Workflow,
  ): Promise<{ delivery(event?: 'check_run' | 'check_suite'): Delivery }>;
  requireChecks(branch: string, names: string[], by?: 'protection' | 'ruleset'): void;
  /** `writers` can push, whatever their pull requests say of them. */
  makePublic(writers?: string[]): void;
}

export function fakeRepository(repository: Repository, secret: string): FakeRepository {
  const { fullName, url, bare, defaultBranch, statuses, workflowRuns } = repository;
  const commitOf = async (ref: string): Promise<string> =>
    /^[\da-f]{40}$/.test(ref) ? ref : bare.git('rev-parse', '--verify', `${ref}^{commit}`);
  let branches = 0;

  async function push(branch: string, from: string, files: Files, message?: string): Promise<string> {
    const ref = `refs/heads/${branch}`;
    const sha = await bare.commit(ref, (await bare.resolve(ref)) ?? `refs/heads/${from}^0`, files, message);
    await followBranches(repository);
    return sha;
  }

  function startWorkflow(sha: string, options: Parameters<FakeRepository['startWorkflow']>[1] = {}): WorkflowRun {
    const { workflow = 'CI', event = 'pull_request', result } = options;
    const workflowId = workflowRuns.find((run) => run.workflow === workflow)?.workflowId ?? nextId();
    const run = { id: nextId(), suiteId: nextId(), workflowId, workflow, event, sha, result };
    workflowRuns.push(run);
    return run;
  }

  return {
    fullName,
    url,
    statuses,
    get pulls() {
      return repository.pulls.map((pull) => fakePull(repository, pull, secret));
    },
    git: (...args) => bare.git(...args),
    push: (branch, files, message) => push(branch, defaultBranch, files, message),
    async forcePush(branch, after) {
      const [ref, before] = [`refs/heads/${branch}`, await commitOf(branch)];
      await bare.git('update-ref', ref, after);
      await followBranches(repository);
      return { delivery: () => signedDelivery(secret, repository, 'push', { ref, before, after, forced: true }) };
    },
    async openPull({
      files,
      branch = `change-${++branches}`,
      base = defaultBranch,
      title = 'Change files',
      ...options
    }) {
      const {
        description = '',
        bot,
        author = bot ? 'dependabot[bot]' : 'octocat',
        draft = false,
        fork = false,
        association = fork || bot ? 'NONE' : 'MEMBER',
      } = options;
      let forkSha: string | undefined;
      if (fork) {
        const ref = `refs/forks/${nextId()}`;
        forkSha = await bare.commit(ref, `refs/heads/${base}^0`, files ?? {});
        await bare.git('update-ref', '-d', ref);
      } else if (files) await push(branch, base, files);
      const wanted = {
        author,
        association,
        title,
        description,
        baseRef: base,
        headRef: branch,
        isDraft: draft,
        isFork: fork,
      };
      return fakePull(repository, await openPull(repository, wanted, forkSha), secret);
    },
    status: (sha, context = 'detent/review') =>
      statuses.findLast((each) => each.sha === sha && each.context === context),
    async setStatus(ref, context, state) {
      const status = { sha: await commitOf(ref), id: nextId(), context, state };
      statuses.push(status);
      return { delivery: () => signedDelivery(secret, repository, 'status', status) };
    },
    startWorkflow: async (ref, options) => startWorkflow(await commitOf(ref), options),
    async setCheck(ref, name, result, { workflow = 'CI', event: trigger = 'pull_request' } = {}) {
      const sha = await commitOf(ref);
      const run =
        workflowRuns.findLast((each) => each.sha === sha && each.workflow === workflow && each.event === trigger) ??
        startWorkflow(sha, { workflow, event: trigger });
      const job = { id: nextId(), run, sha, name, result };
      repository.checkRuns.push(job);
      const views = { check_run: checkRunView(repository, job), check_suite: { head_sha: sha } };
      return {
        delivery: (event = 'check_run') =>
          signedDelivery(secret, repository, event, { action: 'completed', [event]: views[event] }),
      };
    },
    requireChecks: (branch, names, by = 'protection') => void repository.required.set(branch, { names, by }),
    makePublic(writers = []) {
      repository.isPrivate = false;
      for (const login of writers) repository.writers.add(login);
    },
  };
}
