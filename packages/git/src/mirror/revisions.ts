import { GitError } from '../error.ts';
import { isObjectId, isRefName, objectId } from '../names.ts';
import type { Git } from '../run.ts';
import { isAncestor } from '../state.ts';
import type { Stores } from '../stores.ts';

const shortId = /^[0-9a-f]{4,40}$/i;

/** The first of the expressions that names a commit. They travel by stdin, where nothing is an option. */
async function firstCommit(git: Git, expressions: readonly string[]): Promise<string | undefined> {
  const input = expressions.map((expression) => `${expression}^{commit}\n`).join('');
  const found = await git.text(['cat-file', '--batch-check=%(objectname)'], { task: 'look up a revision', input });
  return found.split('\n').find(isObjectId);
}

/** The fetched commit that a branch, tag or commit id names. */
export async function fetchedCommit({ upstream }: Stores, name: string): Promise<string | undefined> {
  if (!isRefName(name)) return undefined;
  return firstCommit(upstream, [
    `refs/heads/${name}`,
    `refs/tags/${name}`,
    `refs/heads/${name.replace(/^((refs\/)?remotes\/)?origin\/|^refs\/heads\//, '')}`,
    `refs/tags/${name.replace(/^(refs\/)?tags\//, '')}`,
    ...(shortId.test(name) ? [name] : []),
  ]);
}

/** The work store holds every space's commits, so an id counts only if it is in this space's history. */
async function ownCommit({ work }: Stores, name: string, head: string): Promise<string | undefined> {
  const commit = shortId.test(name) ? await firstCommit(work, [name]) : undefined;
  return commit && (await isAncestor(work, commit, head)) ? commit : undefined;
}

export async function resolveRevision(stores: Stores, revision: string, head: string): Promise<string> {
  const [, name = '', steps = ''] = /^([^~^]+)((?:[~^]\d{0,6})*)$/.exec(revision.trim()) ?? [];
  const start =
    name === 'HEAD' || name === '@'
      ? objectId(head)
      : ((await fetchedCommit(stores, name)) ?? (await ownCommit(stores, name, head)));
  const commit = start && steps ? await firstCommit(stores.work, [start + steps]) : start;
  if (commit) return commit;
  throw new GitError(
    `There is no revision "${revision}". Give one branch, tag or commit id, or HEAD, HEAD~1 and so on.`,
  );
}
