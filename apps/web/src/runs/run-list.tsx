import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPC } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { count } from '~/ui/count.ts';
import { Link } from '~/ui/link.tsx';
import { byCursor, Paged } from '~/ui/paged.tsx';
import { Time } from '~/ui/time.tsx';
import { LookMark } from './look.tsx';
import { Meter } from './meter.tsx';
import { runLooks } from './run-look.ts';
import { andSkipped } from './wording.ts';

export const linkList = 'divide-y overflow-hidden rounded-lg border';
export const linkRow =
  'flex items-center gap-4 px-4 py-2.5 hover:bg-hover focus-visible:rounded-lg focus-visible:-outline-offset-2';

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
                <LookMark look={runLooks[status]} className="w-22" />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
