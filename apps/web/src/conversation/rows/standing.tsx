import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { RequestChanges } from '~/studio/decision/request-changes.tsx';
import { useScene } from '../scene.ts';

/** Beside a proposal that came too soon: a person's request lets the agent revise the standing one at once. */
export function ReviseStanding({ proposalId }: { proposalId: string }): ReactNode {
  const { whyNotTalk } = useScene();
  const { data: proposal } = useQuery(useTRPC().proposal.get.queryOptions({ proposalId }));
  return (
    proposal?.undecided && (
      <RequestChanges proposal={proposal} size="sm" className="mb-1.5 ml-5.5" whyNot={whyNotTalk} />
    )
  );
}
