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
import { type Look, LookMark } from './look.tsx';
import type { RunStep } from './use-run.ts';
import { describeSpent } from './wording.ts';

export const stepLooks = {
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
} as const satisfies Record<string, Look>;

export function stepLook({ status, blocked, activity, merges, paused }: RunStep): Look {
  if (blocked) return stepLooks.blocked;
  if (paused) return stepLooks.paused;
  if (activity === 'asking' || activity === 'merging') return stepLooks[activity];
  return status === 'completed' && merges ? stepLooks.merged : stepLooks[status];
}

/** One line of state and spend, for a node of a graph. */
export function StepSummary({ step }: { step: RunStep }): ReactNode {
  return (
    <span className="flex w-full min-w-0 items-center justify-between gap-2 text-muted text-xs">
      <LookMark look={stepLook(step)} />
      {step.spent.requests > 0 && <span className="truncate tabular-nums">{describeSpent(step.spent)}</span>}
    </span>
  );
}
