import { createOpenAI } from '@ai-sdk/openai';
import type { JsonObject } from '../json.ts';
import { promptOf, toolsOf } from '../prompt.ts';
import { sdkFetch } from '../transport.ts';
import type { EventReader, StreamReply } from './format.ts';

export const streamReply: StreamReply = async (request, connection) => {
  const sdk = createOpenAI({ ...connection, fetch: sdkFetch(request, new ResponsesReader()) });
  const { stream } = await sdk.responses(request.provider.model).doStream({
    prompt: promptOf(request, { opaqueKey: 'openai' }),
    // Left unsaid, `strict` would make optional arguments required.
    tools: toolsOf(request).map((tool) => ({ ...tool, strict: false })),
    maxOutputTokens: request.maxOutputTokens,
    // With `store` off, the SDK asks for reasoning in encrypted form, and the transcript keeps it.
    providerOptions: { openai: { store: false, promptCacheKey: request.cacheKey } },
  });
  return stream;
};

class ResponsesReader implements EventReader {
  progress: EventReader['progress'] = 'replying';

  read(event: JsonObject | '[DONE]'): JsonObject | null {
    if (event === '[DONE]' || !String(event.type).startsWith('response.')) return null;
    if (event.type === 'response.completed' || event.type === 'response.incomplete') this.progress = 'over';
    return event;
  }
}
