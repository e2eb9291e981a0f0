import type { ProposalKind } from '@detent/plans';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/client/trpc.ts';
import { count } from '~/space/count.ts';

export type StoredProposal = Outputs['proposal']['get'];

export const kinds = {
  plan: { label: 'Plan', mode: 'plan', item: 'step' },
  orchestration: { label: 'Orchestration', mode: 'orchestrate', item: 'ticket' },
} as const satisfies Record<ProposalKind, object>;

export const statusLabels: Record<StoredProposal['status'], string> = {
  proposed: 'Proposed',
  builtHere: 'Built here',
  rejected: 'Rejected',
  approved: 'Approved',
  executing: 'Running',
  paused: 'Paused',
  synthesizing: 'Summing up',
  completed: 'Completed',
  failed: 'Failed',
  cancelled: 'Cancelled',
};

export function describeSize({ kind, content }: StoredProposal): string {
  return count(content.tickets.length, kinds[kind].item);
}

export function useProposal(kind: ProposalKind, id: string): UseQueryResult<StoredProposal, { message: string }> {
  const trpc = useTRPC();
  return useQuery(
    kind === 'plan'
      ? trpc.plan.get.queryOptions({ planId: id })
      : trpc.orchestration.get.queryOptions({ orchestrationId: id }),
  );
}
