import type { ReactNode } from 'react';
import { cn } from '~/shared/ui/cn.ts';

export function Logo({ className }: { className: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 32 32" className={cn('shrink-0', className)}>
      <rect width="32" height="32" rx="8" className="fill-ink" />
      <path
        d="M6 18h4.5a5.5 5.5 0 0 0 11 0H26"
        strokeWidth="2.5"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="fill-none stroke-surface"
      />
      <circle cx="16" cy="13" r="4" className="fill-surface" />
    </svg>
  );
}
