import { randomUUID } from 'node:crypto';
import { type Caller, withLogIds } from '@detent/core';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import type { Instance } from './instance.ts';
import { appRouter } from './routers/index.ts';

export function serveTrpc(instance: Instance, request: Request): Promise<Response> {
  let caller: Promise<Caller | null> | undefined;
  const requestId = randomUUID();
  const services = withLogIds(instance.services, { requestId });
  return fetchRequestHandler({
    endpoint: '/api/trpc',
    req: request,
    router: appRouter,
    maxBatchSize: 100,
    createContext: () => ({
      ...instance,
      services,
      identify: () => (caller ??= instance.auth.identify(request.headers)),
    }),
    responseMeta: ({ type }) => ({
      headers: { 'x-request-id': requestId, ...(type !== 'subscription' && { 'cache-control': 'no-store' }) },
    }),
    onError({ error, path }) {
      if (error.code === 'INTERNAL_SERVER_ERROR')
        services.log.error({ err: error.cause ?? error, procedure: path }, 'A procedure failed');
    },
  });
}
