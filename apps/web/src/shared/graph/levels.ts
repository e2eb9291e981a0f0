import { layout as dagre, type EdgeLabel, Graph, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Point, Rect, Size } from './geometry.ts';
import { pack, type Slot } from './pack.ts';
import { type Link, longestRow } from './simplify.ts';

/** What is in one group, or at the top, measured from its own corner. */
export interface Level extends Size {
  readonly places: ReadonlyMap<string, Rect>;
  /** How a link between two of them gets past the rows in between. */
  detour(link: Link): Point[];
}

export const gap = { column: 16, row: 40 };

/** Up to this many, a row is what can run at once. Among more, that would make long rows and long lines. */
const few = 16;

export function inRanks(sizes: ReadonlyMap<string, Size>, links: readonly Link[]): Level {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  // Dagre keeps its nodes in plain objects, where a key such as "constructor" is taken.
  const ids = new Map([...sizes.keys()].map((key, at) => [key, `n${at}`]));
  const id = (key: string): string => ids.get(key) ?? '';
  const depth = depthsOf(sizes.size <= few ? links : []);
  graph.setGraph({ nodesep: gap.column, ranksep: gap.row, rankalign: 'top' });
  for (const [key, size] of sizes) graph.setNode(id(key), { ...size });
  // Dagre puts the last link leftmost, and people read from the left.
  for (const { from, to } of links.toReversed()) {
    graph.setEdge(id(from), id(to), { minlen: Math.max(1, depth(to) - depth(from)) });
  }
  dagre(graph, { useDynamic: false });

  const cards = new Map(
    [...sizes].map(([key, size]) => {
      const { x = 0, y = 0 } = graph.node(id(key));
      return [key, { x, y: y - size.height / 2, ...size }];
    }),
  );
  const rows = new Map<number, number>();
  for (const { y, height } of cards.values()) rows.set(y, Math.max(rows.get(y) ?? 0, height));

  /** Dagre gives one point in each row that a link passes. */
  function lane({ x, y }: Point): Slot[] {
    const [top] = [...rows].find(([start, extent]) => y >= start && y <= start + extent) ?? [];
    return top === undefined ? [] : [{ x, y: top, width: 0 }];
  }
  const nameOf = ({ from, to }: Link): string => `${id(from)} ${id(to)}`;
  const lanes = new Map(
    links.map((link) => [
      nameOf(link),
      (graph.edge(id(link.from), id(link.to)).points ?? []).slice(1, -1).flatMap(lane),
    ]),
  );
  const chains = links.map((link) =>
    [cards.get(link.from), lanes.get(nameOf(link)), cards.get(link.to)].flatMap((part) => part ?? []),
  );
  const width = pack([...cards.values(), ...[...lanes.values()].flat()], chains, gap.column);

  function detour(link: Link): Point[] {
    const below = ({ x, y }: Slot): Point => ({ x, y: y + (rows.get(y) ?? 0) });
    const source = cards.get(link.from);
    // A line from a card beside a taller group clears that group before it turns.
    const clearing = source && source.height !== rows.get(source.y) ? [below(source)] : [];
    return [...clearing, ...(lanes.get(nameOf(link)) ?? []).flatMap((slot) => [{ x: slot.x, y: slot.y }, below(slot)])];
  }
  const places = new Map([...cards].map(([key, card]) => [key, { ...card, x: card.x - card.width / 2 }]));
  return { width, height: graph.graph().height ?? 0, places, detour };
}

/** How many come before each, by the longest way. */
function depthsOf(links: readonly Link[]): (key: string) => number {
  const depths = new Map<string, number>();
  return function depth(key) {
    if (!depths.has(key)) {
      // A draft may have a cycle, which ends here.
      depths.set(key, 0);
      depths.set(key, Math.max(0, ...links.filter(({ to }) => to === key).map(({ from }) => depth(from) + 1)));
    }
    return depths.get(key) ?? 0;
  };
}

/** For siblings with no links between them. */
export function inGrid(sizes: ReadonlyMap<string, Size>): Level {
  const columns = sizes.size < longestRow ? sizes.size : Math.max(2, Math.round(Math.sqrt(sizes.size / 2)));
  const places = new Map<string, Rect>();
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const [key, size] of sizes) {
    if (places.size > 0 && places.size % columns === 0) [x, y] = [0, height + gap.column];
    places.set(key, { x, y, ...size });
    [width, height] = [Math.max(width, x + size.width), Math.max(height, y + size.height)];
    x += size.width + gap.column;
  }
  return { width, height, places, detour: () => [] };
}
