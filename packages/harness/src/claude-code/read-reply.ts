import { surfacePrefix } from '@detent/modes';
import {
  argumentsOf,
  errorFromResponse,
  type ModelReply,
  type ModelRequest,
  newCallId,
  type Usage,
} from '@detent/providers';
import type { ReplyPart } from '@detent/transcript';
import { z } from 'zod';
import type { Block, OutputEvent, StreamedUsage } from './events.ts';

export interface ReplyWithCallIds extends ModelReply {
  /** Claude Code's id of each call, by ours. */
  readonly toolUseIds: Map<string, string>;
}

const unparsed = z.object({ __unparsedToolInput: z.object({ raw: z.string() }) });

/**
 * Reads up to the end of a message with calls, or to the end of Claude Code's work. After a cut-off or empty message
 * it asks again by itself, so one reply can be several messages.
 */
export async function readReply(
  next: () => Promise<OutputEvent>,
  { provider, tools, onText, tracker }: ModelRequest,
): Promise<ReplyWithCallIds> {
  const blocks: Block[] = [];
  const usages: StreamedUsage[] = [];
  let message: Block[] = [];
  let isCutOff = false;
  const replySoFar = (): ReplyWithCallIds => {
    const toolUseIds = new Map<string, string>();
    const parts = blocks.map((block) => partOf(block, tools, toolUseIds));
    return { parts, toolUseIds, usage: usageOf(usages), ...(isCutOff && { cutShort: 'length' }) };
  };

  for (;;) {
    const event = await next();
    if (event.type === 'assistant') message.push(...event.message.content);
    if (event.type === 'result') {
      if (!event.is_error || isCutOff) return replySoFar();
      const body = { message: event.result ?? event.errors?.join(' ') ?? '', type: event.api_error_type };
      throw errorFromResponse(provider, { status: event.api_error_status ?? undefined, body });
    }
    if (event.type !== 'stream_event') continue;
    const streamed = event.event;
    switch (streamed.type) {
      case 'message_start':
        // What is left here is of a message that broke off.
        message = [];
        // The output count with which a message starts is a placeholder.
        usages.push({ ...streamed.message.usage, output_tokens: 0 });
        tracker?.sent();
        tracker?.report(usageOf(usages));
        break;
      case 'content_block_delta':
        if (streamed.delta.text) onText?.(streamed.delta.text);
        tracker?.wrote(streamed.delta.text ?? streamed.delta.thinking ?? streamed.delta.partial_json ?? '');
        break;
      case 'message_delta':
        isCutOff = streamed.delta.stop_reason === 'max_tokens';
        usages.push({
          ...usages.pop(),
          ...Object.fromEntries(Object.entries(streamed.usage).filter(([, count]) => count)),
        });
        tracker?.report(usageOf(usages));
        if (streamed.delta.stop_reason === 'refusal') {
          const parts = [...blocks, ...message].filter((block) => block.type === 'text');
          return { parts, toolUseIds: new Map(), usage: usageOf(usages), cutShort: 'refused' };
        }
        break;
      case 'message_stop':
        blocks.push(...message.splice(0));
        if (blocks.some(({ type }) => type === 'tool_use')) return replySoFar();
    }
  }
}

function partOf(block: Block, tools: ModelRequest['tools'], toolUseIds: Map<string, string>): ReplyPart {
  switch (block.type) {
    case 'text':
      return block;
    case 'thinking':
      return { type: 'reasoning', text: block.thinking, opaque: { anthropic: { signature: block.signature } } };
    case 'redacted_thinking':
      return { type: 'reasoning', text: '', opaque: { anthropic: { redactedData: block.data } } };
    case 'tool_use': {
      const id = newCallId();
      toolUseIds.set(id, block.id);
      const raw = unparsed.safeParse(block.input).data?.__unparsedToolInput.raw;
      const input = raw ?? argumentsOf(JSON.stringify(block.input ?? {}));
      return { type: 'call', id, name: nameOf(block.name, tools), input };
    }
  }
}

/** Claude Code tells the model that a name without the prefix does not exist, so such a call must not run. */
function nameOf(called: string, tools: ModelRequest['tools']): string {
  if (called.startsWith(surfacePrefix)) return called.slice(surfacePrefix.length);
  return tools.some(({ name }) => name === called) ? `unprefixed_${called}` : called;
}

function usageOf(usages: readonly StreamedUsage[]): Usage | null {
  const sum = (field: keyof StreamedUsage): number => usages.reduce((total, usage) => total + (usage[field] ?? 0), 0);
  const cacheReadTokens = sum('cache_read_input_tokens');
  const cacheWriteTokens = sum('cache_creation_input_tokens');
  const inputTokens = sum('input_tokens') + cacheReadTokens + cacheWriteTokens;
  return inputTokens > 0
    ? { inputTokens, outputTokens: sum('output_tokens'), cacheReadTokens, cacheWriteTokens }
    : null;
}
