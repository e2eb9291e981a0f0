'use client';

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createTRPCClient, httpBatchLink, httpSubscriptionLink, splitLink, type TRPCClient } from '@trpc/client';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Toaster, toast } from 'sonner';
import type { AppRouter } from '~/server/routers/index.ts';
import { paths } from './paths.ts';
import { requestKeyHeader, sendOnceLink } from './send-once.ts';
import { errorData, errorMessage, TRPCProvider } from './trpc.ts';

const url = '/api/trpc';

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  const [trpcClient] = useState(createClient);
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        <Tooltip.Provider delayDuration={300}>{children}</Tooltip.Provider>
        <Toaster theme="system" position="top-center" className="font-sans!" />
      </TRPCProvider>
    </QueryClientProvider>
  );
}

function createClient(): TRPCClient<AppRouter> {
  return createTRPCClient<AppRouter>({
    links: [
      sendOnceLink,
      splitLink({
        condition: ({ type }) => type === 'subscription',
        true: httpSubscriptionLink({ url }),
        false: splitLink({
          condition: ({ type }) => type === 'mutation',
          true: httpBatchLink({ url, maxItems: 1, headers: requestKeyHeader }),
          false: httpBatchLink({ url, maxURLLength: 6000, maxItems: 50 }),
        }),
      }),
    ],
  });
}

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // Live events say when data is stale. Only an unreachable server is worth a second try.
      queries: {
        staleTime: 30_000,
        networkMode: 'always',
        retry: (failures, error) => !errorData(error) && failures < 2,
      },
      mutations: { networkMode: 'always' },
    },
    queryCache: new QueryCache({
      onError(error) {
        if (errorData(error)?.code === 'UNAUTHORIZED')
          location.assign(paths.signIn(location.pathname + location.search));
      },
    }),
    mutationCache: new MutationCache({
      // No failure is silent: it is a toast, unless the mutation has `meta: { inline: true }` and shows it itself.
      onError(error, _variables, _result, mutation) {
        if (!mutation.meta?.inline) toast.error(errorMessage(error));
      },
    }),
  });
}
