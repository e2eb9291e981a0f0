import type { LiveEvent } from '@detent/core/live';
import { getTRPCErrorFromUnknown, TRPCError } from '@trpc/server';
import { errorShape } from './api-errors.ts';
import { appRouter } from './routers/index.ts';
import type { RequestContext } from './trpc.ts';

export const livePath = 'live.events';

const pingMs = 10_000;
const clientOptions = { reconnectAfterInactivityMs: 25_000 };

const message = (event: string, data: unknown): Buffer =>
  Buffer.from(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
const end = message('return', null);

/**
 * Answers the one subscription as tRPC's adapter would. That passes each event through five generators and three
 * streams, which leaves a web server unable to keep up with 200 turns.
 */
export function serveLive(ctx: RequestContext, request: Request, onError: (error: TRPCError) => void): Response {
  const cancel = new AbortController();
  request.signal.addEventListener('abort', () => cancel.abort());
  const subscribe = async (): Promise<AsyncIterator<LiveEvent[]>> => {
    const input = JSON.parse(new URL(request.url).searchParams.get('input') ?? '{}');
    const events = await appRouter.createCaller(ctx, { signal: cancel.signal }).live.events(input);
    return events[Symbol.asyncIterator]();
  };
  let events: AsyncIterator<LiveEvent[]> | undefined;
  let pings: NodeJS.Timeout | undefined;
  let isCancelled = false;

  const body = new ReadableStream<Buffer>({
    start(stream) {
      stream.enqueue(message('connected', clientOptions));
      pings = setInterval(() => stream.enqueue(message('ping', null)), pingMs).unref();
    },
    async pull(stream) {
      let last = end;
      try {
        events ??= await subscribe();
        const { done, value } = await events.next();
        if (!done && !isCancelled) return stream.enqueue(message('message', value));
      } catch (cause) {
        last = message('serialized-error', describe(cause, onError));
      }
      clearInterval(pings);
      if (isCancelled) return;
      stream.enqueue(last);
      stream.close();
    },
    async cancel() {
      isCancelled = true;
      clearInterval(pings);
      cancel.abort();
      await events?.return?.();
    },
  });
  const headers = {
    'content-type': 'text/event-stream',
    'cache-control': 'no-cache, no-transform',
    'x-accel-buffering': 'no',
  };
  return new Response(body, { headers });
}

function describe(cause: unknown, onError: (error: TRPCError) => void): unknown {
  const error =
    cause instanceof SyntaxError ? new TRPCError({ code: 'BAD_REQUEST', cause }) : getTRPCErrorFromUnknown(cause);
  onError(error);
  return errorShape(error, livePath);
}
