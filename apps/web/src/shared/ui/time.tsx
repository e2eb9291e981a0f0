import type { ReactNode } from 'react';

// Making a format takes far longer than using it, and a conversation shows hundreds of times.
export const clock = new Intl.DateTimeFormat([], { timeStyle: 'short' });
const day = new Intl.DateTimeFormat([], { dateStyle: 'medium' });
const both = new Intl.DateTimeFormat([], { dateStyle: 'medium', timeStyle: 'short' });

export function dayAndTime(at: string): string {
  return both.format(new Date(at));
}

/** The time of day for today, and the date for anything older. */
export function Time({ at }: { at: string }): ReactNode {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return (
    <time dateTime={at} title={dayAndTime(at)} className="shrink-0 text-muted text-xs">
      {(isToday ? clock : day).format(date)}
    </time>
  );
}
