import { createHash } from 'node:crypto';
import type { Mirror } from '@detent/git';
import { LRUCache } from 'lru-cache';
import { type Hidden, hide } from './hidden.ts';
import { noMasker } from './masker.ts';
import { isReadable, type Secret, type StoredSecret } from './secrets.ts';

interface Repository {
  readonly mirror: Mirror;
  readonly baseBranch: string;
  readonly secrets: readonly StoredSecret[];
}

const built = new LRUCache<string, Hidden, () => Promise<Hidden>>({
  max: 16,
  ttl: 60 * 60_000,
  fetchMethod: (_key, _stale, { context: build }) => build(),
  ignoreFetchAbort: true,
});

/** By space. It outlasts a space's sandbox, which an idle space gives up. */
const seenBy = new LRUCache<string, Map<string, Secret>>({ max: 1000 });

/**
 * What to hide in an environment. That includes the secrets which its space had before they were changed or removed,
 * because a copy may still lie in /tmp or in an ignored file.
 */
export async function hiddenIn(
  spaceId: string | undefined,
  { mirror, baseBranch, secrets }: Repository,
): Promise<Hidden> {
  const seen = (spaceId && seenBy.get(spaceId)) || new Map<string, Secret>();
  for (const secret of secrets.filter(isReadable)) seen.set(digestOf([secret.kind, secret.name, secret.value]), secret);
  if (seen.size === 0) return { masker: noMasker };
  if (spaceId) seenBy.set(spaceId, seen);

  // The branch as it was fetched. A space's own base will not do: in a run, that is another agent's commit.
  const base = await mirror.findCommit(baseBranch);
  const build = (): Promise<Hidden> =>
    hide([...seen.values()], async (texts) => (base ? mirror.textsIn(base, texts) : []));
  return built.forceFetch(digestOf([base, ...seen.keys()]), { context: build });
}

function digestOf(parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}
