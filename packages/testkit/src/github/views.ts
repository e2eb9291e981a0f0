import {
  type CheckRun,
  latestJobs,
  type Post,
  type Pull,
  type Repository,
  type Review,
  type Status,
  type WorkflowRun,
} from './state.ts';

// Only what the fake knows. The description fills in the other required fields.

export function userView(login: string): object {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

export function repositoryView({
  fullName,
  url,
  defaultBranch,
  isPrivate,
}: Pick<Repository, 'fullName' | 'url' | 'defaultBranch' | 'isPrivate'>): object {
  const [owner = '', name] = fullName.split('/');
  return {
    name,
    full_name: fullName,
    owner: userView(owner),
    private: isPrivate,
    html_url: url,
    clone_url: `${url}.git`,
    default_branch: defaultBranch,
  };
}

export function pullView(repository: Repository, pull: Pull): object {
  const fork = pull.isFork && {
    fullName: `${pull.author}/fork`,
    url: new URL(`/${encodeURIComponent(pull.author)}/fork`, pull.url).href,
  };
  return {
    number: pull.number,
    html_url: pull.url,
    title: pull.title,
    body: pull.description || null,
    user: userView(pull.author),
    author_association: pull.association,
    draft: pull.isDraft,
    state: pull.state === 'open' ? 'open' : 'closed',
    merged_at: pull.state === 'merged' ? pull.updatedAt : null,
    updated_at: pull.updatedAt,
    base: { ref: pull.baseRef, sha: pull.baseSha, repo: repositoryView(repository) },
    head: { ref: pull.headRef, sha: pull.headSha, repo: repositoryView({ ...repository, ...fork }) },
  };
}

/** Lists leave `merged` out. */
export function fullPullView(repository: Repository, pull: Pull): object {
  return { ...pullView(repository, pull), merged: pull.state === 'merged' };
}

export function reviewView(pull: Pull, { id, author, body, state, sha, at }: Review): object {
  const html_url = `${pull.url}#pullrequestreview-${id}`;
  return {
    id,
    user: userView(author),
    body,
    state,
    commit_id: sha,
    html_url,
    submitted_at: state === 'PENDING' ? undefined : at,
  };
}

export function postView({ id, author, body, at }: Post): object {
  return { id, user: userView(author), body, created_at: at, updated_at: at };
}

export function statusView({ id, context, state, description, link }: Status): object {
  return { id, context, state, description, target_url: link };
}

/** Every workflow reports as this one app. */
const actionsApp = { id: 15_368, slug: 'github-actions' };

export function checkRunView(repository: Repository, job: CheckRun): object {
  return { ...jobFacts(repository, job), app: actionsApp, check_suite: { id: job.run.suiteId } };
}

export function jobView(repository: Repository, job: CheckRun): object {
  return { ...jobFacts(repository, job), run_id: job.run.id, workflow_name: job.run.workflow };
}

export function workflowRunView(repository: Repository, run: WorkflowRun): object {
  const results = latestJobs(repository, (each) => each === run).map(({ result }) => result);
  const worst = (['running', 'failure', 'timed_out', 'cancelled'] as const).find((each) => results.includes(each));
  return {
    id: run.id,
    name: run.workflow,
    workflow_id: run.workflowId,
    check_suite_id: run.suiteId,
    event: run.event,
    head_sha: run.sha,
    html_url: `${repository.url}/actions/runs/${run.id}`,
    ...progressOf(run.result ?? worst ?? 'success'),
  };
}

function jobFacts({ url }: Repository, { id, sha, name, result }: CheckRun): object {
  return { id, name, head_sha: sha, html_url: `${url}/runs/${id}`, ...progressOf(result) };
}

function progressOf(result: string): object {
  return result === 'running'
    ? { status: 'in_progress', conclusion: null }
    : { status: 'completed', conclusion: result };
}
