import type { ReactNode } from 'react';

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y rounded-lg border">{children}</ul>;
}

/** A subject, why it stands as it does, and how it stands. */
export function Row({ name, reason, children }: { name: ReactNode; reason: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center gap-3 px-3 py-2">
      <div className="flex min-w-0 flex-1 @xl:flex-row flex-col @xl:items-baseline gap-x-3">
        <span className="wrap-anywhere @xl:w-52 shrink-0 text-sm">{name}</span>
        <span className="wrap-anywhere text-muted text-xs">{reason}</span>
      </div>
      {children}
    </li>
  );
}
