import { describeCost } from '../composer/usage.ts';
import type { Run } from './use-run.ts';

export const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 }).format;

export const dollars = (micros: number): string => describeCost({ costMicros: micros, knownMicros: micros });

export const describeTokens = (tokens: number): string => `${compact(tokens)} tokens`;

/** In dollars where the price is known, and else in tokens. */
export function describeSpent(spent: Run['spent']): string {
  return spent.costMicros === null ? describeTokens(spent.tokens) : describeCost(spent);
}

/** What follows a count of the steps that are done, which leaves the skipped ones out. */
export function andSkipped({ skippedCount }: Pick<Run, 'skippedCount'>): string {
  return skippedCount > 0 ? `, ${skippedCount} skipped` : '';
}

/** In its two largest units: "45s", "2m 5s", "3h", "1d 4h". */
export function describeDuration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = [
    { amount: Math.floor(seconds / 86_400), unit: 'd' },
    { amount: Math.floor(seconds / 3600) % 24, unit: 'h' },
    { amount: Math.floor(seconds / 60) % 60, unit: 'm' },
    { amount: seconds % 60, unit: 's' },
  ];
  const first = parts.findIndex(({ amount }) => amount > 0);
  if (first < 0) return ms > 0 ? '<1s' : '0s';
  return parts
    .slice(first, first + 2)
    .flatMap(({ amount, unit }) => (amount > 0 ? `${amount}${unit}` : []))
    .join(' ');
}
