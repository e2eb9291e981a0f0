import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useInView } from 'react-intersection-observer';
import { type Outputs, useTRPC } from '~/client/trpc.ts';
import { count } from '~/space/count.ts';
import { Button } from '~/ui/button.tsx';
import { cn } from '~/ui/cn.ts';
import { CopyButton } from '~/ui/copy-button.tsx';
import { Loaded } from '~/ui/states.tsx';
import { Badge, Callout } from '~/ui/status.tsx';
import { Patch } from './patch.tsx';

export type ChangedFile = Outputs['space']['changes']['files'][number];

/** All of a space's changes, or one turn's. */
export interface Span {
  readonly spaceId: string;
  readonly turnId?: string;
}

interface FileProps {
  readonly span: Span;
  readonly file: ChangedFile;
}

/** Highlighting more lines than this holds up the page, so the reader asks for it. */
const manyLines = 1000;
const lineHeight = 20;

const badges: Record<ChangedFile['status'], ReactNode> = {
  added: <Badge tone="good">Added</Badge>,
  deleted: <Badge tone="bad">Deleted</Badge>,
  renamed: <Badge>Renamed</Badge>,
  modified: null,
};

export function FileCard({
  span,
  file,
  open,
  onToggle,
}: FileProps & { open: boolean; onToggle: () => void }): ReactNode {
  const nameStart = file.path.lastIndexOf('/') + 1;
  return (
    <article aria-label={file.path} className="overflow-clip rounded-lg border">
      <div className={cn('sticky top-0 z-10 flex items-center gap-2 bg-sunken pr-1', open && 'border-b')}>
        <button
          type="button"
          aria-expanded={open}
          className="flex min-w-0 flex-1 items-center gap-1.5 rounded-md px-2.5 py-2.5 text-left -outline-offset-2"
          onClick={onToggle}
        >
          <ChevronRight
            aria-hidden
            className={cn('size-3.5 shrink-0 text-muted transition-transform', open && 'rotate-90')}
          />
          <span className="wrap-anywhere font-mono text-muted text-xs">
            {file.oldPath && `${file.oldPath} → `}
            {file.path.slice(0, nameStart)}
            <span className="font-medium text-ink">{file.path.slice(nameStart)}</span>
          </span>
        </button>
        {badges[file.status]}
        <LineCounts {...file} />
        <CopyButton text={file.path} label="Copy the path" />
      </div>
      {open && <FileBody span={span} file={file} />}
    </article>
  );
}

export function LineCounts({ additions, deletions }: Pick<ChangedFile, 'additions' | 'deletions'>): ReactNode {
  return (
    <span className="flex shrink-0 gap-1.5 font-mono text-xs empty:hidden">
      {additions > 0 && <span className="text-good">+{additions.toLocaleString('en')}</span>}
      {deletions > 0 && <span className="text-bad">−{deletions.toLocaleString('en')}</span>}
    </span>
  );
}

function FileBody({ span, file }: FileProps): ReactNode {
  const [asked, setAsked] = useState(false);
  const lines = file.additions + file.deletions;
  if (file.binary) return <p className="px-3 py-2 text-muted text-sm">A binary file, so there are no lines to show.</p>;
  if (lines <= manyLines || asked) return <LazyDiff span={span} file={file} />;
  return (
    <div className="flex items-center justify-between gap-3 px-3 py-2 text-muted text-sm">
      A large change of {count(lines, 'line')}.
      <Button size="sm" className="text-ink" onClick={() => setAsked(true)}>
        Show the diff
      </Button>
    </div>
  );
}

/** Asks for its diff, and keeps it fresh, only while it is near the screen. */
function LazyDiff({ span, file }: FileProps): ReactNode {
  const { ref, inView } = useInView({ scrollMargin: '600px 0px' });
  const { path, oldPath, additions, deletions } = file;
  const diff = useQuery(useTRPC().space.fileDiff.queryOptions({ ...span, path, oldPath }, { enabled: inView }));
  // The changed lines' room is held from the start, so that only the files on screen count as near it.
  const minHeight = diff.data?.truncated ? undefined : (additions + deletions) * lineHeight;
  return (
    <div ref={ref} style={{ minHeight }}>
      <Loaded query={diff}>
        {({ text, truncated }) => (
          <>
            {truncated && (
              <Callout tone="warn" className="rounded-none">
                This diff is too large to show in full. Download the patch for all of it.
              </Callout>
            )}
            <Patch text={text} />
          </>
        )}
      </Loaded>
    </div>
  );
}
