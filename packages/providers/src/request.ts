import type { LanguageModelV3Usage } from '@ai-sdk/provider';
import { type Endpoint, endpointOf } from './base-url.ts';
import { ProviderError, unfinishedError } from './errors.ts';
import type { StreamPart, StreamReply } from './formats/format.ts';
import type { ModelReply, ModelRequest, Provider, Usage } from './model.ts';
import { ReplyBuilder } from './reply-builder.ts';

/** A process loads only the SDKs that it uses. */
const formats: Record<Endpoint['format'], () => Promise<{ streamReply: StreamReply }>> = {
  anthropic: () => import('./formats/anthropic.ts'),
  chat: () => import('./formats/chat.ts'),
  responses: () => import('./formats/responses.ts'),
};

// Gateways pass on each vendor's own finish reason, which the SDK of their format does not know.
const refusals = /refus|filter|safety|recitation|prohibited|blocklist|sensitive|guardrail/i;
const limits = /length|max_(output_)?tokens|context_window/i;

/** One streamed request, with no retries. Calls come back as the model made them: nothing is validated or run. */
export async function requestReply(request: ModelRequest): Promise<ModelReply> {
  const builder = new ReplyBuilder();
  // Aborted on any failure too, so that a provider does not go on writing, and charging, for nobody.
  const exchange = new AbortController();
  const abort = (): void => exchange.abort();
  request.signal.addEventListener('abort', abort);
  try {
    request.signal.throwIfAborted();
    return await streamInto(builder, { ...request, signal: exchange.signal });
  } catch (error) {
    abort();
    if (request.signal.aborted) return { parts: builder.textParts(), usage: null, cutShort: 'stopped' };
    throw providerErrorIn(error);
  } finally {
    request.signal.removeEventListener('abort', abort);
  }
}

async function streamInto(builder: ReplyBuilder, request: ModelRequest): Promise<ModelReply> {
  const { format, root } = endpointOf(request.provider);
  const { streamReply } = await formats[format]();
  const stream = await streamReply(request, { baseURL: root, apiKey: keyOf(request.provider) });

  let finish: Extract<StreamPart, { type: 'finish' }> | undefined;
  for await (const event of stream) {
    request.signal.throwIfAborted();
    if (event.type === 'error') throw event.error;
    if (event.type === 'finish') finish = event;
    builder.add(event);
    if (event.type === 'text-delta' && event.delta !== '') request.onText?.(event.delta);
  }
  if (!finish || finish.finishReason.raw === 'error') throw unfinishedError();

  const { unified, raw = '' } = finish.finishReason;
  const usage = usageOf(finish.usage);
  // A filter can end a reply anywhere, so only its text is kept.
  if (unified === 'content-filter' || refusals.test(raw))
    return { parts: builder.textParts(), usage, cutShort: 'refused' };
  const cutOff = unified === 'length' || limits.test(raw);
  return { parts: builder.parts(cutOff), usage, ...(cutOff && { cutShort: 'length' }) };
}

function keyOf({ apiKey }: Provider): string {
  const key = apiKey?.trim() ?? '';
  if (/^[ -~]*$/.test(key)) return key;
  throw new ProviderError('permanent', 'The API key holds a line break or an unusual character. Paste it again.');
}

/** No request is made of zero tokens: that is how a server says that it does not count. */
function usageOf({ inputTokens: input, outputTokens: output }: LanguageModelV3Usage): Usage | null {
  const count = (tokens = 0): number => Math.max(0, Math.round(tokens));
  const cacheReadTokens = count(input.cacheRead);
  const cacheWriteTokens = count(input.cacheWrite);
  const inputTokens = Math.max(count(input.total), cacheReadTokens + cacheWriteTokens);
  return inputTokens > 0 ? { inputTokens, outputTokens: count(output.total), cacheReadTokens, cacheWriteTokens } : null;
}

/** The SDKs wrap what the transport throws. Their own errors hold the whole request, so none is kept as a cause. */
function providerErrorIn(error: unknown): ProviderError {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause instanceof ProviderError) return cause;
  }
  return new ProviderError(
    'passing',
    'The provider’s reply could not be read. Check the base URL and the provider’s kind.',
  );
}
