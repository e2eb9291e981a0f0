import type { Operation, TRPCLink } from '@trpc/client';
import { observable, share, tap } from '@trpc/server/observable';
import { v4 } from 'uuid';
import type { AppRouter } from '~/server/routers/index.ts';

type Link = ReturnType<TRPCLink<AppRouter>>;

/** A mutation that repeats the last one while that is still under way is a second click, and shares its answer. */
export const sendOnceLink: TRPCLink<AppRouter> = () => {
  let last: { request: string; answer: ReturnType<Link> } | undefined;
  return ({ op, next }) => {
    if (op.type !== 'mutation') return next(op);
    const request = JSON.stringify([op.path, op.input]);
    // Once nobody waits for a shared answer, asking for it again sends the request again.
    if (last?.request !== request) last = { request, answer: withRequestKey({ op, next }).pipe(share()) };
    return last.answer;
  };
};

/** The key stays the same until the server has answered, so that it knows a second try for what it is. */
const withRequestKey: Link = ({ op, next }) => {
  let requestKey = v4();
  const renew = (): void => {
    requestKey = v4();
  };
  return observable((observer) =>
    next({ ...op, context: { ...op.context, requestKey } })
      .pipe(tap({ next: renew, error: ({ data }) => data && renew() }))
      .subscribe(observer),
  );
};

/** For a batch of one mutation. */
export function requestKeyHeader({
  opList: [op],
}: {
  opList: readonly [Operation, ...Operation[]];
}): Record<string, string> {
  return { 'x-request-key': String(op.context.requestKey) };
}
