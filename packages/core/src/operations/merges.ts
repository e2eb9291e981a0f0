import type { OperationInput } from '@detent/db';
import { Refusal } from '../platform/errors.ts';
import { fetchedMirror, mirrorOf } from '../repos/repos.ts';
import { describeFiles } from '../spaces/worktree.ts';
import { CommandFailed, type Done, type Task } from './task.ts';

type Input<Kind> = Extract<OperationInput, { kind: Kind }>;

/** Merges the base, or what others have pushed to the space's own branch. */
export async function update({ services, worktree, person }: Task, { from }: Input<'update'>): Promise<Done> {
  const mirror = await fetchedMirror(services, worktree.repo);
  const name = from === 'base' ? worktree.baseBranch : worktree.branch;
  const { head: tip } = await mirror.branchState(name);
  const merged = await mirror.merge(worktree, tip, {
    message: `Merge ${name} into ${worktree.branch}`,
    author: person,
  });
  if (!merged) return { report: `found nothing new on ${name}.` };

  const { head: baseTip } = await mirror.branchState(worktree.baseBranch);
  const files = {
    ...(await describeFiles(mirror, merged.state)),
    base: await mirror.mergeBase(merged.state.snapshot, baseTip),
    pushed: from === 'branch' ? tip : worktree.pushed,
  };
  return { report: `updated from ${name}.${aboutConflicts(merged.conflicts)}`, files };
}

/** The branch moves only once the merged files have passed the check, so it never holds work that failed. */
export async function mergeChecked(task: Task, { commit, title }: Input<'merge'>): Promise<Done> {
  const { services, worktree, person } = task;
  const { repo, isFork } = worktree;
  const mirror = mirrorOf(services, repo.id);
  const merged = await mirror.merge(worktree, commit, { message: `Merge “${title}”`, author: person });
  if (!merged) return { report: `found no changes to merge for “${title}”.` };
  if (merged.conflicts.length > 0 || merged.state.head === worktree.head) {
    const where = merged.conflicts.length > 0 ? `, in ${merged.conflicts.slice(0, 50).join(', ')}` : '';
    throw new Refusal('CONFLICT', `It conflicts with work that was merged before it${where}.`);
  }
  const check =
    repo.checkCommand && (await task.runInCopy({ repo, isFork, state: merged.state, command: repo.checkCommand }));
  if (check && !check.passed) throw new CommandFailed('The check command failed on the merged files.', check.output);
  return {
    report: `merged “${title}”${check ? ', which passed the check command' : ''}.`,
    output: check ? check.output : undefined,
    files: await describeFiles(mirror, merged.state),
  };
}

export async function bringIn({ services, worktree, person }: Task, input: Input<'bringIn'>): Promise<Done> {
  const { commit, title, origin } = input;
  const mirror = mirrorOf(services, worktree.repoId);
  // The run began with a commit of this space's uncommitted files. Merged from before it, they would meet themselves.
  const began = origin?.head === worktree.head ? { ...worktree, head: origin.commit } : undefined;
  const state = began ? await mirror.restore(began, worktree.snapshot) : worktree;
  const merged = await mirror.merge(state, commit, { message: `Merge ${title}`, author: person });
  if (!merged) return { report: `found nothing new in ${title}.` };
  const files = { ...(await describeFiles(mirror, merged.state)), base: input.asBase ? commit : worktree.base };
  return { report: `brought in ${title}.${aboutConflicts(merged.conflicts)}`, files };
}

function aboutConflicts(paths: readonly string[]): string {
  return paths.length > 0 ? ` Conflicts are marked in ${paths.join(', ')}. They must be resolved before a commit.` : '';
}
