import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface FoldProps {
  readonly label: string;
  readonly startsOpen?: boolean;
  readonly children: ReactNode;
}

/** What it holds can be thousands of lines, so that is drawn only once it is open. */
export function Fold({ label, startsOpen = false, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} className="group/fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex min-h-6 w-fit list-none items-center gap-1 rounded text-muted text-xs hover:text-ink">
        <ChevronRight aria-hidden className="size-3 shrink-0 transition-transform group-open/fold:rotate-90" />
        {label}
      </summary>
      {open && <div className="mt-1">{children}</div>}
    </details>
  );
}
