import type { Point, Rect, Size } from './geometry.ts';

export interface View extends Point {
  readonly zoom: number;
}

const margin = 20;
/** Below this, titles cannot be read. */
const legible = 0.55;
const comfortable = 0.85;

/** All of the drawing, however small that makes it. */
export function overview(drawing: Size, pane: Size): View {
  const room = (side: keyof Size): number => Math.max(1, pane[side] - 2 * margin) / drawing[side];
  const zoom = Math.min(1, room('width'), room('height'));
  return { zoom, x: (pane.width - drawing.width * zoom) / 2, y: (pane.height - drawing.height * zoom) / 2 };
}

export function fitsLegibly(drawing: Size, pane: Size): boolean {
  return overview(drawing, pane).zoom >= legible;
}

/** All of the drawing if it can be read that way, and else where it starts. */
export function opening(drawing: Size, pane: Size, start: Rect): View {
  if (fitsLegibly(drawing, pane)) return overview(drawing, pane);
  const across = (pane.width - 2 * margin) / drawing.width;
  const zoom = across >= legible ? Math.min(comfortable, across) : comfortable;
  const middle = drawing.width * zoom <= pane.width ? drawing.width / 2 : start.x + start.width / 2;
  return { zoom, x: pane.width / 2 - middle * zoom, y: margin - start.y * zoom };
}

/** The least movement after which the box is on screen and can be read. */
export function revealing(view: View, pane: Size, box: Rect): View {
  if (view.zoom < legible) {
    const centred = (start: number, extent: number, room: number): number =>
      room / 2 - (start + extent / 2) * comfortable;
    return { zoom: comfortable, x: centred(box.x, box.width, pane.width), y: centred(box.y, box.height, pane.height) };
  }
  const { zoom } = view;
  const nudged = (offset: number, start: number, extent: number, room: number): number =>
    Math.max(margin - start * zoom, Math.min(offset, room - margin - (start + extent) * zoom));
  return { zoom, x: nudged(view.x, box.x, box.width, pane.width), y: nudged(view.y, box.y, box.height, pane.height) };
}
