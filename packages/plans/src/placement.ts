import { dependentsOf, reachable } from './graph.ts';
import { type Extras, type PinnedMode, pinnedMode, type StepBody } from './pipeline.ts';
import type { StepStatus } from './schedule.ts';

export interface StepSpace {
  readonly id: string;
  readonly mode: PinnedMode | 'orchestrate';
  /** Whether a step of this run opened it. Any other space was named with `extras.spaceId`. */
  readonly isOfRun?: boolean;
  readonly ticketId?: string | null;
}

/** A step of the pipeline, as far as it has come. */
export interface GraphStep {
  readonly key: string;
  readonly title: string;
  readonly body: StepBody;
  readonly dependsOn: readonly string[];
  readonly status: StepStatus;
  /** Where it works, once it has started, unless that is the run's branch. */
  readonly space: StepSpace | undefined;
}

/** A space whose work a step takes over, with the title of the step that left it there. */
export interface Source extends StepSpace {
  readonly title: string;
}

/** Where a pipeline's step works, and whose work is merged there first. */
export type Placement =
  | { readonly kind: 'join'; readonly space: StepSpace }
  | {
      readonly kind: 'open';
      readonly mode: PinnedMode;
      readonly ticketId?: string | null;
      readonly sources: readonly Source[];
    }
  | { readonly kind: 'branch'; readonly sources: readonly Source[] };

interface StepToPlace extends Pick<GraphStep, 'key' | 'title' | 'body' | 'dependsOn'> {
  readonly extras: Extras;
}

/**
 * The one rule for runs, for the checks on saving and for the editor's graph. `named` is the space of
 * `extras.spaceId`, if that exists.
 */
export function placeStep(step: StepToPlace, named: StepSpace | undefined, all: readonly GraphStep[]): Placement {
  const { body, extras, title } = step;
  const { sources, nearest, followsMerge } = workBefore(step, all);
  const open = (mode: PinnedMode): Placement => ({ kind: 'open', mode, ticketId: extras.ticketId, sources });
  if (body === 'create-space') return open(pinnedMode(extras, 'review'));
  if (body === 'merge') return { kind: 'branch', sources: named ? [{ ...named, title }] : sources };
  if (named) return { kind: 'join', space: named };

  const [first] = nearest;
  if (!first) return body === 'command' ? { kind: 'branch', sources } : open(pinnedMode(extras, 'chat'));
  // Merging into one of their spaces would put the others' work into all else that follows that one.
  if (nearest.length > 1 || followsMerge)
    return open(pinnedMode(extras, first.mode === 'orchestrate' ? 'review' : first.mode));
  // The copy stands in for the space that the step would have joined, so its extras have no say in it.
  if (forksApart(first, step, all)) return { kind: 'open', mode: 'chat', ticketId: first.ticketId, sources };
  return { kind: 'join', space: first };
}

/**
 * Whether the graph forks at `space` into sides that do not all lead to the same merges. In a shared space, a merge
 * would land the work of a side that it does not come after.
 */
function forksApart(space: StepSpace, step: StepToPlace, all: readonly GraphStep[]): boolean {
  if (!space.isOfRun || space.mode !== 'chat') return false;
  const dependents = dependentsOf(all);
  const mergesAfter = (keys: readonly string[]): number => {
    const after = reachable(dependents, keys);
    return all.filter(({ key, body }) => body === 'merge' && after.has(key)).length;
  };
  const before = reachable(new Map(all.map(({ key, dependsOn }) => [key, dependsOn])), step.dependsOn);
  const trunk = all.filter((other) => before.has(other.key) && other.space?.id === space.id).map(({ key }) => key);
  const sides = new Set([step.key, ...trunk.flatMap((key) => dependents.get(key) ?? [])]);
  const merges = mergesAfter(trunk);
  return [...sides].some((side) => mergesAfter([side]) < merges);
}

interface WorkBefore {
  /** The spaces that together hold it. */
  readonly sources: Source[];
  /** Without those behind a named space, which is used as it is and so never got their work. */
  readonly nearest: Source[];
  /** Then some of it is on the run's branch. */
  readonly followsMerge: boolean;
}

function workBefore(step: StepToPlace, all: readonly GraphStep[]): WorkBefore {
  const hasMerged = ({ body, status }: GraphStep): boolean => body === 'merge' && status === 'completed';
  const byKey = new Map(all.map((each) => [each.key, each]));

  /** The steps before this one, each as far back as one that `holdsEarlierWork`. */
  function backTo(holdsEarlierWork: (space: StepSpace) => boolean): GraphStep[] {
    const found = new Set<GraphStep>();
    function visit(key: string): void {
      const earlier = byKey.get(key);
      if (!earlier || found.has(earlier)) return;
      found.add(earlier);
      const isEnd = earlier.status === 'completed' && earlier.space && holdsEarlierWork(earlier.space);
      if (!isEnd && !hasMerged(earlier)) earlier.dependsOn.forEach(visit);
    }
    step.dependsOn.forEach(visit);
    return [...found];
  }

  const near = backTo(() => true);
  const sources = spacesOf(backTo(({ isOfRun }) => isOfRun === true));
  return { sources, nearest: spacesOf(near), followsMerge: near.some(hasMerged) };
}

function spacesOf(steps: readonly GraphStep[]): Source[] {
  const sources = new Map<string, Source>();
  for (const { space, status, title } of steps) {
    if (space && status !== 'skipped' && !sources.has(space.id)) sources.set(space.id, { ...space, title });
  }
  return [...sources.values()];
}
