import { CirclePause } from 'lucide-react';
import type { Look } from './look.tsx';
import { stepLooks } from './step-look.tsx';
import type { Run } from './use-run.ts';

export const runLooks: Record<Run['status'], Look> = {
  running: { ...stepLooks.running, label: 'Running' },
  paused: { label: 'Paused', tone: 'warn', icon: CirclePause },
  completed: { ...stepLooks.completed, label: 'Completed' },
  failed: stepLooks.failed,
  cancelled: stepLooks.cancelled,
};
