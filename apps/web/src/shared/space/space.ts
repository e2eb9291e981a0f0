import { type Action, type Standing, whyNot } from '@detent/core/permissions';
import type { Outputs } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';

export type Space = Outputs['space']['get'];

/** Why this person's role does not let them do that in this space. A run's spaces take an operator. */
export function whyNotInSpace(standing: Standing, space: Space, action: Action): string | undefined {
  return whyNot(standing, action) ?? (space.runId ? whyNot(standing, 'actInRun') : undefined);
}

/** Why this person cannot do that here: their role, or that the space is archived. */
export function whyNotHere(standing: Standing, space: Space, action: Action): string | undefined {
  return (
    whyNotInSpace(standing, space, action) ??
    (space.archivedAt ? 'This space is archived. Reopen it first.' : undefined)
  );
}

export function useWhyNotHere(space: Space, action: Action): string | undefined {
  return whyNotHere(useWorkspace().workspace, space, action);
}
