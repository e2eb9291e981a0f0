import { z } from 'zod';
import {
  callId,
  demand,
  type Events,
  type Format,
  halves,
  namedEvent,
  newId,
  type Said,
  type Script,
  sign,
} from './format.ts';
import type { Failure, Part } from './steps.ts';

const cacheable = z.object({ cache_control: z.object({ type: z.literal('ephemeral') }).nullish() });
const textBlock = cacheable.extend({
  type: z.literal('text'),
  text: z.string().regex(/\S/, 'text content blocks must contain non-whitespace text'),
});
const imageBlock = cacheable.extend({
  type: z.literal('image'),
  source: z.object({ media_type: z.enum(['image/jpeg', 'image/png', 'image/gif', 'image/webp']), data: z.string() }),
});
const resultBlock = cacheable.extend({
  type: z.literal('tool_result'),
  tool_use_id: z.string(),
  is_error: z.boolean().optional(),
  content: z.union([z.string(), z.array(z.union([textBlock, imageBlock]))]).default(''),
});
const block = z.discriminatedUnion('type', [
  textBlock,
  imageBlock,
  resultBlock,
  cacheable.extend({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.looseObject({}) }),
  z.strictObject({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
]);
const blocks = z.preprocess(
  (value) => (typeof value === 'string' ? [{ type: 'text', text: value }] : value),
  z.array(block),
);

const request = z.object({
  model: z.string(),
  stream: z.literal(true),
  max_tokens: z.int().positive(),
  system: blocks.default([]),
  messages: z.array(z.object({ role: z.enum(['user', 'assistant', 'system']), content: blocks })),
  tools: z
    .array(cacheable.extend({ name: z.string(), input_schema: z.object({ type: z.literal('object') }) }))
    .default([]),
  thinking: z.object({ block_binding: z.object({ prefix_mismatch_behavior: z.string() }).optional() }).optional(),
});

type Block = z.infer<typeof block>;

const errorTypes: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

export const anthropic: Format = {
  name: 'anthropic',
  path: '/messages',
  errorBody,
  errorEvent: (failure) => namedEvent('error', errorBody(failure)),
  overflow: (tokens, limit) => ({ status: 400, message: `prompt is too long: ${tokens} tokens > ${limit} maximum` }),
  unknownModel: (model) => ({ status: 404, message: `model: ${model}` }),

  read(body, apiKey) {
    const { model, messages, thinking, ...prefix } = request.parse(body);
    const system = textOf(prefix.system);
    const tools = prefix.tools.map(({ name }) => name);
    const all = messages.flatMap(({ content }) => content);
    const marked = [...prefix.tools, ...prefix.system, ...all].filter((item) => 'cache_control' in item).length;
    demand(marked <= 4, `A maximum of 4 blocks with cache_control may be provided. Found ${marked}.`);

    const signature = (text: string): string => `${sign(apiKey, text)}.${sign(system, tools)}`;
    // From 5.1 on, a signature also binds its block to the system prompt and the tools.
    const bound = /-5-[1-9]\b/.test(model) && thinking?.block_binding?.prefix_mismatch_behavior !== 'drop_block';
    for (const item of all.filter((each) => each.type === 'thinking')) {
      const invalid = 'Invalid `signature` in `thinking` block';
      demand(item.signature.startsWith(`${sign(apiKey, item.thinking)}.`), invalid);
      demand(!bound || item.signature === signature(item.thinking), `${invalid}. It is bound to another conversation.`);
    }
    return {
      model,
      system,
      tools,
      messages: messages.flatMap(said),
      write: (script) => write(script, model, signature),
    };
  },
};

function errorBody({ status, message }: Failure): object {
  return { type: 'error', error: { type: errorTypes[status] ?? 'api_error', message } };
}

/** One user message holds results, and all that people said since: each is a message of its own in other formats. */
function said({ role, content }: z.infer<typeof request>['messages'][number]): Said[] {
  if (role === 'system') return [];
  demand(content.length > 0, 'messages: all messages must have non-empty content');
  if (role === 'assistant') {
    demand(content.at(-1)?.type !== 'thinking', 'The final block in an assistant message cannot be `thinking`.');
    return [{ role, text: textOf(content), calls: content.filter((item) => item.type === 'tool_use') }];
  }
  const spoken: Said[] = [];
  let images = 0;
  for (const item of content) {
    if (item.type === 'image') images += 1;
    if (item.type === 'tool_result') {
      const text = typeof item.content === 'string' ? item.content : textOf(item.content);
      demand(text || !item.is_error, 'tool_result: content cannot be empty if `is_error` is true');
      spoken.push({ role: 'tool', text, answers: item.tool_use_id });
    }
    if (item.type === 'text') {
      spoken.push({ role, text: item.text, images });
      images = 0;
    }
  }
  return images > 0 ? [...spoken, { role, text: '', images }] : spoken;
}

function textOf(content: readonly Block[]): string {
  return content.flatMap((item) => (item.type === 'text' ? [item.text] : [])).join('');
}

function write(script: Script, model: string, signature: (text: string) => string): Events {
  const { parts, usage, has } = script;
  const counted = (tokens: object): object => (has('no-usage') ? {} : { usage: tokens });
  const input = counted({
    input_tokens: usage.inputTokens - usage.cacheReadTokens - usage.cacheWriteTokens,
    cache_read_input_tokens: usage.cacheReadTokens,
    cache_creation_input_tokens: usage.cacheWriteTokens,
    output_tokens: 1,
  });
  const message = {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model,
    content: [],
    stop_reason: null,
    ...input,
  };
  const delta = { stop_reason: stopReason(script), stop_sequence: null };
  return {
    opening: namedEvent('message_start', { message }) + namedEvent('ping'),
    parts: parts.map((part, index) => {
      const { start, deltas } = blockOf(part, script, signature);
      const body =
        namedEvent('content_block_start', { index, content_block: start }) +
        deltas.map((piece) => namedEvent('content_block_delta', { index, delta: piece })).join('');
      const leftOpen = script.cutOff && part.type === 'call' && index === parts.length - 1;
      return { body, end: leftOpen ? '' : namedEvent('content_block_stop', { index }) };
    }),
    closing:
      namedEvent('message_delta', { delta, ...counted({ output_tokens: usage.outputTokens }) }) +
      namedEvent('message_stop'),
  };
}

function blockOf(part: Part, script: Script, signature: (text: string) => string): { start: object; deltas: object[] } {
  if (part.type === 'call') {
    return {
      start: { type: 'tool_use', id: callId('toolu', part, script), name: part.name, input: {} },
      deltas: halves(part.arguments).map((json) => ({ type: 'input_json_delta', partial_json: json })),
    };
  }
  if (part.type === 'text') {
    return {
      start: { type: 'text', text: '' },
      deltas: halves(part.text).map((text) => ({ type: 'text_delta', text })),
    };
  }
  return {
    start: { type: 'thinking', thinking: '', signature: '' },
    deltas: [
      ...halves(part.text).map((thinking) => ({ type: 'thinking_delta', thinking })),
      { type: 'signature_delta', signature: signature(part.text) },
    ],
  };
}

function stopReason({ parts, cutOff, declined, has }: Script): string | null {
  if (cutOff) return 'max_tokens';
  if (declined) return 'refusal';
  if (has('no-finish-reason')) return null;
  if (has('unknown-finish')) return 'eos';
  return parts.some(({ type }) => type === 'call') && !has('stop-with-calls') ? 'tool_use' : 'end_turn';
}
