import { criticalPath, type GraphNode, leafGraph } from './graph.ts';

/** One step that was done in this workspace. */
export interface PastStep {
  readonly seconds: number;
  /** Null where a price was unknown. */
  readonly costMicros: number | null;
}

/** From the 25th to the 75th percentile, over this many past steps. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly sampleSize: number;
}

export interface Estimate {
  readonly criticalPath: string[];
  /** Each is null where there is no history for it. */
  readonly costMicros: Range | null;
  readonly seconds: Range | null;
}

/** For the given leaves, or all: cost grows with their number, and time with the longest chain among them. */
export function estimate(nodes: readonly GraphNode[], past: readonly PastStep[], leaves?: readonly string[]): Estimate {
  const graph = new Map([...leafGraph(nodes)].filter(([key]) => leaves?.includes(key) ?? true));
  const path = criticalPath(graph);
  return {
    criticalPath: path,
    costMicros: quartiles(
      past.flatMap(({ costMicros }) => costMicros ?? []),
      graph.size,
    ),
    seconds: quartiles(
      past.map(({ seconds }) => seconds),
      path.length,
    ),
  };
}

function quartiles(samples: readonly number[], times: number): Range | null {
  if (samples.length === 0) return null;
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number => {
    const rank = (sorted.length - 1) * share;
    const [below = 0, above = below] = sorted.slice(Math.floor(rank));
    return (below + (above - below) * (rank % 1)) * times;
  };
  return { low: at(0.25), high: at(0.75), sampleSize: sorted.length };
}
