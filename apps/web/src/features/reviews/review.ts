import type { Anchor } from '@detent/verdicts';
import type { Outputs } from '~/shared/client/trpc.ts';
import { visiblePath } from '~/shared/diff/visible-path.ts';
import type { Space } from '~/shared/space/space.ts';

export type Review = Outputs['review']['get'];
export type Finding = Review['findings'][number];
export type Round = NonNullable<Review['round']>;

export interface ReviewProps {
  readonly space: Space;
  readonly review: Review;
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

export function describeAnchor({ file, startLine, endLine }: Anchor): string {
  return `${visiblePath(file)}:${startLine}${endLine > startLine ? `–${endLine}` : ''}`;
}

/** The round that is running or has ended on this head. None while the next one is being prepared. */
export function currentRound({ round, running, headSha, mergeBase }: Review): Round | undefined {
  const hasEnded = round?.steps.every(({ status }) => status !== 'pending' && status !== 'running');
  return round?.headSha === headSha && round.mergeBase === mergeBase && !(running && hasEnded) ? round : undefined;
}
