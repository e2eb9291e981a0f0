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

/** A round over a change that brings nothing would cost money, and end in a ship that means nothing. */
export async function requireSomethingToMerge(
  mirror: Mirror,
  { baseRef, baseSha, headRef, headSha }: Commits & Pick<Review, 'headRef'>,
): Promise<void> {
  if (!(await mirror.addsNothing(baseSha, headSha))) return;
  throw new Refusal(
    'BAD_REQUEST',
    `Nothing to review: merging ${headRef} into ${baseRef} would change no file. Push a change, or choose another base.`,
  );
}
