import { layout as dagre, type EdgeLabel, Graph, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { bottomOf, type Point, type Rect, type Size, topOf } from './geometry.ts';
import type { Shape } from './node.ts';
import { isBundle, type Link, longestRow, simplify } from './simplify.ts';

export interface Box extends Rect {
  readonly key: string;
  readonly kind: 'card' | 'group' | 'bundle';
  /** Its own key, and those of the boxes around it. */
  readonly lineage: readonly string[];
}

export interface Route extends Link {
  readonly points: readonly Point[];
  readonly implied: boolean;
}

export interface Layout extends Size {
  /** Each group comes before what is in it. */
  readonly boxes: readonly Box[];
  readonly routes: readonly Route[];
}

/** What is in one group, or at the top, measured from its own corner. */
interface Level extends Size {
  readonly places: ReadonlyMap<string, Rect>;
  /** How a link between two of them gets past the rows in between. */
  detour(link: Link): Point[];
}

/** Cards have one size whatever they show, so that no change of state moves anything. */
export const card: Size = { width: 196, height: 80 };
export const groupHeader = 44;
const padding = 16;
const gap = { column: 16, row: 40 };

/** Top to bottom. Each group is laid out by itself, and then placed among its siblings as one large node. */
export function layOut(nodes: readonly Shape[]): Layout {
  const { shapes, implied } = simplify(nodes);
  const parents = new Map(shapes.map(({ key, parent }) => [key, parent]));
  const lineageOf = (key?: string): string[] => (key === undefined ? [] : [key, ...lineageOf(parents.get(key))]);
  const links = shapes.flatMap(({ key: to, dependsOn }) =>
    dependsOn.map((from) => ({ from, to, lifted: betweenSiblings(lineageOf(from), lineageOf(to)) })),
  );

  const levels = new Map<string | undefined, Level>();
  function measure(parent: string | undefined): Size {
    const inside = shapes.filter((shape) => shape.parent === parent);
    if (inside.length === 0) return card;
    const sizes = new Map(inside.map(({ key }) => [key, measure(key)]));
    const own = links.flatMap(({ lifted }) => (lifted && sizes.has(lifted.from) ? [lifted] : []));
    const level = own.length > 0 ? inRanks(sizes, own) : inGrid(sizes);
    levels.set(parent, level);
    const inset = insetOf(parent);
    return { width: level.width + 2 * inset.x, height: level.height + inset.y + inset.x };
  }
  const size = measure(undefined);

  const boxes = new Map<string, Box>();
  const origins = new Map<string | undefined, Point>();
  function place(parent: string | undefined, corner: Point): void {
    const origin = shifted(corner, insetOf(parent));
    origins.set(parent, origin);
    for (const [key, rect] of levels.get(parent)?.places ?? []) {
      const frame = isBundle(key) ? 'bundle' : 'group';
      const box = { ...shifted(rect, origin), key, lineage: lineageOf(key) };
      boxes.set(key, { ...box, kind: levels.has(key) ? frame : 'card' });
      place(key, box);
    }
  }
  place(undefined, { x: 0, y: 0 });

  function route({ from, to, lifted }: Link & { lifted?: Link }, isImplied: boolean): Route[] {
    const [source, target] = [boxes.get(from), boxes.get(to)];
    if (!source || !target) return [];
    const parent = lifted && parents.get(lifted.from);
    const origin = origins.get(parent) ?? { x: 0, y: 0 };
    const detour = (lifted && levels.get(parent)?.detour(lifted)) ?? [];
    const between = isImplied ? beside(source, target) : detour.map((point) => shifted(point, origin));
    return [{ from, to, implied: isImplied, points: [bottomOf(source), ...between, topOf(target)] }];
  }
  return {
    ...size,
    boxes: [...boxes.values()],
    routes: [...links.flatMap((link) => route(link, false)), ...implied.flatMap((link) => route(link, true))],
  };
}

/** The two siblings that a link's ends are in. None if one end is inside the other. */
function betweenSiblings(source: readonly string[], target: readonly string[]): Link | undefined {
  const from = source.findLast((key) => !target.includes(key));
  const to = target.findLast((key) => !source.includes(key));
  return from === undefined || to === undefined ? undefined : { from, to };
}

function inRanks(sizes: ReadonlyMap<string, Size>, links: readonly Link[]): Level {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  // Dagre keeps its nodes in plain objects, where a key such as "constructor" is taken.
  const ids = new Map([...sizes.keys()].map((key, at) => [key, `n${at}`]));
  const id = (key: string): string => ids.get(key) ?? '';
  graph.setGraph({ nodesep: gap.column, ranksep: gap.row, edgesep: 12, rankalign: 'top' });
  for (const [key, size] of sizes) graph.setNode(id(key), { ...size });
  // Dagre puts the last link leftmost, and people read from the left.
  for (const { from, to } of links.toReversed()) graph.setEdge(id(from), id(to), {});
  dagre(graph, { useDynamic: false });

  const places = new Map(
    [...sizes].map(([key, size]) => {
      const { x = 0, y = 0 } = graph.node(id(key));
      return [key, { x: x - size.width / 2, y: y - size.height / 2, ...size }];
    }),
  );
  const rows = new Map<number, number>();
  for (const { y, height } of places.values()) rows.set(y, Math.max(rows.get(y) ?? 0, height));
  const { width = 0, height = 0 } = graph.graph();

  /** A line from a card beside a taller group clears that group before it turns. */
  function belowRow(source: Rect | undefined): Point[] {
    const tall = source && rows.get(source.y);
    return source && tall && tall > source.height ? [bottomOf({ ...source, height: tall })] : [];
  }
  /** Dagre gives one point in each row that a link passes. The line runs straight down that row. */
  function throughRow({ x, y }: Point): Point[] {
    const [top, tall] = [...rows].find(([start, extent]) => y >= start && y <= start + extent) ?? [];
    return top === undefined || tall === undefined ? [] : [top, top + tall].map((edge) => ({ x, y: edge }));
  }
  const detour = ({ from, to }: Link): Point[] => [
    ...belowRow(places.get(from)),
    ...(graph.edge(id(from), id(to)).points ?? []).slice(1, -1).flatMap(throughRow),
  ];
  return { width, height, places, detour };
}

/** For siblings with no links between them. */
function inGrid(sizes: ReadonlyMap<string, Size>): Level {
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

/** An implied link has no room kept for it, so it swings out past the cards between its ends. */
function beside(source: Rect, target: Rect): Point[] {
  const x = Math.max(source.x + source.width, target.x + target.width) + gap.column / 2;
  return [bottomOf(source).y + gap.row, target.y - gap.row].map((y) => ({ x, y }));
}

function insetOf(parent: string | undefined): Point {
  if (parent === undefined) return { x: 0, y: 0 };
  return { x: padding, y: isBundle(parent) ? padding : groupHeader + padding / 2 };
}

function shifted<Moved extends Point>(moved: Moved, by: Point): Moved {
  return { ...moved, x: moved.x + by.x, y: moved.y + by.y };
}
