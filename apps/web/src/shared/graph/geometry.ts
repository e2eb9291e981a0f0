export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Rect = Point & Size;

export const directions: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export function topOf({ x, y, width }: Rect): Point {
  return { x: x + width / 2, y };
}

export function bottomOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height };
}

/** The nearest that lies in that direction, favouring those straight ahead. */
export function neighbour<Box extends Rect>(boxes: readonly Box[], from: Rect, direction: Point): Box | undefined {
  const start = topOf(from);
  const ahead = boxes.flatMap((box) => {
    const [dx, dy] = [topOf(box).x - start.x, box.y - start.y];
    const along = dx * direction.x + dy * direction.y;
    // Up and down never skip a row, and left and right keep to theirs.
    const aside = direction.x ? Math.abs(dy) * 100 : Math.abs(dx) / 100;
    return along > 1 ? [{ box, distance: along + aside }] : [];
  });
  return ahead.toSorted((a, b) => a.distance - b.distance)[0]?.box;
}

/** An SVG path through the points, which is vertical at each. */
export function curveThrough(points: readonly Point[]): string {
  return points
    .map(({ x, y }, at) => {
      const last = points[at - 1];
      if (!last) return `M${x},${y}`;
      const pull = y >= last.y ? (y - last.y) * 0.6 : 60;
      return `C${last.x},${last.y + pull} ${x},${y - pull} ${x},${y}`;
    })
    .join(' ');
}
