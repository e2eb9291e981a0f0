import { knownSecrets, type Mask, maskOf } from '@detent/core/worker';
import { benchOf, type CallContext } from '../calls/handler.ts';

/** Hides what a review's scan has found from whoever reads its files. A model cannot repeat what it never saw. */
export async function reviewMask(context: CallContext): Promise<Mask> {
  const { spaceId, instructionsFrom } = (await benchOf(context)).worktree;
  // Only a review's worktree takes its instructions from another commit, so other spaces are spared the query.
  return maskOf(instructionsFrom ? await knownSecrets(context.turn.worker, spaceId) : []);
}
