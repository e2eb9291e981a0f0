import { createAnthropic } from '@ai-sdk/anthropic';
import { modelAbilities } from '../catalog.ts';
import { isObject, type JsonObject } from '../json.ts';
import { promptOf, toolsOf } from '../prompt.ts';
import { sdkFetch } from '../transport.ts';
import type { EventReader, StreamReply } from './format.ts';

const cacheBreakpoint = { anthropic: { cacheControl: { type: 'ephemeral' } } };
/** The system prompt and the tools change with the mode. Unless told to drop thinking that is bound to them, the API refuses. */
const dropStaleThinking = {
  anthropic: { thinking: { type: 'adaptive', blockBinding: { prefixMismatchBehavior: 'drop_block' } } },
};

export const streamReply: StreamReply = async (request, connection) => {
  const sdk = createAnthropic({ ...connection, fetch: sdkFetch(request, new MessagesReader()) });
  const { stream } = await sdk.messages(request.provider.model).doStream({
    prompt: promptOf(request, { opaqueKey: 'anthropic', cacheBreakpoint }),
    tools: toolsOf(request),
    maxOutputTokens: request.maxOutputTokens,
    providerOptions: modelAbilities(request.provider).bindsThinking ? dropStaleThinking : {},
  });
  return stream;
};

class MessagesReader implements EventReader {
  progress: EventReader['progress'] = 'replying';

  read(event: JsonObject | '[DONE]'): JsonObject | null {
    if (event === '[DONE]') return null;
    switch (event.type) {
      case 'message_start':
        return { ...event, message: withUsage(event.message, { input_tokens: 0 }) };
      case 'content_block_start':
        return isObject(event.content_block) && event.content_block.type === 'tool_use'
          ? { ...event, content_block: { ...event.content_block, id: `call${event.index}` } }
          : event;
      case 'content_block_delta':
      case 'content_block_stop':
        return event;
      case 'message_delta':
        return withUsage(event, { output_tokens: 0 });
      case 'message_stop':
        this.progress = 'over';
        return event;
      default:
        return null;
    }
  }
}

function withUsage(holder: unknown, fallback: JsonObject): JsonObject {
  const fields = isObject(holder) ? holder : {};
  return { ...fields, usage: { ...fallback, ...(isObject(fields.usage) ? fields.usage : {}) } };
}
