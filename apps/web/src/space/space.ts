import type { Action } from '@detent/core/permissions';
import type { Outputs } from '~/client/trpc.ts';
import { useWhyNot } from '~/client/workspace.ts';

export type Space = Outputs['space']['get'];

/** Why this person cannot do that here: their role, or that the space is archived. */
export function useWhyNotHere(space: Space, action: Action): string | undefined {
  const notInRun = useWhyNot('actInRun');
  return (
    useWhyNot(action) ??
    (space.runId ? notInRun : undefined) ??
    (space.archivedAt ? 'This space is archived. Reopen it first.' : undefined)
  );
}

/** Its files are those of the change under review, so there is nothing to plan, commit or push. */
export function isReviewSpace({ hasReview, mode }: Space): boolean {
  return hasReview && mode === 'review';
}
