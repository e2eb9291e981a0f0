import { openPullRequestAsAgent, pushAsAgent } from '@detent/core/worker';
import type { Bench } from '@detent/executor';
import { type ChangedFile, describeChange } from '@detent/git';
import { benchOf, type Handler } from '../calls/handler.ts';
import { reviewMask } from './review-mask.ts';

const maxDiffBytes = 40_000;
const maxListedFiles = 200;

export const gitDiff: Handler<'git_diff'> = {
  async run({ path = '', from, to }, call) {
    const bench = await benchOf(call);
    const { mirror, worktree } = bench;
    const start = from ? await commitOf(bench, from) : worktree.base;
    const end = to ? await commitOf(bench, to) : worktree.snapshot;
    const under = (await bench.locate(path)).path;
    const { text, truncated } = await mirror.diff(start, end, {
      paths: under ? [under] : undefined,
      maxBytes: maxDiffBytes,
    });
    const mask = await reviewMask(call);
    const isUnder = (name: string): boolean => !under || `${name}/`.startsWith(`${under}/`);
    const addsFiles = text.includes('\nnew file mode ');
    if (!truncated && !addsFiles) return { text: mask(text) || 'No changes.' };

    const [files, copies] = await Promise.all([mirror.changedFiles(start, end), mirror.copies(start, end)]);
    const shown = files.filter((file) => isUnder(file.path));
    const list = (some: readonly ChangedFile[]): string =>
      some
        .slice(0, maxListedFiles)
        .map(
          (file) =>
            `${file.path} +${file.additions} -${file.deletions} (${describeChange(file, copies.get(file.path))})`,
        )
        .join('\n');
    if (truncated) {
      // Half a secret would not be masked.
      const wholeLines = mask(text.slice(0, text.lastIndexOf('\n')));
      return {
        text: `${wholeLines}\n[The diff is cut here. Ask for one path at a time, or read the files. It has ${shown.length} files:]\n${list(shown)}`,
      };
    }
    // The patch shows a copy as a new file, and also a file that was renamed from outside the path.
    const moved = shown.filter((file) => copies.has(file.path) || (file.oldPath && !isUnder(file.oldPath)));
    return { text: mask(text) + (moved.length > 0 ? `[Where new files came from:]\n${list(moved)}` : '') };
  },
};

export const gitLog: Handler<'git_log'> = {
  async run({ path = '', ref, limit }, call) {
    const bench = await benchOf(call);
    const under = (await bench.locate(path)).path;
    const commits = await bench.mirror.log(await commitOf(bench, ref || 'HEAD'), { path: under || undefined, limit });
    const lines = commits.map(
      ({ sha, date, author, subject }) =>
        `${sha.slice(0, 10)} ${date.slice(0, 10)} ${author}: ${subject.slice(0, 200)}`,
    );
    return { text: lines.join('\n') || 'No commits.' };
  },
};

export const gitCommit: Handler<'git_commit'> = {
  async preview({ message }, call) {
    const { mirror, worktree } = await benchOf(call);
    const diff = await mirror.diff(worktree.head, worktree.snapshot, { maxBytes: maxDiffBytes });
    return { title: `Commit to ${worktree.branch}`, command: message, diff: diff.text, fingerprint: worktree.tree };
  },
  async run({ message }, call) {
    const bench = await benchOf(call);
    await bench.moveTo(await bench.mirror.commit(bench.worktree, { message, author: call.turn.context.starter }));
    return { text: `Committed ${bench.worktree.head.slice(0, 10)} to ${bench.worktree.branch}.` };
  },
};

export const gitPush: Handler<'git_push'> = {
  async preview(_input, call) {
    const { mirror, worktree } = await benchOf(call);
    const diff = await mirror.diff(worktree.pushed ?? worktree.base, worktree.head, { maxBytes: maxDiffBytes });
    return { title: `Push ${worktree.branch} to ${worktree.repo.name}`, diff: diff.text, fingerprint: worktree.head };
  },
  async run(_input, call) {
    const { worktree } = await benchOf(call);
    const { worker, attempt, context, signal } = call.turn;
    await pushAsAgent(worker, attempt, worktree, { person: context.starter, signal });
    return { text: `Pushed ${worktree.head.slice(0, 10)} to ${worktree.branch}. ${leftOut(worktree) ?? ''}`.trim() };
  },
};

export const createPullRequest: Handler<'create_pull_request'> = {
  async preview({ title, body }, call) {
    const { mirror, worktree } = await benchOf(call);
    const diff = await mirror.diff(worktree.base, worktree.head, { maxBytes: maxDiffBytes });
    return {
      title: `Push ${worktree.branch}, and open a pull request into ${worktree.baseBranch}`,
      command: `${title}\n\n${body}`.trim(),
      diff: diff.text,
      fingerprint: worktree.head,
    };
  },
  async run(fields, call) {
    const { worktree } = await benchOf(call);
    const { worker, attempt, context, signal } = call.turn;
    const starter = { person: context.starter, signal };
    const { number, url } = await openPullRequestAsAgent(worker, attempt, worktree, starter, fields);
    return {
      text: JSON.stringify({ id: number, status: 'open', url, note: leftOut(worktree) }),
      details: { number, url },
    };
  },
};

function leftOut({ snapshot, head }: Bench['worktree']): string | undefined {
  return snapshot === head ? undefined : 'Uncommitted changes were not pushed.';
}

function commitOf({ mirror, worktree }: Bench, revision: string): Promise<string> {
  return mirror.resolve(revision === worktree.branch ? 'HEAD' : revision, worktree.head);
}
