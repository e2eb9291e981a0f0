import type { ProposalKind } from '@detent/plans';
import type { ReactNode } from 'react';
import { errorMessage } from '~/client/trpc.ts';
import { AddressLink } from '~/space/address-link.tsx';
import { buttonClass } from '~/ui/button.tsx';
import { cn } from '~/ui/cn.ts';
import { modeIcons } from '~/ui/mode.tsx';
import { describeSize, kinds, statusLabels, useProposal } from './proposal.ts';

interface ProposalRowProps {
  readonly proposalId: string;
  readonly revision: number;
  readonly kind: ProposalKind;
}

/** Stands in the conversation for one revision, and opens the current one beside it. */
export function ProposalRow({ proposalId, revision, kind }: ProposalRowProps): ReactNode {
  const { data: proposal, error } = useProposal(kind, proposalId);
  const { label, mode } = kinds[kind];
  const Icon = modeIcons[mode];
  const revised = proposal !== undefined && proposal.revision > revision;
  const current = revised ? undefined : proposal;
  const absence = revised ? `Revision ${revision} · revised since` : error && errorMessage(error);

  return (
    <div data-mode={mode} className="flex min-w-0 items-center gap-3 rounded-xl border bg-surface p-2.5 shadow-card">
      <span
        className={cn(
          'grid size-9 shrink-0 place-items-center rounded-lg',
          revised ? 'bg-hover text-muted' : 'bg-mode/8 text-mode',
        )}
      >
        <Icon aria-hidden className="size-4" />
      </span>
      <div className="min-w-0 flex-1">
        <p className={cn('truncate font-medium text-sm', revised && 'text-muted')}>{current?.content.goal ?? label}</p>
        <p className="truncate text-muted text-xs">
          {current
            ? `${label} · ${describeSize(current)} · ${statusLabels[current.status].toLowerCase()}`
            : (absence ?? 'Loading…')}
        </p>
      </div>
      <AddressLink
        to={{ tab: 'plan', proposal: proposalId }}
        className={buttonClass({ size: 'sm', variant: revised ? 'ghost' : 'secondary' })}
      >
        {revised ? 'Open latest' : 'Open'}
      </AddressLink>
    </div>
  );
}
