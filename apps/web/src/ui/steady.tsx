import { type ReactNode, useEffect, useState } from 'react';

/** Longer than the pause between two clicks that were meant as one, and shorter than reading a card. */
const restMs = 800;

/**
 * Holds cards that take each other's place. For a moment after they have moved it takes no click, because that was
 * aimed at what stood there before. The keyboard is not affected: its focus moves with a card.
 */
export function Steady({ ids, children }: { ids: readonly string[]; children: ReactNode }): ReactNode {
  const order = ids.join();
  const [last, setLast] = useState({ order, hasMoved: false });
  // An empty list is not remembered, so that the next card counts as taking the last one's place.
  if (order !== '' && order !== last.order)
    setLast({ order, hasMoved: last.hasMoved || !order.startsWith(last.order) });

  useEffect(() => {
    if (!last.hasMoved) return;
    const timer = setTimeout(() => setLast({ ...last, hasMoved: false }), restMs);
    return () => clearTimeout(timer);
  }, [last]);

  return (
    <div
      aria-disabled={last.hasMoved || undefined}
      className="contents aria-disabled:[&_button]:opacity-50"
      onClickCapture={(event) => {
        if (!last.hasMoved || event.detail === 0) return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      {children}
    </div>
  );
}
