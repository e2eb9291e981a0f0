import { GitMerge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { paths } from '~/shared/client/paths.ts';
import type { Outputs } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Link } from '~/shared/ui/link.tsx';
import { linkList, linkRow } from '~/shared/ui/link-list.ts';
import { Badge } from '~/shared/ui/status.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { describeCost } from '~/shared/wording/usage.ts';
import { OutcomeBadge } from '../badges.tsx';
import { describeSubject } from '../summary.tsx';

type Summary = Outputs['verdict']['list']['items'][number];
type Merge = Outputs['verdict']['trends']['mergedWithoutShip'][number];

const mergesShownFirst = 5;

export function roundCost(verdict: Pick<Summary, 'roundCostMicros' | 'roundKnownMicros'>): string {
  return describeCost({ costMicros: verdict.roundCostMicros, knownMicros: verdict.roundKnownMicros });
}

export function VerdictList({ verdicts }: { verdicts: Summary[] }): ReactNode {
  const { workspaceId } = useWorkspace();
  return (
    <ul aria-label="Verdicts" className={linkList}>
      {verdicts.map((verdict) => (
        <li key={verdict.id}>
          <Link data-row href={paths.verdict(workspaceId, verdict.id)} className={cn(linkRow, 'max-sm:gap-2')}>
            <span className="flex w-16 shrink-0">
              <OutcomeBadge outcome={verdict.outcome} />
            </span>
            <span className="min-w-0 flex-1">
              <span className="flex flex-wrap items-center gap-x-2">
                <span className="truncate font-medium text-sm">{verdict.title}</span>
                {!verdict.isLatest && <Badge>Superseded</Badge>}
                {verdict.isLatest && verdict.mergedWithoutShip && (
                  <Badge tone="bad" icon={GitMerge}>
                    Merged without Ship
                  </Badge>
                )}
              </span>
              <span className="block truncate text-muted text-xs">
                {describeSubject(verdict)} · round {verdict.round} · {verdict.rule}
              </span>
            </span>
            <span className="grid shrink-0 justify-items-end gap-0.5 text-muted text-xs tabular-nums">
              <Time at={verdict.createdAt} />
              <span title="The cost of its whole round">{roundCost(verdict)}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function MergedWithoutShip({ merges }: { merges: Merge[] }): ReactNode {
  const { workspaceId } = useWorkspace();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? merges : merges.slice(0, mergesShownFirst);
  return (
    <Section
      title="Merged without a current Ship"
      description="The latest pull requests that were merged on a Hold or a Block, or before their last commit had a verdict."
    >
      <ul className={cn(linkList, 'border-bad/40 bg-bad/4')}>
        {shown.map((merge) => (
          <li key={merge.spaceId}>
            <Link
              data-row
              href={
                merge.verdictId ? paths.verdict(workspaceId, merge.verdictId) : paths.space(workspaceId, merge.spaceId)
              }
              className={linkRow}
            >
              <GitMerge aria-hidden className="size-4 shrink-0 text-bad" />
              <span className="min-w-0 flex-1">
                <span className="block truncate font-medium text-sm">{merge.title}</span>
                <span className="flex gap-1.5 text-muted text-xs">
                  <span className="truncate">{describeSubject(merge)}</span>
                  {merge.closedAt && (
                    <>
                      ·<Time at={merge.closedAt} />
                    </>
                  )}
                </span>
              </span>
              {merge.mergedOn ? <OutcomeBadge outcome={merge.mergedOn} /> : <Badge>No current verdict</Badge>}
            </Link>
          </li>
        ))}
      </ul>
      {shown.length < merges.length && (
        <Button variant="ghost" className="-mt-3" onClick={() => setShowsAll(true)}>
          Show {merges.length - shown.length} more
        </Button>
      )}
    </Section>
  );
}
