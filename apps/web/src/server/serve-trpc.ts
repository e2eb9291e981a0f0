import { randomUUID } from 'node:crypto';
import type { Caller } from '@detent/core/access';
import { withLogIds } from '@detent/core/platform';
import type { TRPCError } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import type { Instance } from './instance.ts';
import { appRouter } from './routers/index.ts';
import { livePath, serveLive } from './serve-live.ts';
import type { RequestContext } from './trpc.ts';

const endpoint = '/api/trpc';

export async function serveTrpc(instance: Instance, request: Request): Promise<Response> {
  let caller: Promise<Caller | null> | undefined;
  const requestId = randomUUID();
  const services = withLogIds(instance.services, { requestId });
  const ctx: RequestContext = {
    ...instance,
    services,
    identify: () => (caller ??= instance.auth.identify(request.headers)),
  };
  const onError = ({ error, path }: { error: TRPCError; path?: string }): void => {
    if (error.code === 'INTERNAL_SERVER_ERROR')
      services.log.error({ err: error.cause ?? error, procedure: path }, 'A procedure failed');
  };
  const isLive = request.method === 'GET' && new URL(request.url).pathname === `${endpoint}/${livePath}`;
  const response = isLive
    ? serveLive(ctx, request, (error) => onError({ error, path: livePath }))
    : await fetchRequestHandler({
        endpoint,
        req: request,
        router: appRouter,
        maxBatchSize: 100,
        createContext: ({ info }) => ({
          ...ctx,
          requestKey: info.calls.length === 1 ? request.headers.get('x-request-key') : null,
        }),
        responseMeta: () => ({ headers: { 'cache-control': 'no-store' } }),
        onError,
      });
  response.headers.set('x-request-id', requestId);
  return response;
}
