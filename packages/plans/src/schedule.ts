import { reachable } from './graph.ts';

export const stepStatuses = ['pending', 'running', 'completed', 'failed', 'skipped', 'cancelled'] as const;
export type StepStatus = (typeof stepStatuses)[number];

export const ticketStatuses = ['open', 'inProgress', 'blocked', 'done', 'failed', 'cancelled'] as const;
export type TicketStatus = (typeof ticketStatuses)[number];

export interface Scheduled {
  readonly key: string;
  readonly dependsOn: readonly string[];
  readonly status: StepStatus;
  readonly continueOnFail: boolean;
}

/** Whether a step lets its dependents go ahead. */
export function isCleared({ status, continueOnFail }: Scheduled): boolean {
  return status === 'completed' || status === 'skipped' || (status === 'failed' && continueOnFail);
}

/** The steps that start now, in order: those whose dependencies are cleared, as far as the limit leaves room. */
export function readySteps<Step extends Scheduled>(steps: readonly Step[], maxParallel: number): Step[] {
  const cleared = new Set(steps.filter(isCleared).map(({ key }) => key));
  const room = maxParallel - steps.filter(({ status }) => status === 'running').length;
  return steps
    .filter(({ status, dependsOn }) => status === 'pending' && dependsOn.every((key) => cleared.has(key)))
    .slice(0, Math.max(0, room));
}

/** A step's dependencies and, through those that were skipped, theirs. */
export function stepsBefore<Step extends Scheduled>(steps: readonly Step[], { dependsOn }: Scheduled): Step[] {
  const skipped = steps.filter(({ status }) => status === 'skipped');
  const before = reachable(new Map(skipped.map((step) => [step.key, step.dependsOn])), dependsOn);
  return [...before].flatMap((key) => steps.find((step) => step.key === key) ?? []);
}

/** What a step would have waited for through its skipped dependencies, and so must now wait for itself. */
export function inheritedWaits(steps: readonly Scheduled[], step: Scheduled): string[] {
  return stepsBefore(steps, step)
    .filter((other) => !isCleared(other) && !step.dependsOn.includes(other.key))
    .map(({ key }) => key);
}

export function maySkip({ status }: Scheduled): boolean {
  return status === 'failed' || status === 'pending';
}

/** A step that failed can be tried again, and so can one that was skipped, until a step after it has started. */
export function mayRetry(steps: readonly Scheduled[], { key, status }: Scheduled): boolean {
  if (status !== 'skipped') return status === 'failed';
  return !steps.some(
    (later) =>
      later.status !== 'pending' &&
      later.status !== 'skipped' &&
      stepsBefore(steps, later).some((earlier) => earlier.key === key),
  );
}

/** The failed steps that hold their dependents up. */
export function blockers<Step extends Scheduled>(steps: readonly Step[]): Step[] {
  return steps.filter((step) => step.status === 'failed' && !isCleared(step));
}

/** The keys of the steps that cannot start until a failed one is retried or skipped. */
export function blockedSteps(steps: readonly Scheduled[]): Set<string> {
  const dependents = new Map<string, string[]>(steps.map(({ key }) => [key, []]));
  for (const { key, dependsOn } of steps.filter(({ status }) => status === 'pending')) {
    for (const other of dependsOn) dependents.get(other)?.push(key);
  }
  return reachable(
    dependents,
    blockers(steps).flatMap(({ key }) => dependents.get(key) ?? []),
  );
}

const ticketOfStep: Record<StepStatus, TicketStatus> = {
  pending: 'open',
  running: 'inProgress',
  completed: 'done',
  failed: 'failed',
  skipped: 'cancelled',
  cancelled: 'cancelled',
};

export function statusOfLeaf({ key, status }: Scheduled, blocked: ReadonlySet<string>): TicketStatus {
  return blocked.has(key) ? 'blocked' : ticketOfStep[status];
}

/** A parent's status, from those of the leaves under it. With one of them left out, it is never done. */
export function statusOfParent(leaves: readonly TicketStatus[]): TicketStatus {
  const live = leaves.filter((status) => status !== 'cancelled');
  if (live.includes('inProgress')) return 'inProgress';
  if (live.includes('failed') || live.includes('blocked')) return 'blocked';
  if (live.every((status) => status === 'done')) return live.length < leaves.length ? 'cancelled' : 'done';
  return live.includes('done') ? 'inProgress' : 'open';
}
