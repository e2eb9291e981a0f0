import type { Caller } from '@detent/core';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import type { Instance } from './instance.ts';
import { appRouter } from './routers/index.ts';

export function serveTrpc(instance: Instance, request: Request): Promise<Response> {
  let caller: Promise<Caller | null> | undefined;
  return fetchRequestHandler({
    endpoint: '/api/trpc',
    req: request,
    router: appRouter,
    maxBatchSize: 100,
    createContext: () => ({ ...instance, identify: () => (caller ??= instance.auth.identify(request.headers)) }),
    responseMeta: ({ type }) => (type === 'subscription' ? {} : { headers: { 'cache-control': 'no-store' } }),
    onError({ error, path }) {
      if (error.code === 'INTERNAL_SERVER_ERROR')
        instance.services.log.error({ err: error.cause ?? error, path }, 'A procedure failed');
    },
  });
}
