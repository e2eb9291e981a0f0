import { useReactFlow, useViewportStore } from '@xyflow/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { type Box, groupHeader, type Layout } from './layout.ts';
import { fitsLegibly, initialView, overview, type View, viewRevealing } from './view.ts';

export interface Camera {
  /** False until the first view is set. */
  readonly ready: boolean;
  /** Whether some of the drawing may be off screen. */
  readonly roaming: boolean;
  /** A person has moved the view, so it no longer fits itself. */
  release(): void;
  zoomBy(factor: number): void;
  fit(): void;
  reveal(box: Box): void;
}

/** Keeps the drawing fitted until a person moves the view, and keeps the selected node in sight. */
export function useCamera(layout: Layout, selected: Box | undefined): Camera {
  const flow = useReactFlow();
  const width = useViewportStore((state) => state.width);
  const height = useViewportStore((state) => state.height);
  const pane = { width, height };
  const [ready, setReady] = useState(false);
  const [released, setReleased] = useState(false);
  const fits = fitsLegibly(layout, pane);

  const motion = (): { duration: number; interpolate: 'linear' } => ({
    duration: ready && !matchMedia('(prefers-reduced-motion)').matches ? 180 : 0,
    interpolate: 'linear',
  });
  const show = (view: View): void => void flow.setViewport(view, motion());
  const withBox = (view: View, box: Box): View =>
    viewRevealing(view, pane, box.kind === 'card' ? box : { ...box, height: groupHeader });

  const follow = useEffectEvent((drawing: Layout, box: Box | undefined) => {
    const [start] = drawing.boxes.toSorted((a, b) => a.y - b.y);
    if (!start) return;
    const view = ready && (released || !fits) ? flow.getViewport() : initialView(drawing, pane, start);
    show(box && (released || !fits) ? withBox(view, box) : view);
    setReady(true);
  });
  useEffect(() => {
    if (flow.viewportInitialized && width > 0 && height > 0) follow(layout, selected);
  }, [flow.viewportInitialized, width, height, layout, selected]);

  return {
    ready,
    roaming: released || !fits,
    release: () => setReleased(true),
    zoomBy(factor) {
      setReleased(true);
      void flow.zoomTo(flow.getZoom() * factor, motion());
    },
    fit() {
      setReleased(false);
      show(overview(layout, pane));
    },
    reveal(box) {
      if (released || !fits) show(withBox(flow.getViewport(), box));
    },
  };
}
