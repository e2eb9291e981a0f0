import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { runAppearances } from '~/shared/runs/run-appearance.ts';
import { andSkipped } from '~/shared/runs/step-appearance.tsx';
import { StatusMark } from '~/shared/ui/appearance.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { linkList, linkRow } from '~/shared/ui/link-list.ts';
import { Meter } from '~/shared/ui/meter.tsx';
import { byCursor, Paged } from '~/shared/ui/paged.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { count } from '~/shared/wording/count.ts';

/** The workspace's runs, or one pipeline's. Newest first. */
export function RunList({ pipelineId, empty }: { pipelineId?: string; empty: ReactNode }): ReactNode {
  const { workspaceId } = useWorkspace();
  const input = { workspaceId, pipelineId, limit: 20 };
  const query = useInfiniteQuery(useTRPC().run.list.infiniteQueryOptions(input, byCursor));
  return (
    <Paged query={query} empty={empty}>
      {(runs) => (
        <ul aria-label="Runs" className={linkList}>
          {runs.map(({ id, name, status, startedByName, createdAt, doneCount, skippedCount, stepCount }) => (
            <li key={id}>
              <Link data-row href={paths.run(workspaceId, id)} className={linkRow}>
                <span className="min-w-0 flex-1">
                  <span className="block truncate font-medium text-sm">{name}</span>
                  <span className="flex gap-1.5 text-muted text-xs">
                    <span className="truncate">{startedByName}</span>·<Time at={createdAt} />
                  </span>
                </span>
                <span className="grid min-w-24 gap-1 whitespace-nowrap text-muted text-xs tabular-nums max-sm:hidden">
                  {doneCount} of {count(stepCount, 'step')}
                  {andSkipped({ skippedCount })}
                  <Meter label="Progress" tone="good" value={doneCount} max={stepCount} />
                </span>
                <StatusMark appearance={runAppearances[status]} className="w-22" />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
