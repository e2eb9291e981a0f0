import type { ProposalKind } from '@detent/plans';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ComponentType, createContext, use, useMemo } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useSpaceAddress } from '~/shared/space/address.ts';
import { type Space, useWhyNotHere } from '~/shared/space/space.ts';

/** What a transcript shows of proposals, which the screen gives to it. */
export interface ProposalSlots {
  readonly ProposalRow: ComponentType<{ proposalId: string; kind: ProposalKind; replacedAt?: number }>;
  readonly ReviseProposal: ComponentType<{ proposalId: string; whyNot: string | undefined }>;
}

/** The little that rows need of their space. It changes rarely, so that thousands of them need not render again. */
interface RowContextValue extends ProposalSlots {
  readonly conversations: Space['conversations'];
  /** The run that opened this space. */
  readonly runId: string | null;
  readonly whyNotTalk: string | undefined;
  readonly startThread: (input: { messageId: string }) => void;
}

export const RowContext = createContext<RowContextValue | null>(null);

export function useRowContextValue(space: Space, { ProposalRow, ReviseProposal }: ProposalSlots): RowContextValue {
  const { id: spaceId, conversations, runId } = space;
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const { go } = useSpaceAddress();
  const whyNotTalk = useWhyNotHere(space, 'talk');
  const { mutate: startThread } = useMutation(
    trpc.conversation.startThread.mutationOptions({
      async onSuccess({ id }) {
        // The page opens only conversations that its space is known to have.
        await queryClient.invalidateQueries(trpc.space.get.queryFilter({ spaceId }));
        go({ conversation: id });
      },
    }),
  );
  return useMemo(
    () => ({ conversations, runId, whyNotTalk, startThread, ProposalRow, ReviseProposal }),
    [conversations, runId, whyNotTalk, startThread, ProposalRow, ReviseProposal],
  );
}

export function useRowContext(): RowContextValue {
  const rowContext = use(RowContext);
  if (!rowContext) throw new Error('useRowContext is only for rows inside a conversation.');
  return rowContext;
}
