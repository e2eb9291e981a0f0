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
import { allowsStrict, cacheKey, callArguments, content, functionTool, openaiErrors } from './openai.ts';
import type { Part } from './steps.ts';

const item = z.union([
  z.object({
    type: z.literal('message').default('message'),
    role: z.enum(['system', 'developer', 'user', 'assistant']),
    content,
  }),
  z.object({ type: z.literal('function_call'), call_id: z.string(), name: z.string(), arguments: callArguments }),
  z.object({ type: z.literal('function_call_output'), call_id: z.string(), output: content }),
  // This server stores nothing, so a reference to an earlier item is refused, as it is with `store` off.
  z.object({ type: z.literal('reasoning'), id: z.string(), encrypted_content: z.string() }),
]);
const request = z.object({
  model: z.string(),
  stream: z.literal(true),
  max_output_tokens: z.int().min(16).optional(),
  prompt_cache_key: cacheKey,
  include: z.array(z.string()).default([]),
  input: z.array(item),
  tools: z.array(functionTool).default([]),
});

type Item = z.infer<typeof item>;

export const responses: Format = {
  ...openaiErrors,
  name: 'responses',
  path: '/responses',
  errorEvent: (failure) => namedEvent('error', { sequence_number: 0, ...openaiErrors.errorBody(failure) }),

  read(body, apiKey) {
    const { model, input, tools, include } = request.parse(body);
    for (const tool of tools) {
      // Strict is the default here, where the real API silently makes every argument required.
      demand(tool.strict === false || allowsStrict(tool), `The strict tool '${tool.name}' has optional arguments.`);
    }
    input.forEach((each, index) => {
      if (each.type !== 'reasoning') return;
      demand(each.encrypted_content === sign(apiKey, each.id), `The encrypted content of ${each.id} is not valid.`);
      const next = input.slice(index).find(({ type }) => type !== 'reasoning');
      demand(next && said(next)?.role === 'assistant', `Reasoning ${each.id} came without its following item.`);
    });
    const encrypt = (id: string): string | null =>
      include.includes('reasoning.encrypted_content') ? sign(apiKey, id) : null;
    return {
      model,
      system: input.map((each) => (each.type === 'message' && !said(each) ? each.content.text : '')).join(''),
      tools: tools.map(({ name }) => name),
      messages: messagesOf(input),
      write: (script) => write(script, model, encrypt),
    };
  },
};

function said(each: Item): Said | null {
  if (each.type === 'function_call')
    return { role: 'assistant', text: '', calls: [{ id: each.call_id, name: each.name }] };
  if (each.type === 'function_call_output') return { role: 'tool', text: each.output.text, answers: each.call_id };
  if (each.type === 'reasoning' || each.role === 'system' || each.role === 'developer') return null;
  return { role: each.role, ...each.content };
}

/** A reply's text and each of its calls are items of their own. */
function messagesOf(input: readonly Item[]): Said[] {
  const messages: Said[] = [];
  for (const next of input.flatMap((each) => said(each) ?? [])) {
    const last = next.role === 'assistant' && messages.at(-1)?.role === 'assistant' ? messages.pop() : undefined;
    const calls = [...(last?.calls ?? []), ...(next.calls ?? [])];
    messages.push({ ...next, text: (last?.text ?? '') + next.text, calls });
  }
  return messages;
}

function write(script: Script, model: string, encrypt: (id: string) => string | null): Events {
  const { parts, usage, cutOff, declined, has } = script;
  const response = { id: newId('resp'), object: 'response', created_at: Math.floor(Date.now() / 1000), model };
  const tokens = {
    input_tokens: usage.inputTokens,
    input_tokens_details: { cached_tokens: usage.cacheReadTokens },
    output_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
  };
  const reason = (cutOff && 'max_output_tokens') || (declined && 'content_filter');
  const status = reason ? 'incomplete' : 'completed';
  const ending = {
    status,
    incomplete_details: reason ? { reason } : null,
    usage: has('no-usage') ? null : tokens,
  };
  return {
    opening: namedEvent('response.created', { response: { ...response, status: 'in_progress' } }),
    parts: parts.map((part, index) => {
      const { id, kind, empty, whole } = outputOf(part, script, encrypt);
      const at = { output_index: index };
      const within = part.type === 'thinking' ? { summary_index: 0 } : { content_index: 0 };
      const deltas = halves(part.type === 'call' ? part.arguments : part.text).map((delta) =>
        namedEvent(`response.${kind}.delta`, { ...at, ...within, item_id: id, delta }),
      );
      const done = { id, ...empty, ...whole, status: index === parts.length - 1 ? status : 'completed' };
      return {
        body: namedEvent('response.output_item.added', { ...at, item: { id, ...empty } }) + deltas.join(''),
        end: namedEvent('response.output_item.done', { ...at, item: done }),
      };
    }),
    closing: namedEvent(`response.${status}`, { response: { ...response, ...ending } }),
  };
}

function outputOf(
  part: Part,
  script: Script,
  encrypt: (id: string) => string | null,
): { id: string; kind: string; empty: object; whole: object } {
  if (part.type === 'call') {
    const empty = {
      type: 'function_call',
      call_id: callId('call', part, script) ?? '',
      name: part.name,
      arguments: '',
    };
    return { id: newId('fc'), kind: 'function_call_arguments', empty, whole: { arguments: part.arguments } };
  }
  if (part.type === 'text') {
    const whole = { content: [{ type: 'output_text', text: part.text, annotations: [] }] };
    return { id: newId('msg'), kind: 'output_text', empty: { type: 'message', role: 'assistant', content: [] }, whole };
  }
  const id = newId('rs');
  const whole = { summary: [{ type: 'summary_text', text: part.text }], encrypted_content: encrypt(id) };
  return { id, kind: 'reasoning_summary_text', empty: { type: 'reasoning', summary: [] }, whole };
}
