/** A card, or a line on its way past a row. */
export interface Slot {
  /** Its middle. */
  x: number;
  readonly y: number;
  readonly width: number;
}

const sweeps = 3;

/**
 * Moves each slot under what it follows, or else over what follows it, as far as the widest row allows. Rows keep their
 * order. Dagre alone straightens lines at any cost, and spreads eight columns over thirty.
 * @returns the width of the whole
 */
export function pack(slots: readonly Slot[], chains: readonly (readonly Slot[])[], gap: number): number {
  const next = (step: number): Map<Slot, Slot[]> => {
    const found = new Map<Slot, Slot[]>(slots.map((slot) => [slot, []]));
    for (const chain of chains) {
      for (const [at, slot] of chain.entries()) {
        const other = chain[at + step];
        if (other) found.get(slot)?.push(other);
      }
    }
    return found;
  };
  const [above, below] = [next(-1), next(1)];
  const tops = [...new Set(slots.map(({ y }) => y))].sort((a, b) => a - b);
  const rows = tops.map((top) => {
    let end = -gap;
    const members = slots
      .filter(({ y }) => y === top)
      .sort((a, b) => a.x - b.x)
      .map((slot) => {
        end += gap + slot.width;
        return { slot, leftmost: end - slot.width / 2 };
      });
    return { members, width: end };
  });
  const width = Math.max(...rows.map((row) => row.width));

  function settle(row: (typeof rows)[number], wanted: (slot: Slot, leftmost: number) => number): void {
    const shifts = row.members.map(({ slot, leftmost }) =>
      Math.max(0, Math.min(width - row.width, wanted(slot, leftmost) - leftmost)),
    );
    // Two that want the same place each give way by half.
    for (const [at, { slot, leftmost }] of row.members.entries()) {
      slot.x = leftmost + (Math.max(...shifts.slice(0, at + 1)) + Math.min(...shifts.slice(at))) / 2;
    }
  }
  for (const row of rows) settle(row, (_, leftmost) => leftmost + (width - row.width) / 2);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const row of rows) settle(row, (slot) => median(above.get(slot)) ?? median(below.get(slot)) ?? slot.x);
  }
  return width;
}

function median(slots: readonly Slot[] = []): number | undefined {
  const sorted = slots.map(({ x }) => x).sort((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
