import { hash } from 'node:crypto';
import type { Mirror } from '@detent/git';
import { LRUCache } from 'lru-cache';
import { type Hidden, hide } from './hidden.ts';
import { noMasker } from './masker.ts';
import type { Secret } from './secrets.ts';

const built = new LRUCache<string, Hidden, () => Promise<Hidden>>({
  max: 16,
  ttl: 60 * 60_000,
  fetchMethod: (_key, _stale, { context: build }) => build(),
  ignoreFetchAbort: true,
});

/** How to recognise these secrets in a repository. It is prepared once for all the turns and spaces that have them. */
export async function hiddenIn(
  { mirror, defaultBranch }: { readonly mirror: Mirror; readonly defaultBranch: string },
  secrets: readonly Secret[],
): Promise<Hidden> {
  if (secrets.length === 0) return { masker: noMasker };
  // No other branch will do: an agent may have pushed a secret there.
  const base = await mirror.findCommit(defaultBranch);
  const build = (): Promise<Hidden> => hide(secrets, async (texts) => (base ? mirror.textsIn(base, texts) : []));
  const terms = secrets.map(({ kind, name, value }) => JSON.stringify([kind, name, value])).sort();
  return built.forceFetch(hash('sha256', [base, ...terms].join()), { context: build });
}
