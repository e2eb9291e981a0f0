import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { ReadableStream as NodeStream } from 'node:stream/web';
import { createParser } from 'eventsource-parser';
import { connectionError, errorFromResponse, ProviderError, safeQuote, unfinishedError } from './errors.ts';
import type { EventReader } from './formats/format.ts';
import { isObject, type JsonObject, parseOrKeep } from './json.ts';
import type { ModelRequest, Provider } from './model.ts';
import { UsageTracker } from './usage-tracker.ts';

/** Reasoning models think in silence for minutes, and local servers take as long over a big prompt. */
const defaultStallMs = 180_000;
/** Keep-alives buy a provider this many stall periods, and no more. */
const keepAlivePeriods = 5;
/** A kept connection that breaks this soon was already closed, so the request never arrived. */
const staleConnectionMs = 1000;
const gatewayTimeouts = [504, 524];
const maxErrorLength = 64 * 1024;
const maxEventLength = 16 * 1024 * 1024;

type Exchange = Required<Pick<ModelRequest, 'provider' | 'signal' | 'stallMs' | 'tracker'>>;

/**
 * Makes a request, and gives what `reader` makes of its events, a batch for each piece of the response. It is built on
 * node:http, which follows no redirect, has no time limits but ours and costs less per request. Every failure of the
 * provider is found here, and thrown as a `ProviderError`.
 */
export async function postForEvents<Output>(
  url: string,
  init: RequestInit | undefined,
  { provider, signal, stallMs = defaultStallMs, tracker = new UsageTracker() }: ModelRequest,
  reader: EventReader<Output>,
): Promise<AsyncIterable<Output[]>> {
  const exchange = { provider, signal, stallMs, tracker };
  const response = await post(new URL(url), init, exchange);
  const { statusCode = 0, headers } = response;
  if (statusCode >= 300 || /text\/html|application\/json/.test(headers['content-type'] ?? '')) {
    if (gatewayTimeouts.includes(statusCode)) tracker.failed();
    else tracker.refused();
    throw await errorIn(response, provider);
  }
  return readEvents(response, reader, exchange);
}

/** The `fetch` under a vendor's SDK, for one request. The SDK gets only the events that `reader` passes on. */
export function sdkFetch(request: ModelRequest, reader: EventReader): typeof fetch {
  async function* encode(batches: AsyncIterable<JsonObject[]>): AsyncGenerator<Buffer> {
    for await (const batch of batches)
      yield Buffer.from(batch.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  }
  return async (url, init) => {
    const batches = await postForEvents(String(url), init, request, reader);
    return new Response(NodeStream.from(encode(batches)) as ReadableStream);
  };
}

function post(
  url: URL,
  init: RequestInit | undefined,
  { signal, stallMs, tracker }: Exchange,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const headers = Object.fromEntries(new Headers(init?.headers));
    const client = url.protocol === 'https:' ? https : http;
    const request = client.request(url, { method: 'POST', headers, timeout: stallMs });
    const began = performance.now();
    let response: IncomingMessage | undefined;
    request.on('finish', () => tracker.sent());
    request.on('response', (message) => {
      response = message.setEncoding('utf8');
      resolve(response);
    });
    // With Node's own `signal` option, an abort just as the response ends is an uncaught error on the socket.
    signal.addEventListener('abort', () => (response ?? request).destroy());
    request.on('timeout', () => (response ?? request).destroy(stallError(stallMs)));
    request.on('error', (error: NodeJS.ErrnoException) => {
      const failure = error instanceof ProviderError ? error : connectionError(url.host, error.code);
      const wasStale = request.reusedSocket && performance.now() - began < staleConnectionMs;
      const isOurs = signal.aborted || failure === error;
      if (!isOurs && (failure.reason === 'permanent' || wasStale)) tracker.refused();
      reject(failure);
    });
    request.end(init?.body);
  });
}

async function errorIn(response: IncomingMessage, provider: Provider): Promise<ProviderError> {
  const { statusCode: status = 0, headers } = response;
  if (status < 400 && headers.location) {
    response.destroy();
    const target = safeQuote(provider, headers.location);
    return new ProviderError('permanent', `The base URL redirects to ${target}. If you trust that address, use it.`);
  }
  const body = parseOrKeep(await errorBodyOf(response));
  // Some gateways report a failure upstream with 200 and an error.
  if (status < 300 && isObject(body) && isObject(body.error)) return errorFromResponse(provider, { body });
  return errorFromResponse(provider, { status, body, retryAfterMs: retryAfterMs(headers) });
}

/** As much of an error's body as arrives soon: the status says enough without it. */
function errorBodyOf(response: IncomingMessage): Promise<string> {
  return new Promise((resolve) => {
    let text = '';
    const deadline = setTimeout(() => response.destroy(), 5000);
    response.on('data', (chunk: string) => {
      text += chunk;
      if (text.length > maxErrorLength) response.destroy();
    });
    response.on('close', () => {
      clearTimeout(deadline);
      resolve(text);
    });
  });
}

function retryAfterMs(headers: IncomingMessage['headers']): number | undefined {
  const after = headers['retry-after'] ?? '';
  const candidates = [
    Number.parseFloat(String(headers['retry-after-ms'])),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const wait = candidates.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

/** Ends only after a finished reply, and fails otherwise. */
async function* readEvents<Output>(
  response: IncomingMessage,
  reader: EventReader<Output>,
  exchange: Exchange,
): AsyncGenerator<Output[]> {
  const keepAliveLimitMs = exchange.stallMs * keepAlivePeriods;
  const keepAliveTimer = setTimeout(() => response.destroy(stallError(keepAliveLimitMs)), keepAliveLimitMs);
  const batch: Output[] = [];
  const parser = createParser({
    maxBufferSize: maxEventLength,
    onEvent({ data }) {
      const event = data === '[DONE]' ? data : parseEvent(data, exchange);
      const output = event && reader.read(event);
      if (output) batch.push(output);
    },
  });

  try {
    for await (const chunk of response.iterator({ destroyOnReturn: false })) {
      parser.feed(chunk);
      if (batch.length === 0) continue;
      keepAliveTimer.refresh();
      yield batch.splice(0);
      if (reader.progress === 'over') return;
    }
  } catch (error) {
    if (error instanceof ProviderError) throw error;
  } finally {
    clearTimeout(keepAliveTimer);
    // Draining keeps the connection for reuse, without waiting for a server that never ends its response.
    response.resume();
  }
  // The last event may lack its blank line.
  if (response.complete) parser.feed('\n\n');
  if (reader.progress === 'replying') throw unfinishedError();
  if (batch.length > 0) yield batch;
}

function parseEvent(data: string, { provider, tracker }: Exchange): JsonObject | null {
  const event = parseOrKeep(data);
  if (!isObject(event)) {
    // Skipping a broken event could leave a hole in the middle of a file that the model is writing.
    if (data.startsWith('{')) throw unfinishedError();
    return null;
  }
  tracker.read(event);
  if (!event.error && event.type !== 'error' && event.type !== 'response.failed') return event;
  tracker.failed();
  throw errorFromResponse(provider, { body: event.type === 'response.failed' ? event.response : event });
}

function stallError(ms: number): ProviderError {
  return new ProviderError('passing', `The provider stalled: no part of its reply came for ${ms / 1000} seconds.`);
}
