import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
import type { GraphNode, Tick } from './node.ts';

export function Mark({ mark: Icon, frozen }: Pick<GraphNode, 'mark' | 'frozen'>): ReactNode {
  if (!Icon) return null;
  return (
    <span
      aria-hidden
      className={cn(
        'grid h-5 min-w-5 shrink-0 place-items-center rounded-md px-1 font-semibold text-[11px] tabular-nums',
        frozen ? 'bg-hover text-muted' : 'bg-mode/10 text-mode',
      )}
    >
      {typeof Icon === 'string' ? Icon : <Icon className="size-3" />}
    </span>
  );
}

interface TickBoxProps {
  readonly tick: Tick;
  readonly title: string;
  readonly tabIndex: number;
  readonly className?: string;
}

export function TickBox({ tick: { checked, onToggle }, title, className, tabIndex }: TickBoxProps): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label={`Choose ${title}`}
      tabIndex={tabIndex}
      checked={checked === true}
      ref={(box) => {
        if (box) box.indeterminate = checked === 'mixed';
      }}
      onChange={onToggle}
      className={cn('size-4 shrink-0 cursor-pointer accent-mode', className)}
    />
  );
}
