import type { Mirror } from '@detent/git';
import { Refusal } from '../platform/errors.ts';
import type { Review, Round } from './review.ts';

type Commits = Pick<Review, 'baseRef' | 'baseSha' | 'headSha'>;

/** A head and a merge base fix a diff, so a round or a verdict is about a change only while it has both. */
export function isAbout({ headSha, mergeBase }: Pick<Round, 'headSha' | 'mergeBase'>, review: Review): boolean {
  return headSha === review.headSha && mergeBase === review.mergeBase;
}

/**
 * The merge base of a change that was seen to move. One that has been merged as it was keeps the one that it was
 * reviewed from, or each merge would make the verdict that it rested on stale.
 */
export async function followMergeBase(mirror: Mirror, known: Review, now: Commits): Promise<string | null> {
  const isSameHead = now.headSha === known.headSha && now.baseRef === known.baseRef;
  if (isSameHead && now.baseSha === known.baseSha) return known.mergeBase;
  const mergeBase = await mirror.findMergeBase(now.baseSha, now.headSha);
  return isSameHead && mergeBase === now.headSha ? known.mergeBase : mergeBase;
}

/** No reviewer would have anything to read, so a ship would rest on nothing. */
export async function requireSomethingToMerge(
  mirror: Mirror,
  { baseRef, headRef, headSha }: Pick<Review, 'baseRef' | 'headRef' | 'headSha'>,
  mergeBase: string,
): Promise<void> {
  const [before, after] = await Promise.all([mirror.stateAt(mergeBase), mirror.stateAt(headSha)]);
  if (before.tree !== after.tree) return;
  throw new Refusal(
    'BAD_REQUEST',
    `Nothing to review: merging ${headRef} into ${baseRef} would change no file. Push a change, or choose another base.`,
  );
}
