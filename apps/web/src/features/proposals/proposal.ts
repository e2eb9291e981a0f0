import type { ProposalKind } from '@detent/plans';
import type { Outputs } from '~/shared/client/trpc.ts';
import { count } from '~/shared/wording/count.ts';

export type StoredProposal = Outputs['proposal']['get'];

export const kinds = {
  plan: { label: 'Plan', mode: 'plan', item: 'step' },
  orchestration: { label: 'Orchestration', mode: 'orchestrate', item: 'ticket' },
} as const satisfies Record<ProposalKind, object>;

export function describeSize({ kind, content }: StoredProposal): string {
  return count(content.tickets.length, kinds[kind].item);
}
