import { type AxisState, outcomeLabels, type Priority, type VerdictOutcome } from '@detent/verdicts';
import {
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleSlash,
  CircleX,
  History,
  type LucideIcon,
  OctagonX,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '~/shared/ui/status.tsx';

interface Appearance {
  readonly tone: Tone;
  readonly icon: LucideIcon;
}

export const outcomeAppearances: Record<VerdictOutcome, Appearance> = {
  ship: { tone: 'good', icon: CircleCheck },
  hold: { tone: 'warn', icon: CirclePause },
  block: { tone: 'bad', icon: OctagonX },
};

/** A stale verdict loses its colour, so that an old Ship is never read as a green light. */
export function OutcomeBadge({ outcome, stale }: { outcome: VerdictOutcome; stale?: boolean }): ReactNode {
  if (stale) return <Badge icon={History}>{outcomeLabels[outcome]} · stale</Badge>;
  return <Badge {...outcomeAppearances[outcome]}>{outcomeLabels[outcome]}</Badge>;
}

const states: Record<AxisState, Appearance & { readonly label: string }> = {
  pass: { tone: 'good', icon: CircleCheck, label: 'Pass' },
  warn: { tone: 'warn', icon: TriangleAlert, label: 'Warn' },
  partial: { tone: 'warn', icon: CircleDashed, label: 'Partial' },
  unavailable: { tone: 'neutral', icon: CircleSlash, label: 'Unavailable' },
  fail: { tone: 'bad', icon: CircleX, label: 'Fail' },
};

export function AxisBadge({ state }: { state: AxisState }): ReactNode {
  const { label, ...appearance } = states[state];
  return <Badge {...appearance}>{label}</Badge>;
}

const priorityTones: Record<Priority, Tone> = { P0: 'bad', P1: 'warn', P2: 'neutral', P3: 'neutral' };

export function PriorityBadge({ priority }: { priority: Priority }): ReactNode {
  return (
    <Badge tone={priorityTones[priority]} className="tabular-nums">
      {priority}
    </Badge>
  );
}
