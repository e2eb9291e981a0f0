import { cached } from './cache.ts';
import { objectId } from './names.ts';
import type { Git } from './run.ts';

/** A space's files. */
export interface WorktreeState {
  /** The last commit of the space's branch. */
  readonly head: string;
  /** A commit of the working files: head itself, or a child of it. A second parent is a merge that waits for its commit. */
  readonly snapshot: string;
  /** The snapshot's tree. */
  readonly tree: string;
}

export interface Person {
  readonly name: string;
  readonly email: string;
}

export interface Authorship {
  readonly message: string;
  readonly author: Person;
}

const automatic: Authorship = { message: 'Snapshot', author: { name: 'Detent', email: 'detent@localhost' } };

export async function commitTree(
  git: Git,
  tree: string,
  parents: readonly (string | null)[],
  { message, author }: Authorship = automatic,
): Promise<string> {
  const name = author.name.trim() || author.email;
  const ids = [...new Set(parents)].flatMap((id) => (id ? objectId(id) : []));
  const commit = await git.text(['commit-tree', ...ids.flatMap((id) => ['-p', id]), objectId(tree)], {
    task: 'commit',
    input: `${message.replaceAll('\r\n', '\n').trim()}\n`,
    env: {
      GIT_AUTHOR_NAME: name,
      GIT_AUTHOR_EMAIL: author.email,
      GIT_COMMITTER_NAME: name,
      GIT_COMMITTER_EMAIL: author.email,
    },
  });
  noteCommit(git, commit, [tree, ...ids].join(' '));
  return commit;
}

/** Spares `describeCommit` its process. `facts` are the commit's tree and then its parents. */
export function noteCommit(git: Git, commit: string, facts: string): void {
  void cached([git.dir, 'commit', commit], async () => facts);
}

export async function describeCommit(git: Git, commit: string): Promise<{ tree: string; parents: string[] }> {
  const args = ['log', '-1', '--format=%T %P', objectId(commit), '--'];
  const line = await cached([git.dir, 'commit', commit], () => git.text(args, { task: 'read a commit' }));
  const [tree = '', ...parents] = line.trim().split(' ');
  return { tree, parents };
}

export async function cleanState(git: Git, head: string): Promise<WorktreeState> {
  return { head, snapshot: head, tree: (await describeCommit(git, head)).tree };
}

/** The state whose working files are `tree`. */
export async function stateWith(git: Git, head: string, tree: string, merging: string | null): Promise<WorktreeState> {
  const clean = await cleanState(git, head);
  if (clean.tree === tree && !merging) return clean;
  return { head, snapshot: await commitTree(git, tree, [head, merging]), tree };
}

/** The commit that an unfinished merge brings in. */
export async function pendingMerge(git: Git, { head, snapshot }: WorktreeState): Promise<string | null> {
  return snapshot === head ? null : ((await describeCommit(git, snapshot)).parents[1] ?? null);
}

export async function isAncestor(git: Git, ancestor: string, of: string): Promise<boolean> {
  const args = ['merge-base', '--is-ancestor', objectId(ancestor), objectId(of)];
  return ancestor === of || (await git.run(args, { task: 'compare two commits', accept: [1] })).code === 0;
}
