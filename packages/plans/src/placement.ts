import { type Extras, type PinnedMode, pinnedMode, type StepBody } from './pipeline.ts';
import type { StepStatus } from './schedule.ts';

export interface StepSpace {
  readonly id: string;
  readonly mode: PinnedMode | 'orchestrate';
}

/** A step that others come after. */
export interface EarlierStep {
  readonly key: string;
  readonly title: string;
  readonly body: StepBody;
  readonly dependsOn: readonly string[];
  readonly status: StepStatus;
  /** Where it worked, unless that was the run's branch. */
  readonly space: StepSpace | undefined;
}

/** A space whose work a step takes over, with the title of the step that left it there. */
export interface Source extends StepSpace {
  readonly title: string;
}

/** Where a pipeline's step works, and whose work is merged there first. */
export type Placement =
  | { readonly kind: 'join'; readonly space: StepSpace }
  | { readonly kind: 'open'; readonly mode: PinnedMode; readonly sources: readonly Source[] }
  | { readonly kind: 'branch'; readonly sources: readonly Source[] };

interface StepToPlace extends Pick<EarlierStep, 'title' | 'body' | 'dependsOn'> {
  readonly extras: Extras;
}

/**
 * The one rule for runs, for the checks on saving and for the editor's graph. `named` is the space of
 * `extras.spaceId`, if that exists.
 */
export function placeStep(step: StepToPlace, named: StepSpace | undefined, all: readonly EarlierStep[]): Placement {
  const { body, extras, title } = step;
  const { sources, followsMerge } = workBefore(step, all);
  if (body === 'create-space') return { kind: 'open', mode: pinnedMode(extras, 'review'), sources };
  if (body === 'merge') return { kind: 'branch', sources: named ? [{ ...named, title }] : sources };
  if (named) return { kind: 'join', space: named };

  const [first] = sources;
  if (!first) {
    return body === 'command'
      ? { kind: 'branch', sources }
      : { kind: 'open', mode: pinnedMode(extras, 'chat'), sources };
  }
  if (sources.length === 1 && !followsMerge) return { kind: 'join', space: first };
  // Merging into one of their spaces would put the others' work into all else that follows that one.
  return { kind: 'open', mode: pinnedMode(extras, first.mode === 'orchestrate' ? 'review' : first.mode), sources };
}

/** Where the work before a step is: in these spaces and, after a merge, on the run's branch. */
function workBefore(step: StepToPlace, all: readonly EarlierStep[]): { sources: Source[]; followsMerge: boolean } {
  const byKey = new Map(all.map((each) => [each.key, each]));
  const sources = new Map<string, Source>();
  const visited = new Set<string>();
  let followsMerge = false;

  function visit(key: string): void {
    const earlier = byKey.get(key);
    if (!earlier || visited.has(key)) return;
    visited.add(key);
    const { body, status, space, title } = earlier;
    if (space && status !== 'skipped' && !sources.has(space.id)) sources.set(space.id, { ...space, title });
    const holdsEarlierWork = status === 'completed' && (space !== undefined || body === 'merge');
    if (!holdsEarlierWork) earlier.dependsOn.forEach(visit);
    else if (body === 'merge') followsMerge = true;
  }

  step.dependsOn.forEach(visit);
  return { sources: [...sources.values()], followsMerge };
}
