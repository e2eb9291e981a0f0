import { CirclePause } from 'lucide-react';
import type { Appearance } from '~/shared/ui/appearance.tsx';
import { stepAppearances } from './step-appearance.tsx';
import type { Run } from './use-run.ts';

export const runAppearances: Record<Run['status'], Appearance> = {
  running: { ...stepAppearances.running, label: 'Running' },
  paused: { label: 'Paused', tone: 'warn', icon: CirclePause },
  completed: { ...stepAppearances.completed, label: 'Completed' },
  failed: stepAppearances.failed,
  cancelled: stepAppearances.cancelled,
};
