import type { Source } from '@detent/plans';
import type { Operation } from '../../operations/request.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Space } from '../../spaces/space.ts';
import { findWorktree, type Worktree } from '../../spaces/worktree.ts';
import type { Body, StepContext, StepProgress } from './body.ts';
import { endingOf, operate, operationOf } from './merging.ts';
import { enterPlacement, placementOf } from './placement.ts';

/** What a pipeline's step does once its space holds the work of the steps before it. */
interface OwnWork {
  /** `merge` is the operation that brought that work there, if it took one. */
  start(context: StepContext, space: Space, merge?: Operation): Promise<StepProgress>;
  /** Called while it waits for no operation. */
  check?(context: StepContext): Promise<StepProgress>;
}

type EarlierWork = Worktree & { readonly title: string };

/**
 * Commits the spaces of the earlier steps, one after another, merges them all into the step's space, and starts its
 * own work. The commits stay in those spaces, so that work which arrives by two ways does not conflict with itself.
 */
export function withEarlierWork(own: OwnWork): Body {
  async function goOn(context: StepContext, done?: Operation): Promise<StepProgress> {
    const placement = await placementOf(context);
    const space = await enterPlacement(context, placement);
    const earlier = placement.kind === 'join' ? [] : await worktreesOf(context, placement.sources);
    if (earlier.length === 0 || (done && done.input.kind !== 'commit')) return own.start(context, space, done);

    const next = earlier[earlier.findIndex(({ spaceId }) => spaceId === done?.spaceId) + 1];
    if (next) return operate(context, next.spaceId, { kind: 'commit', message: next.title, ifChanged: true });
    const parts = earlier.map(({ head, title }) => ({ commit: head, title }));
    return operate(context, space.id, { kind: 'combine', parts, checked: placement.kind === 'branch' });
  }

  return {
    start: (context) => goOn(context),
    async check(context) {
      if (!context.attempt.operationId) return (await own.check?.(context)) ?? {};
      const operation = await operationOf(context);
      const isPreparation = operation.input.kind !== 'command';
      return isPreparation && operation.status === 'completed' ? goOn(context, operation) : endingOf(operation);
    },
  };
}

/** A space with no repository has no files to pass on. */
async function worktreesOf({ tx, run }: StepContext, sources: readonly Source[]): Promise<EarlierWork[]> {
  const branch = await findWorktree(tx, run.spaceId);
  const found: EarlierWork[] = [];
  for (const { id, title } of sources) {
    const worktree = await findWorktree(tx, id);
    if (!worktree) continue;
    if (worktree.repoId !== branch?.repoId) {
      throw new Refusal(
        'BAD_REQUEST',
        `The space of “${title}” is not of this run's repository, so its work cannot be merged. Run the pipeline on ${worktree.repo.name}.`,
      );
    }
    found.push({ ...worktree, title });
  }
  return found;
}
