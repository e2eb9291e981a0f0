import type { ReactNode } from 'react';

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return (
    <ul className="grid grid-cols-[minmax(0,1fr)_auto] @xl:grid-cols-[fit-content(45%)_minmax(0,1fr)_auto] gap-x-3 divide-y rounded-lg border">
      {children}
    </ul>
  );
}

/** A subject, why it stands as it does, and how it stands. */
export function Row({ name, reason, children }: { name: ReactNode; reason: string; children: ReactNode }): ReactNode {
  return (
    <li className="col-span-full grid grid-cols-subgrid items-center px-3 py-1.5">
      <div className="wrap-anywhere @xl:contents">
        <p className="min-w-38 text-sm">{name}</p>
        <p className="text-muted text-xs">{reason}</p>
      </div>
      <div className="flex items-center justify-end gap-2">{children}</div>
    </li>
  );
}
