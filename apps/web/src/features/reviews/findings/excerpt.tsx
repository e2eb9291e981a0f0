import type { Anchor } from '@detent/verdicts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { cn } from '~/shared/ui/cn.ts';

const linesAround = 2;
const maxLines = 24;

/** The code that a finding is about, where no diff shows it. */
export function Excerpt({ spaceId, anchor }: { spaceId: string; anchor: Anchor }): ReactNode {
  const { file: path, startLine, endLine } = anchor;
  const from = Math.max(1, startLine - linesAround);
  const count = Math.min(maxLines, endLine + linesAround - from + 1);
  const { data, error } = useQuery(useTRPC().space.fileLines.queryOptions({ spaceId, path, from, count }));
  if (error || data?.lines.length === 0) {
    return <p className="px-3 py-2 text-muted text-sm">Its lines could not be read.</p>;
  }
  return (
    // Their room is held from the start, so that a jump to the card lands where it stays.
    <div className="py-1 font-mono text-xs leading-5" style={data ? undefined : { height: count * 20 + 8 }}>
      {data?.lines
        .map((text, index) => ({ text, number: from + index }))
        .map(({ text, number }) => (
          <div key={number} className={cn('flex gap-3 px-3', number >= startLine && number <= endLine && 'bg-mode/8')}>
            <span className="min-w-[4ch] shrink-0 select-none text-right text-muted">{number}</span>
            <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">{text}</span>
          </div>
        ))}
    </div>
  );
}
