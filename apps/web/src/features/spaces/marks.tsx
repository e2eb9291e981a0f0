import { type Mode, profiles } from '@detent/modes';
import { Hand, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
import type { SpaceSummary } from '~/shared/workspace/use-spaces.ts';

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
  running: { label: 'Running', icon: LoaderCircle, className: 'text-muted [&>svg]:animate-spin' },
  waiting: { label: 'Waiting', icon: Hand, className: 'text-warn' },
};

export function Activity({ activity, iconOnly }: Pick<SpaceSummary, 'activity'> & { iconOnly?: boolean }): ReactNode {
  if (!activity) return null;
  const { label, icon: Icon, className } = activities[activity];
  return (
    <span title={label} className={cn('flex shrink-0 items-center gap-1 text-xs', className)}>
      <Icon aria-hidden className="size-3.5" />
      <span className={cn(iconOnly && 'sr-only')}>{label}</span>
    </span>
  );
}
