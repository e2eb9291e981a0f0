import type { LanguageModelV3Message as Message } from '@ai-sdk/provider';
import type { ModelRequest } from './model.ts';
import { base64Of, promptOf } from './prompt.ts';

/** A message as Anthropic's API takes it. */
export interface AnthropicMessage {
  readonly role: 'user' | 'assistant';
  readonly content: { readonly type: string; readonly [field: string]: unknown }[];
}

type Part = Exclude<Message, { role: 'system' }>['content'][number];

/** The dialogue that a request to Anthropic would hold, for a program that makes the request itself. */
export function anthropicMessages(request: ModelRequest, toolName: (name: string) => string): AnthropicMessage[] {
  const messages: AnthropicMessage[] = [];
  for (const { role, content } of promptOf(request, { opaqueKey: 'anthropic' })) {
    if (role === 'system') continue;
    const blocks = content.flatMap((part) => blockOf(part, toolName) ?? []);
    const last = messages.at(-1);
    const joins = role === 'user' && last?.role === 'user' && last.content.every(({ type }) => type !== 'tool_result');
    if (joins) last.content.push(...blocks);
    else messages.push({ role: role === 'assistant' ? role : 'user', content: blocks });
  }
  return messages;
}

function blockOf(part: Part, toolName: (name: string) => string): AnthropicMessage['content'][number] | undefined {
  switch (part.type) {
    case 'text':
      return { type: 'text', text: part.text };
    case 'file':
      return { type: 'image', source: { type: 'base64', media_type: part.mediaType, data: base64Of(part) } };
    case 'reasoning': {
      const { signature, redactedData } = part.providerOptions?.anthropic ?? {};
      return redactedData
        ? { type: 'redacted_thinking', data: redactedData }
        : { type: 'thinking', thinking: part.text, signature };
    }
    case 'tool-call':
      return { type: 'tool_use', id: part.toolCallId, name: toolName(part.toolName), input: part.input };
    case 'tool-result':
      return {
        type: 'tool_result',
        tool_use_id: part.toolCallId,
        is_error: part.output.type === 'error-text',
        content: 'value' in part.output ? part.output.value : '',
      };
    default:
      return undefined;
  }
}
