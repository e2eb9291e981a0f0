import { Histogram } from 'prom-client';

export const quick = [0.01, 0.05, 0.25, 1, 5];
export const slow = [0.1, 1, 5, 20, 60, 300, 1800];

/** Its `_count` series is the counter of the same things. */
export function durations(name: string, help: string, labelNames: string[], buckets: number[]): Histogram {
  return new Histogram({ name: `detent_${name}_duration_seconds`, help, labelNames, buckets });
}
