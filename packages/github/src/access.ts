import { type Api, inRepo } from './api.ts';
import { statusContext } from './checks.ts';
import { GitHubError, isRefusal } from './error.ts';
import { type Permission, permissions } from './permissions.ts';

export interface Access {
  /** The name of one of `neededPermissions`. */
  permission: string;
  state: 'granted' | 'missing' | 'unknown';
  detail?: string;
}

const noSuchCommit = 'f'.repeat(40);

/**
 * GitHub does not tell what a fine-grained token may do. It checks permission before content, though, so each
 * write is tried with content that cannot succeed, and a 422 means that the token was let in.
 */
export async function testAccess(api: Api, repo: string): Promise<Access[]> {
  const at = inRepo(repo);
  let branch: string;
  try {
    branch = (await api.request('GET /repos/{owner}/{repo}', at)).data.default_branch;
  } catch (error) {
    if (!isRefusal(error, 403, 404)) throw error;
    const detail = error.status === 404 ? `The token cannot see ${repo}. Give it access to it.` : error.message;
    return Object.values(permissions).map(({ name }) =>
      name === permissions.metadata.name
        ? { permission: name, state: 'missing', detail }
        : { permission: name, state: 'unknown' },
    );
  }

  const ref = 'refs/heads/detent-permission-test';
  const pull = { head: branch, base: branch, title: 'Permission test' };
  const status = { sha: noSuchCommit, state: 'pending', context: statusContext } as const;
  return [
    { permission: permissions.metadata.name, state: 'granted' },
    await outcome(
      permissions.contents,
      api.request('POST /repos/{owner}/{repo}/git/refs', { ...at, ref, sha: noSuchCommit }),
    ),
    await outcome(permissions.pulls, api.request('POST /repos/{owner}/{repo}/pulls', { ...at, ...pull })),
    await outcome(permissions.statuses, api.request('POST /repos/{owner}/{repo}/statuses/{sha}', { ...at, ...status })),
    await outcome(permissions.actions, api.request('GET /repos/{owner}/{repo}/actions/runs', { ...at, per_page: 1 })),
  ];
}

async function outcome({ name: permission }: Permission, attempt: Promise<unknown>): Promise<Access> {
  try {
    await attempt;
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const { message } = error;
    if (isRefusal(error, 403, 404)) {
      return { permission, state: 'missing', detail: 'Give this to the token, and to its account in the repository.' };
    }
    if (!isRefusal(error, 422)) return { permission, state: 'unknown', detail: message };
  }
  return { permission, state: 'granted' };
}
