import type { ReactNode } from 'react';

/** The time of day for today, and the date for anything older. */
export function Time({ at }: { at: string }): ReactNode {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return (
    <time dateTime={at} title={date.toLocaleString()} className="shrink-0 text-muted text-xs">
      {isToday
        ? date.toLocaleTimeString([], { timeStyle: 'short' })
        : date.toLocaleDateString([], { dateStyle: 'medium' })}
    </time>
  );
}
