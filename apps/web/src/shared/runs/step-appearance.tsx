import {
  Ban,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleX,
  GitMerge,
  GitPullRequestArrow,
  Hand,
  LoaderCircle,
  OctagonPause,
  SkipForward,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type Appearance, StatusMark } from '~/shared/ui/appearance.tsx';
import { describeSpent } from '~/shared/wording/usage.ts';
import type { Run, RunStep } from './use-run.ts';

export const stepAppearances = {
  pending: { label: 'Waiting', tone: 'neutral', icon: CircleDashed },
  blocked: { label: 'Blocked', tone: 'warn', icon: OctagonPause },
  running: { label: 'Working', tone: 'mode', icon: LoaderCircle },
  paused: { label: 'Paused', tone: 'warn', icon: CirclePause },
  asking: { label: 'Needs an answer', tone: 'warn', icon: Hand },
  merging: { label: 'Merging', tone: 'mode', icon: GitPullRequestArrow },
  completed: { label: 'Done', tone: 'good', icon: CircleCheck },
  merged: { label: 'Merged', tone: 'good', icon: GitMerge },
  failed: { label: 'Failed', tone: 'bad', icon: CircleX },
  skipped: { label: 'Skipped', tone: 'neutral', icon: SkipForward },
  cancelled: { label: 'Cancelled', tone: 'neutral', icon: Ban },
} as const satisfies Record<string, Appearance>;

export function stepAppearance({ status, blocked, activity, merges, paused }: RunStep): Appearance {
  if (blocked) return stepAppearances.blocked;
  if (paused) return stepAppearances.paused;
  if (activity === 'asking' || activity === 'merging') return stepAppearances[activity];
  return status === 'completed' && merges ? stepAppearances.merged : stepAppearances[status];
}

/** One line of state and spend, for a node of a graph. */
export function StepSummary({ step }: { step: RunStep }): ReactNode {
  return (
    <span className="flex w-full min-w-0 items-center justify-between gap-2 text-muted text-xs">
      <StatusMark appearance={stepAppearance(step)} />
      {step.spent.requests > 0 && <span className="truncate tabular-nums">{describeSpent(step.spent)}</span>}
    </span>
  );
}

/** What follows a count of the steps that are done, which leaves the skipped ones out. */
export function andSkipped({ skippedCount }: Pick<Run, 'skippedCount'>): string {
  return skippedCount > 0 ? `, ${skippedCount} skipped` : '';
}
