import type { ProposalKind } from '@detent/plans';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { errorMessage, useTRPC } from '~/shared/client/trpc.ts';
import { andSkipped } from '~/shared/runs/step-appearance.tsx';
import { useRun } from '~/shared/runs/use-run.ts';
import { AddressLink } from '~/shared/space/address-link.tsx';
import { buttonClass } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Meter } from '~/shared/ui/meter.tsx';
import { modeIcons } from '~/shared/ui/mode.tsx';
import { describeSize, kinds, type StoredProposal } from './proposal.ts';
import { ProposalStatusBadge } from './proposal-status.tsx';

interface ProposalRowProps {
  readonly proposalId: string;
  readonly kind: ProposalKind;
  /** Given where the agent has submitted it again, further down. */
  readonly replacedAt?: number;
}

/** Stands in the conversation for a proposal as it is now, with its run's progress, and opens Studio beside it. */
export function ProposalRow({ proposalId, kind, replacedAt }: ProposalRowProps): ReactNode {
  const { data, error } = useQuery(useTRPC().proposal.get.queryOptions({ proposalId }));
  const { label, mode } = kinds[kind];
  const Icon = modeIcons[mode];
  const current = replacedAt ? undefined : data;
  const absence = replacedAt ? `Revision ${replacedAt} · revised since` : error && errorMessage(error);

  return (
    <div data-mode={mode} className="flex min-w-0 items-center gap-3 rounded-xl border bg-surface p-2.5 shadow-card">
      <span
        className={cn(
          'grid size-9 shrink-0 place-items-center rounded-lg',
          replacedAt ? 'bg-hover text-muted' : 'bg-mode/8 text-mode',
        )}
      >
        <Icon aria-hidden className="size-4" />
      </span>
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
        <p className={cn('truncate font-medium text-sm', replacedAt && 'text-muted')}>
          {current?.content.goal ?? label}
        </p>
        <div className="flex min-h-5 items-center gap-2 text-muted text-xs">
          {current ? (
            <ProposalProgress proposal={current} />
          ) : (
            <span className="truncate">{absence ?? 'Loading…'}</span>
          )}
        </div>
      </div>
      <AddressLink
        to={{ tab: 'plan', proposal: proposalId, node: undefined }}
        className={buttonClass({ size: 'sm', variant: replacedAt ? 'ghost' : 'secondary' })}
      >
        {replacedAt ? 'Open latest' : 'Open'}
      </AddressLink>
    </div>
  );
}

function ProposalProgress({ proposal }: { proposal: StoredProposal }): ReactNode {
  const { kind, status, revision, runId } = proposal;
  const { data: run } = useRun(runId);
  const facts = run
    ? [`${run.doneCount} of ${run.stepCount} done${andSkipped(run)}`]
    : [describeSize(proposal), ...(revision > 1 ? [`revision ${revision}`] : [])];
  return (
    <>
      <ProposalStatusBadge status={status} />
      <span className="truncate tabular-nums">{[kinds[kind].label, ...facts].join(' · ')}</span>
      {run && !run.endedAt && (
        <Meter label="Steps done" tone="good" value={run.doneCount} max={run.stepCount} className="max-w-32 flex-1" />
      )}
    </>
  );
}
