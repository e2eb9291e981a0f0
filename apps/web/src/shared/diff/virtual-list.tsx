import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, type Ref, useCallback, useEffect, useImperativeHandle, useRef, useState } from 'react';

export interface VirtualListHandle {
  /** Scrolls to that item, unless it is on the page already. */
  reveal(key: string): void;
}

interface VirtualListProps<Item> {
  readonly items: readonly Item[];
  readonly keyOf: (item: Item) => string;
  /** Its height in pixels, until it has been measured. */
  readonly estimate: (item: Item) => number;
  readonly ref: Ref<VirtualListHandle>;
  readonly children: (item: Item) => ReactNode;
}

const gap = 12;

/** Draws only the items near the screen. It scrolls with whatever is around it, and has no scroll bar of its own. */
export function VirtualList<Item>({ items, keyOf, estimate, ref, children }: VirtualListProps<Item>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [scrollMargin, setScrollMargin] = useState(0);

  useEffect(() => {
    const element = list.current;
    if (!element) return;
    const around = ancestorsToScroller(element);
    const outermost = around.at(-1) ?? element;
    // Whatever grows above the list makes one of its ancestors grow.
    const observer = new ResizeObserver(() => {
      const below = element.getBoundingClientRect().top - outermost.getBoundingClientRect().top;
      setScrollMargin(Math.round(below + outermost.scrollTop));
    });
    for (const ancestor of around) observer.observe(ancestor);
    setScroller(outermost);
    return () => observer.disconnect();
  }, []);

  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller,
    getItemKey: useCallback((index: number) => keyOf(items[index] as Item), [items, keyOf]),
    estimateSize: (index) => estimate(items[index] as Item) + gap,
    initialOffset: () => scroller?.scrollTop ?? 0,
    scrollMargin,
    overscan: 3,
    useFlushSync: false,
  });
  // A browser that keeps the reader's place by itself also does so when something grows above the list.
  if (CSS.supports('overflow-anchor', 'auto')) virtualizer.shouldAdjustScrollPositionOnItemSizeChange = () => false;
  const drawn = virtualizer.getVirtualItems();

  useImperativeHandle(ref, () => ({
    reveal(key) {
      if (drawn.some((row) => row.key === key)) return;
      const top = virtualizer.measurementsCache[items.findIndex((item) => keyOf(item) === key)]?.start;
      // Not `scrollToIndex`, which goes on correcting itself while the caller scrolls to something inside the item.
      if (top !== undefined) scroller?.scrollTo({ top });
    },
  }));

  const before = (drawn[0]?.start ?? scrollMargin) - scrollMargin;
  const after = virtualizer.getTotalSize() - ((drawn.at(-1)?.end ?? scrollMargin) - scrollMargin);
  // Spacers, because a sticky header does not stick inside a transformed item.
  return (
    <div ref={list} className="shrink-0">
      <div style={{ height: before, overflowAnchor: 'none' }} />
      {drawn.map(({ key, index }) => (
        <div key={key} ref={virtualizer.measureElement} data-index={index} style={{ paddingBottom: gap }}>
          {children(items[index] as Item)}
        </div>
      ))}
      <div style={{ height: after, overflowAnchor: 'none' }} />
    </div>
  );
}

function ancestorsToScroller({ parentElement: parent }: HTMLElement): HTMLElement[] {
  if (!parent) return [];
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? [parent] : [parent, ...ancestorsToScroller(parent)];
}
