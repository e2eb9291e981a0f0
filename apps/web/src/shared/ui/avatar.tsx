import type { ReactNode } from 'react';

/** Always beside the name, so it is hidden from screen readers. */
export function Avatar({ name }: { name: string }): ReactNode {
  return (
    <span
      aria-hidden
      className="grid size-6 shrink-0 place-items-center rounded-full bg-selected font-semibold text-[11px] uppercase"
    >
      {[...name][0]}
    </span>
  );
}
