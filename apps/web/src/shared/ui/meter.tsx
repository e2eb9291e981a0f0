import type { ReactNode } from 'react';
import { toneColours } from './appearance.tsx';
import { cn } from './cn.ts';
import type { Tone } from './status.tsx';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly tone?: Tone;
  readonly className?: string;
}

/** Always beside the same figure in words. Browsers style their own meter too differently, so it is only read out. */
export function Meter({ label, value, max, tone = 'neutral', className }: MeterProps): ReactNode {
  return (
    <span className={cn('relative block h-1.5 overflow-hidden rounded-full bg-selected', className)}>
      <meter aria-label={label} value={value} max={max} className="sr-only" />
      {value > 0 && (
        <span
          className={cn('block h-full min-w-1.5 rounded-full bg-current transition-[width]', toneColours[tone])}
          style={{ width: `${Math.min(1, value / max) * 100}%` }}
        />
      )}
    </span>
  );
}
