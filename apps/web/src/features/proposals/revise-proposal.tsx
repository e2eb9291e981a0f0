import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { RequestChanges } from './studio/decision/request-changes.tsx';

/** Beside a proposal that came too soon: a person's request lets the agent revise the undecided one at once. */
export function ReviseProposal({ proposalId, whyNot }: { proposalId: string; whyNot: string | undefined }): ReactNode {
  const { data: proposal } = useQuery(useTRPC().proposal.get.queryOptions({ proposalId }));
  return (
    proposal?.undecided && <RequestChanges proposal={proposal} size="sm" className="mb-1.5 ml-5.5" whyNot={whyNot} />
  );
}
