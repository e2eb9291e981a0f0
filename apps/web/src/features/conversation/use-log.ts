import { type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { join, type Log, type ReadPage, readSince } from './transcript/log.ts';

interface LogState {
  readonly query: UseQueryResult<Log>;
  readonly loadingEarlier: boolean;
  loadEarlier(cursor: number): void;
}

/**
 * The loaded end of a conversation, which grows both ways. An infinite query would fetch every page again for each new
 * entry, and drop its oldest entries as it did.
 */
export function useLog(conversationId: string): LogState {
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const queryKey: readonly unknown[] = useTRPC().conversation.entries.queryKey({ conversationId });
  const known = (): Log | undefined => queryClient.getQueryData(queryKey);
  const read: ReadPage = (page) => client.conversation.entries.query({ conversationId, ...page });

  const query = useQuery({
    queryKey,
    async queryFn() {
      const fresh = await readSince(known(), read);
      return join(known(), fresh);
    },
    staleTime: 0,
    structuralSharing: false,
    meta: { unpaced: true },
  });
  const earlier = useMutation({
    mutationFn: (cursor: number) => read({ cursor }),
    onSuccess: (page) => queryClient.setQueryData<Log>(queryKey, (log) => log && join(page, log)),
  });
  return { query, loadingEarlier: earlier.isPending, loadEarlier: earlier.mutate };
}
