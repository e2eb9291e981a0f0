import { createAnthropic } from '@ai-sdk/anthropic';
import type { SharedV3ProviderOptions } from '@ai-sdk/provider';
import { isObject, type JsonObject } from '../json.ts';
import { promptOf, toolsOf } from '../prompt.ts';
import { sdkFetch } from '../transport.ts';
import type { EventReader, StreamReply } from './format.ts';

const cacheBreakpoint = { anthropic: { cacheControl: { type: 'ephemeral' } } };

export const streamReply: StreamReply = async (request, connection) => {
  const sdk = createAnthropic({ ...connection, fetch: sdkFetch(request, new MessagesReader()) });
  const { stream } = await sdk.messages(request.provider.model).doStream({
    prompt: promptOf(request, { opaqueKey: 'anthropic', cacheBreakpoint }),
    tools: toolsOf(request),
    maxOutputTokens: request.maxOutputTokens,
    providerOptions: thinkingOptions(request.provider.model),
  });
  return stream;
};

/**
 * From 5.1 on, Haiku aside, signatures also cover the system prompt and the tools, and both change with the mode.
 * Unless told to drop such thinking, the API refuses the request.
 */
function thinkingOptions(model: string): SharedV3ProviderOptions {
  const [, major, minor = 0] = /claude-(?!haiku)[a-z]+-(\d+)(?:[-.](\d)(?!\d))?/.exec(model) ?? [];
  const bindsThinking = Number(`${major}.${minor}`) >= 5.1;
  const thinking = { type: 'adaptive', blockBinding: { prefixMismatchBehavior: 'drop_block' } };
  return bindsThinking ? { anthropic: { thinking } } : {};
}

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
