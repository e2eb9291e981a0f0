import { type Mode, profiles } from '@detent/modes';
import { Hand, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '~/ui/cn.ts';
import type { SpaceSummary } from './use-spaces.ts';

export function ModeDot({ mode }: { mode: Mode }): ReactNode {
  const label = `${profiles[mode].label} mode`;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      data-mode={mode}
      className="m-1 size-2 shrink-0 rounded-full bg-mode"
    />
  );
}

const activities = {
  running: { label: 'Running', icon: LoaderCircle, look: 'text-muted [&>svg]:animate-spin' },
  waiting: { label: 'Waiting', icon: Hand, look: 'text-warn' },
};

export function Activity({ activity, iconOnly }: Pick<SpaceSummary, 'activity'> & { iconOnly?: boolean }): ReactNode {
  if (!activity) return null;
  const { label, icon: Icon, look } = activities[activity];
  return (
    <span title={label} className={cn('flex shrink-0 items-center gap-1 text-xs', look)}>
      <Icon aria-hidden className="size-3.5" />
      <span className={cn(iconOnly && 'sr-only')}>{label}</span>
    </span>
  );
}
