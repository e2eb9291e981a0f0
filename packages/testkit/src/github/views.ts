import type { CheckRun, Post, Pull, Repository, Review, Status } from './state.ts';

// Only what the fake knows. The description fills in the other required fields.

export function userView(login: string): object {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

export function repositoryView({
  fullName,
  url,
  defaultBranch,
}: Pick<Repository, 'fullName' | 'url' | 'defaultBranch'>): object {
  const [owner = '', name] = fullName.split('/');
  return {
    name,
    full_name: fullName,
    owner: userView(owner),
    private: true,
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

export function checkRunView({ url }: Repository, { id, sha, name, result }: CheckRun): object {
  const progress =
    result === 'running' ? { status: 'in_progress', conclusion: null } : { status: 'completed', conclusion: result };
  return { id, name, head_sha: sha, html_url: `${url}/runs/${id}`, ...progress };
}
