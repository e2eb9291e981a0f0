import type { Point, Rect, Size } from './geometry.ts';

export interface View extends Point {
  readonly zoom: number;
}

const margin = 20;
/** What the zoom buttons cover at the bottom. */
const buttons = 56;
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
export function initialView(drawing: Size, pane: Size, start: Rect): View {
  if (fitsLegibly(drawing, pane)) return overview(drawing, pane);
  const across = (pane.width - 2 * margin) / drawing.width;
  const zoom = across >= legible ? Math.min(comfortable, across) : comfortable;
  const middle = drawing.width * zoom <= pane.width ? drawing.width / 2 : start.x + start.width / 2;
  return { zoom, x: pane.width / 2 - middle * zoom, y: margin - start.y * zoom };
}

/** The box on screen, clear of the buttons and large enough to read. One that was out of sight comes to the middle. */
export function viewRevealing(view: View, pane: Size, box: Rect): View {
  const zoom = view.zoom < legible ? comfortable : view.zoom;
  function along(offset: number, start: number, extent: number, room: number, endMargin: number): number {
    const [near, far] = [offset + start * zoom, offset + (start + extent) * zoom];
    if (zoom !== view.zoom || far < 0 || near > room) return room / 2 - (start + extent / 2) * zoom;
    return offset + Math.max(margin - near, Math.min(0, room - endMargin - far));
  }
  return {
    zoom,
    x: along(view.x, box.x, box.width, pane.width, margin),
    y: along(view.y, box.y, box.height, pane.height, buttons),
  };
}
