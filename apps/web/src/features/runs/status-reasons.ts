import { blockers, isCleared } from '@detent/plans';
import type { Run, RunStep } from '~/shared/runs/use-run.ts';

const maxNamed = 3;

/** Why a step has not started. */
export function whyWaiting(run: Run, step: RunStep): string {
  const awaited = run.steps.filter((other) => step.dependsOn.includes(other.key) && !isCleared(other));
  const holding = awaited.filter(({ status, blocked }) => status === 'failed' || blocked);
  if (step.blocked) return `It waits for ${names(holding)}, and cannot start until what failed is retried or skipped.`;
  if (awaited.length > 0) return `It starts after ${names(awaited)}.`;
  return run.status === 'paused'
    ? 'It starts when the run is resumed.'
    : `It starts when there is room: this run takes ${run.maxParallel} at a time.`;
}

export function whyFailed(run: Run): string {
  return `It ended because ${names(blockers(run.steps))} failed. Retry or skip to go on.`;
}

function names(steps: readonly RunStep[]): string {
  const named = steps.slice(0, maxNamed).map(({ title }) => `“${title}”`);
  const others = steps.length - named.length;
  return new Intl.ListFormat('en').format(others > 0 ? [...named, `${others} more`] : named);
}
