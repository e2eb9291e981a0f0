import type { LanguageModelV3Message as Message } from '@ai-sdk/provider';
import type { ModelRequest } from '../model.ts';
import { base64Of, promptOf, toolsOf } from '../prompt.ts';
import { postForEvents } from '../transport.ts';
import { ChatReader, opaqueKey } from './chat-reader.ts';
import type { StreamReply } from './format.ts';

/** Chat Completions needs no SDK: its servers differ so much that each event would have to be rewritten for one. */
export const streamReply: StreamReply = async (request, { baseURL, apiKey }) => {
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'detent',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  const reader = new ChatReader();
  const init = { headers, body: JSON.stringify(bodyOf(request)) };
  const batches = await postForEvents(`${baseURL}/chat/completions`, init, request, reader);
  return (async function* () {
    for await (const batch of batches) yield* batch.flat();
    yield reader.finish();
  })();
};

function bodyOf(request: ModelRequest): object {
  const { provider, maxOutputTokens, cacheKey } = request;
  const tools = toolsOf(request).map(({ type, name, description, inputSchema }) => ({
    type,
    function: { name, description, parameters: inputSchema },
  }));
  return {
    model: provider.model,
    messages: promptOf(request, { opaqueKey }).flatMap(chatMessages),
    tools: tools.length > 0 ? tools : undefined,
    stream: true,
    stream_options: { include_usage: true },
    // OpenAI's reasoning models refuse `max_tokens`; other servers refuse fields that they do not know.
    ...(provider.kind === 'openai'
      ? { max_completion_tokens: maxOutputTokens, prompt_cache_key: cacheKey }
      : { max_tokens: maxOutputTokens }),
  };
}

function chatMessages({ role, content }: Message): object[] {
  switch (role) {
    case 'system':
      return [{ role, content }];
    case 'user': {
      const parts = content.map((part) =>
        part.type === 'text'
          ? { type: 'text', text: part.text }
          : { type: 'image_url', image_url: { url: `data:${part.mediaType};base64,${base64Of(part)}` } },
      );
      // A server that takes no images may take no list either.
      return [{ role, content: (parts.length === 1 && parts[0]?.text) || parts }];
    }
    case 'assistant':
      return [assistantMessage(content)];
    case 'tool':
      return content
        .filter((part) => part.type === 'tool-result')
        .map(({ toolCallId, output }) => ({
          role,
          tool_call_id: toolCallId,
          content: 'value' in output && output.value,
        }));
  }
}

function assistantMessage(parts: Extract<Message, { role: 'assistant' }>['content']): object {
  const textOf = (type: 'text' | 'reasoning'): string =>
    parts.map((part) => (part.type === type ? part.text : '')).join('');
  const calls = parts
    .filter((part) => part.type === 'tool-call')
    .map(({ toolCallId, toolName, input, providerOptions }) => {
      const signature = providerOptions?.[opaqueKey]?.thoughtSignature;
      return {
        id: toolCallId,
        type: 'function',
        function: { name: toolName, arguments: JSON.stringify(input) },
        extra_content: signature && { google: { thought_signature: signature } },
      };
    });
  return {
    role: 'assistant',
    content: textOf('text') || (calls.length > 0 ? null : ''),
    reasoning_content: textOf('reasoning') || undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
}
