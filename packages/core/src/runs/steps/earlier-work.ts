import type { Source } from '@detent/plans';
import type { Operation } from '../../operations/request.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Space } from '../../spaces/space.ts';
import { findWorktree, type Worktree } from '../../spaces/worktree.ts';
import type { Body, StepProgress, Stepping } from './body.ts';
import { endingOf, operate, operationOf } from './merging.ts';
import { enterPlacement, placementOf } from './placement.ts';

/** What a pipeline's step does once its space holds the work of the steps before it. */
interface OwnWork {
  /** `merge` is the operation that brought that work there, if it took one. */
  start(stepping: Stepping, space: Space, merge?: Operation): Promise<StepProgress>;
  /** Called while it waits for no operation. */
  check?(stepping: Stepping): Promise<StepProgress>;
}

type EarlierWork = Worktree & { readonly title: string };

/**
 * Commits the spaces of the earlier steps, one after another, merges them all into the step's space, and starts its
 * own work. The commits stay in those spaces, so that work which arrives by two ways does not conflict with itself.
 */
export function withEarlierWork(own: OwnWork): Body {
  async function goOn(stepping: Stepping, done?: Operation): Promise<StepProgress> {
    const placement = await placementOf(stepping);
    const space = await enterPlacement(stepping, placement);
    const earlier = placement.kind === 'join' ? [] : await worktreesOf(stepping, placement.sources);
    if (earlier.length === 0 || (done && done.input.kind !== 'commit')) return own.start(stepping, space, done);

    const next = earlier[earlier.findIndex(({ spaceId }) => spaceId === done?.spaceId) + 1];
    if (next) return operate(stepping, next.spaceId, { kind: 'commit', message: next.title, ifChanged: true });
    const parts = earlier.map(({ head, title }) => ({ commit: head, title }));
    return operate(stepping, space.id, { kind: 'combine', parts, checked: placement.kind === 'branch' });
  }

  return {
    start: (stepping) => goOn(stepping),
    async check(stepping) {
      if (!stepping.attempt.operationId) return (await own.check?.(stepping)) ?? {};
      const operation = await operationOf(stepping);
      const isPreparation = operation.input.kind !== 'command';
      return isPreparation && operation.status === 'completed' ? goOn(stepping, operation) : endingOf(operation);
    },
  };
}

/** A space with no repository has no files to pass on. */
async function worktreesOf({ tx, run }: Stepping, sources: readonly Source[]): Promise<EarlierWork[]> {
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
