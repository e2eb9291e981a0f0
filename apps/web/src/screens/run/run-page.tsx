'use client';

import { skipToken, useQuery } from '@tanstack/react-query';
import { ListTree, Ticket, Workflow } from 'lucide-react';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { MergedBranch } from '~/features/changes/merged-branch.tsx';
import { HeaderLink } from '~/features/runs/header-link.tsx';
import { RunBar } from '~/features/runs/run-bar.tsx';
import { RunViews } from '~/features/runs/run-views.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { PageHeader } from '~/shared/layout/page.tsx';
import { useTitle } from '~/shared/layout/title.ts';
import { type Run, useRun } from '~/shared/runs/use-run.ts';
import { Loaded } from '~/shared/ui/states.tsx';
import { Time } from '~/shared/ui/time.tsx';

export function RunPage(): ReactNode {
  const query = useRun(useParams<{ runId: string }>().runId);
  const title = query.data?.name ?? 'Run';
  useTitle(title);
  return (
    <>
      <PageHeader title={title} action={query.data && <Origin run={query.data} />} />
      <Loaded query={query}>
        {(run) => (
          <>
            <div className="max-h-1/2 shrink-0 overflow-y-auto border-b px-4 py-3 md:px-5">
              <RunBar run={run} branch={<MergedBranch run={run} />} />
            </div>
            <RunViews run={run} />
          </>
        )}
      </Loaded>
    </>
  );
}

/** Who started it, and from what. */
function Origin({ run }: { run: Run }): ReactNode {
  const { workspaceId, pipelineId, proposalId, proposedIn } = run;
  // A run outlives its pipeline.
  const pipeline = useQuery(useTRPC().pipeline.get.queryOptions(pipelineId ? { pipelineId } : skipToken));
  const rootTicket = run.steps.find(({ body }) => body === 'synthesis')?.ticketId;
  return (
    <div className="flex shrink-0 items-center gap-0.5">
      <p className="mr-2 text-muted text-xs max-lg:hidden">
        Started by {run.startedByName} · <Time at={run.createdAt} />
      </p>
      {rootTicket && <HeaderLink href={paths.tickets(workspaceId, rootTicket)} icon={Ticket} label="Ticket" />}
      {proposalId && proposedIn && (
        <HeaderLink
          href={paths.space(workspaceId, proposedIn, { tab: 'plan', proposal: proposalId })}
          icon={ListTree}
          label="Plan"
        />
      )}
      {pipeline.isSuccess && (
        <HeaderLink href={paths.pipeline(workspaceId, pipeline.data.id)} icon={Workflow} label="Pipeline" />
      )}
    </div>
  );
}
