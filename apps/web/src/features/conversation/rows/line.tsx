import { ChevronRight, LoaderCircle, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cn } from '~/shared/ui/cn.ts';

interface LineProps {
  readonly icon: LucideIcon;
  readonly busy?: boolean;
  /** What it unfolds to. Rendered only once it is open. */
  readonly folded?: ReactNode;
  readonly children: ReactNode;
}

const line = 'flex max-w-full items-start gap-2 py-1 text-left text-muted text-sm';

/** One quiet line of the transcript. */
export function Line({ icon, busy, folded, children }: LineProps): ReactNode {
  const [open, setOpen] = useState(false);
  const Icon = busy ? LoaderCircle : icon;
  const content = (
    <>
      <Icon aria-hidden className={cn('mt-0.75 size-3.5 shrink-0', busy && 'animate-spin')} />
      <span className="wrap-anywhere flex min-w-0 items-baseline gap-1.5">{children}</span>
    </>
  );
  if (!folded) return <div className={line}>{content}</div>;
  return (
    <>
      <button
        type="button"
        data-fold
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className={cn(line, 'group/line rounded transition-colors hover:text-ink')}
      >
        {content}
        <ChevronRight
          aria-hidden
          className={cn('mt-1 -ml-0.5 size-3 shrink-0 opacity-60 transition-transform', open && 'rotate-90')}
        />
      </button>
      {open && <div className="mb-1.5 ml-1.5 grid grid-cols-1 gap-1.5 border-l pl-3.75">{folded}</div>}
    </>
  );
}
