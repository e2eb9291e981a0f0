import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { steps } from './moments.ts';

/** At phone width only the current step keeps its name. */
export function Stepper({ done }: { done: number }): ReactNode {
  return (
    <ol aria-label="Steps" className="flex min-w-0 items-center gap-1.5 text-xs @2xl:gap-2">
      {steps.map(({ label, mode }, at) => {
        const Icon = at < done ? Check : modeIcons[mode];
        return (
          <li
            key={label}
            data-mode={mode}
            aria-current={at === done ? 'step' : undefined}
            className={cn(
              'flex items-center gap-1.5 text-muted @2xl:not-first:before:mr-0.5 @2xl:not-first:before:w-4 @2xl:not-first:before:border-line-strong @2xl:not-first:before:border-t',
              at === done && 'font-medium text-mode',
            )}
          >
            <Icon aria-hidden className={cn('size-3.5 shrink-0', at < done && 'text-good')} />
            <span className={cn(at !== done && '@max-2xl:sr-only')}>{label}</span>
            {at < done && <span className="sr-only">(done)</span>}
          </li>
        );
      })}
    </ol>
  );
}
