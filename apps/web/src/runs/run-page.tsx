'use client';

import { skipToken, useQuery } from '@tanstack/react-query';
import { ListTree, Ticket, Workflow } from 'lucide-react';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPC } from '~/client/trpc.ts';
import { PageHeader } from '~/shell/page.tsx';
import { useTitle } from '~/shell/title.ts';
import { Loaded } from '~/ui/states.tsx';
import { Time } from '~/ui/time.tsx';
import { HeaderLink } from './header-link.tsx';
import { RunBar } from './run-bar.tsx';
import { RunViews } from './run-views.tsx';
import { type Run, useRun } from './use-run.ts';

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
              <RunBar run={run} />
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
