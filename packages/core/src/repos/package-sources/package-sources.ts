import { setImmediate as nextTick } from 'node:timers/promises';
import { GitError, type Mirror } from '@detent/git';
import { formatTarget, targetOfUrl, urlsOfRemote } from '@detent/modes';
import { LRUCache } from 'lru-cache';
import type { Services } from '../../platform/services.ts';
import { mirrorOf, type Repo } from '../repos.ts';
import { addressesInFile, canNameSources } from './formats.ts';

const sizes = { maxFileBytes: 16 * 2 ** 20, maxBytes: 64 * 2 ** 20 };
const maxFiles = 2000;
const maxSources = 100;

/** What lies there was written by a dependency's author. */
const vendored = /(^|\/)(node_modules|bower_components|vendor|third[_-]party|site-packages|\.yarn)\//;

interface Base {
  readonly repo: Repo;
  readonly base: string;
  readonly baseBranch: string;
}

type Find = () => Promise<string[]>;
const shared = {
  max: 1000,
  ignoreFetchAbort: true,
  fetchMethod: (_key: string, _stale: unknown, { context }: { context: Find }) => context(),
};
/** The answer for a base changes when its branch takes that base in. */
const byBase = new LRUCache<string, string[], Find>({ ...shared, ttl: 60_000 });
/** By a commit, and by the fingerprint of the files that were read, which most commits leave as they were. */
const byContent = new LRUCache<string, string[], Find>(shared);

/**
 * The origins that a repository's lock files and settings download from. They are read at the last commit that `base`
 * shares with the base branch as it was fetched, because anything after it may be an agent's work, as in a run.
 */
export function packageSourcesOf(services: Services, { repo, base, baseBranch }: Base): Promise<string[]> {
  const context = async (): Promise<string[]> => {
    const mirror = mirrorOf(services, repo.id);
    // A base branch is often deleted once it has been merged.
    const head = (await mirror.findCommit(baseBranch)) ?? (await mirror.findCommit(repo.defaultBranch));
    const accepted = head && (head === base ? base : await mirror.findMergeBase(base, head));
    return accepted
      ? byContent.forceFetch(`${repo.id} ${accepted}`, { context: () => sourcesAt(mirror, accepted) })
      : [];
  };
  return byBase.forceFetch(`${repo.id} ${base} ${baseBranch}`, { context }).catch((error: unknown) => {
    if (!(error instanceof GitError)) throw error;
    services.log.warn({ err: error, repoId: repo.id }, 'The lock files could not be read');
    return [];
  });
}

async function sourcesAt(mirror: Mirror, commit: string): Promise<string[]> {
  const depth = (path: string): number => path.split('/').length;
  const paths = (await mirror.listFiles(commit))
    .filter((path) => canNameSources(path) && !vendored.test(path))
    .sort((one, other) => depth(one) - depth(other))
    .slice(0, maxFiles);
  if (paths.length === 0) return [];

  const context = async (): Promise<string[]> => {
    const origins = new Set<string>();
    for (const [path, content] of await mirror.readFiles(commit, paths, sizes)) {
      for (const origin of originsOf(addressesInFile(path, content))) origins.add(origin);
      await nextTick();
    }
    return [...origins].slice(0, maxSources);
  };
  return byContent.forceFetch(`${mirror.dir} ${await mirror.fingerprint(commit, paths)}`, { context });
}

/** With no path and no credentials. Toolchains put their own words before a scheme, as in `git+https:`. */
export function originsOf(addresses: readonly string[]): string[] {
  const starts = addresses.flatMap((address) => {
    const bare = address.replace(/^[a-z]+\+(?=[a-z]+:\/\/)/i, '');
    // npm also writes an SSH address with a colon before its path.
    return (
      /^(?:(?:https?|ssh|git):\/\/(?:[^/\s]*@)?(?:\[[\da-f:]+\]|[^/:?#\s]+)(?::\d+(?=[/?#]|$))?|git@[\w.-]+:)/i.exec(
        bare,
      )?.[0] ?? []
    );
  });
  const origins = [...new Set(starts)]
    .slice(0, 10 * maxSources)
    .flatMap(urlsOfRemote)
    .flatMap((url) => {
      const target = targetOfUrl(url);
      return target ? `${new URL(url).protocol}//${formatTarget(target)}` : [];
    });
  return [...new Set(origins)];
}
