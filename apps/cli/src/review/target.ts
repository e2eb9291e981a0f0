import { isAbsolute } from 'node:path';
import type { Context } from '@detent/core/access';
import { addRepo } from '@detent/core/repos';
import type { openReview } from '@detent/core/reviews';
import { askGit, sourceOf } from '../host/checkout.ts';

export interface Named {
  readonly repo?: string;
  readonly base?: string;
  readonly head?: string;
}

export type Target =
  { readonly url: string } | { readonly source: string; readonly base: string; readonly head: string };

/** Checks what was typed, before anything is started. */
export async function readTarget(url: string | undefined, { repo, base, head }: Named): Promise<Target> {
  if (url && !repo && !base && !head) return { url };
  if (url || !base) throw new Error('Give either the link of a pull request, or --repo PATH --base REF --head REF.');
  const source = await sourceOf(repo ?? '.');
  if (isAbsolute(source) && (await askGit(source, 'rev-parse', '--git-dir'))) {
    return { source, ...(await refsIn(source, base, head ?? 'HEAD')) };
  }
  if (!head) throw new Error(`${source} is not a git repository on this machine. Give --repo and --head.`);
  return { source, base, head };
}

export async function toOpen(ctx: Context, target: Target): Promise<Parameters<typeof openReview>[1]> {
  const { workspaceId } = ctx;
  if ('url' in target) return { workspaceId, url: target.url };
  const { source, base, head } = target;
  return { workspaceId, base, head, repoId: (await addRepo(ctx, { workspaceId, source })).id };
}

/** Detent copies a repository's branches and tags. It knows nothing of HEAD, `main~2` or `origin/main`. */
async function refsIn(folder: string, base: string, head: string): Promise<{ base: string; head: string }> {
  const [from, to] = await Promise.all([lookUp(folder, base), lookUp(folder, head)]);
  const holds = ['for-each-ref', '--count=1', '--contains', to.commit, 'refs/heads', 'refs/tags'];
  if (!to.name && !(await askGit(folder, ...holds))) {
    throw new Error(`${head} is on no local branch. Give it one: git branch NAME ${to.commit.slice(0, 10)}`);
  }
  return {
    base: from.name ?? (await askGit(folder, 'merge-base', from.commit, to.commit)) ?? from.commit,
    head: to.name ?? to.commit,
  };
}

async function lookUp(folder: string, ref: string): Promise<{ commit: string; name?: string }> {
  const commit = await askGit(folder, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  if (!commit) throw new Error(`The repository has no branch, tag or commit “${ref}”. Check the spelling.`);
  const fullName = await askGit(folder, 'rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', ref);
  return { commit, name: fullName?.match(/^refs\/(?:heads|tags)\/(.+)/)?.[1] };
}
