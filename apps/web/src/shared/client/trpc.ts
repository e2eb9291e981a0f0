import { TRPCClientError } from '@trpc/client';
import type { inferRouterOutputs } from '@trpc/server';
import { createTRPCContext } from '@trpc/tanstack-react-query';
import type { AppRouter } from '~/server/routers/index.ts';

export const { TRPCProvider, useTRPC, useTRPCClient } = createTRPCContext<AppRouter>();

export type Outputs = inferRouterOutputs<AppRouter>;

type ErrorData = NonNullable<TRPCClientError<AppRouter>['data']>;

/** What the server said about an error. Undefined if it was never reached. */
export function errorData(error: unknown): ErrorData | undefined {
  return error instanceof TRPCClientError ? (error.data ?? undefined) : undefined;
}

export function errorMessage(error: { readonly message: string }): string {
  const unreached = error instanceof TRPCClientError && !error.data;
  return unreached ? 'Detent cannot be reached. Check the connection, and try again.' : error.message;
}
