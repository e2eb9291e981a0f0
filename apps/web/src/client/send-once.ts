import type { TRPCLink } from '@trpc/client';
import { share } from '@trpc/server/observable';
import type { AppRouter } from '~/server/routers/index.ts';

/** A mutation that repeats the last one while that is still under way is a second click, and shares its answer. */
export const sendOnceLink: TRPCLink<AppRouter> = () => {
  let last: { request: string; answer: ReturnType<ReturnType<TRPCLink<AppRouter>>> } | undefined;
  return ({ op, next }) => {
    if (op.type !== 'mutation') return next(op);
    const request = JSON.stringify([op.path, op.input]);
    // Once nobody waits for a shared answer, asking for it again sends the request again.
    if (last?.request !== request) last = { request, answer: next(op).pipe(share()) };
    return last.answer;
  };
};
