import { bottomOf, type Point, type Rect, type Size, topOf } from './geometry.ts';
import { gap, inGrid, inRanks, type Level } from './levels.ts';
import type { Shape } from './node.ts';
import { isBundle, type Link, simplify } from './simplify.ts';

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

/** Cards have one size whatever they show, so that no change of state moves anything. */
const card: Size = { width: 196, height: 80 };
export const groupHeader = 44;
const padding = 16;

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
