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
import { Badge, type Tone } from './status.tsx';

interface Look {
  readonly tone: Tone;
  readonly icon: LucideIcon;
}

export const outcomeLooks: Record<VerdictOutcome, Look> = {
  ship: { tone: 'good', icon: CircleCheck },
  hold: { tone: 'warn', icon: CirclePause },
  block: { tone: 'bad', icon: OctagonX },
};

/** A stale verdict loses its colour, so that an old Ship is never read as a green light. */
export function OutcomeBadge({ outcome, stale }: { outcome: VerdictOutcome; stale?: boolean }): ReactNode {
  if (stale) return <Badge icon={History}>{outcomeLabels[outcome]} · stale</Badge>;
  return <Badge {...outcomeLooks[outcome]}>{outcomeLabels[outcome]}</Badge>;
}

const states: Record<AxisState, Look & { readonly label: string }> = {
  pass: { tone: 'good', icon: CircleCheck, label: 'Pass' },
  warn: { tone: 'warn', icon: TriangleAlert, label: 'Warn' },
  partial: { tone: 'warn', icon: CircleDashed, label: 'Partial' },
  unavailable: { tone: 'neutral', icon: CircleSlash, label: 'Unavailable' },
  fail: { tone: 'bad', icon: CircleX, label: 'Fail' },
};

export function AxisBadge({ state }: { state: AxisState }): ReactNode {
  const { label, ...look } = states[state];
  return <Badge {...look}>{label}</Badge>;
}

const priorityTones: Record<Priority, Tone> = { P0: 'bad', P1: 'warn', P2: 'neutral', P3: 'neutral' };

export function PriorityBadge({ priority }: { priority: Priority }): ReactNode {
  return (
    <Badge tone={priorityTones[priority]} className="tabular-nums">
      {priority}
    </Badge>
  );
}
