import { z } from 'zod';
import { callId, demand, type Events, type Format, halves, newId, type Said, type Script } from './format.ts';
import { allowsStrict, cacheKey, callArguments, content, functionTool, openaiErrors } from './openai.ts';
import type { Part } from './steps.ts';

const toolCall = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: callArguments }) });
const message = z.discriminatedUnion('role', [
  z.object({ role: z.enum(['system', 'developer']), content }),
  z.object({ role: z.literal('user'), content }),
  z.object({
    role: z.literal('assistant'),
    content: content.nullish(),
    tool_calls: z.array(toolCall).min(1).nullish(),
  }),
  z.object({ role: z.literal('tool'), content, tool_call_id: z.string() }),
]);
const request = z.object({
  model: z.string(),
  stream: z.literal(true),
  stream_options: z.object({ include_usage: z.boolean() }).optional(),
  max_tokens: z.int().positive().optional(),
  prompt_cache_key: cacheKey,
  messages: z.array(message),
  tools: z
    .array(z.object({ function: functionTool }))
    .min(1)
    .optional(),
});

export const chat: Format = {
  ...openaiErrors,
  name: 'chat',
  path: '/chat/completions',
  errorEvent: (failure) => data(openaiErrors.errorBody(failure)),

  read(body) {
    const { model, messages, tools = [], ...options } = request.parse(body);
    demand(!(options.max_tokens && /^(gpt-[5-9]|o\d)/.test(model)), "Use 'max_completion_tokens' with this model.");
    for (const { function: tool } of tools) {
      demand(!tool.strict || allowsStrict(tool), `Invalid schema for '${tool.name}': every property must be required.`);
    }
    const system = messages.flatMap((item) => (item.role === 'system' || item.role === 'developer' ? [item] : []));
    return {
      model,
      system: system.map((item) => item.content.text).join(''),
      tools: tools.map((tool) => tool.function.name),
      messages: messages.flatMap(said),
      write: (script) => write(script, model, options.stream_options?.include_usage ?? false),
    };
  },
};

function said(item: z.infer<typeof message>): Said[] {
  if (item.role === 'user') return [{ role: 'user', ...item.content }];
  if (item.role === 'tool') return [{ role: 'tool', text: item.content.text, answers: item.tool_call_id }];
  if (item.role !== 'assistant') return [];
  const calls = item.tool_calls?.map(({ id, function: { name } }) => ({ id, name }));
  return [{ role: 'assistant', text: item.content?.text ?? '', calls }];
}

function write(script: Script, model: string, includeUsage: boolean): Events {
  const { parts, usage, has } = script;
  const head = {
    id: newId('chatcmpl'),
    object: 'chat.completion.chunk',
    created: Math.floor(Date.now() / 1000),
    model,
  };
  const chunk = (delta: object, finish: string | null = null): string =>
    data({ ...head, choices: [{ index: 0, delta, finish_reason: finish }] });
  const tokens = {
    prompt_tokens: usage.inputTokens,
    completion_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
    prompt_tokens_details: { cached_tokens: usage.cacheReadTokens },
  };
  const usageChunk = data({ ...head, choices: has('empty-choices') ? null : [], usage: tokens });
  let callIndex = 0;
  return {
    opening: (has('empty-choices') ? data({ ...head, choices: [] }) : '') + chunk({ role: 'assistant', content: '' }),
    parts: parts.map((part) => {
      const deltas =
        part.type === 'call'
          ? callPieces(part, callIndex++, script).map((piece) => ({ tool_calls: [piece] }))
          : halves(part.text).map((text) => (part.type === 'text' ? { content: text } : { reasoning_content: text }));
      return { body: deltas.map((delta) => chunk(delta)).join(''), end: '' };
    }),
    closing: [
      chunk({}, finishReason(script, callIndex > 0)),
      includeUsage && !has('no-usage') ? usageChunk : '',
      'data: [DONE]\n\n',
    ].join(''),
  };
}

function callPieces(part: Extract<Part, { type: 'call' }>, position: number, script: Script): object[] {
  const { has } = script;
  const index = has('missing-index') ? {} : { index: has('same-index') ? 0 : position };
  const first = { ...index, id: callId('call', part, script), type: 'function' };
  if (has('object-arguments'))
    return [{ ...first, function: { name: part.name, arguments: JSON.parse(part.arguments) } }];
  const name = has('repeated-name') ? part.name : undefined;
  return [
    { ...first, function: { name: part.name, arguments: '' } },
    ...halves(part.arguments).map((text) => ({ ...index, function: { name, arguments: text } })),
  ];
}

function finishReason({ cutOff, declined, has }: Script, hasCalls: boolean): string | null {
  if (cutOff) return 'length';
  if (declined) return 'content_filter';
  if (has('no-finish-reason')) return null;
  if (has('unknown-finish')) return 'eos';
  return hasCalls && !has('stop-with-calls') ? 'tool_calls' : 'stop';
}

function data(event: object): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}
