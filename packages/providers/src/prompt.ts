import type {
  LanguageModelV3FilePart,
  LanguageModelV3FunctionTool,
  LanguageModelV3Message as Message,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider';
import { type Call, callsOf, type ReplyPart, type Result, type Utterance } from '@detent/transcript';
import { isObject, wellFormed } from './json.ts';
import type { ModelRequest } from './model.ts';

interface PromptOptions {
  /** Where the format keeps its part of `opaque`. */
  readonly opaqueKey: string;
  /** Marks the end of a prefix to cache, for a provider that must be told. */
  readonly cacheBreakpoint?: SharedV3ProviderOptions;
}

type Content<Role> = Extract<Message, { role: Role }>['content'];

/** The messages of a request. Each depends only on what was said, so that a prefix stays the same and stays cached. */
export function promptOf(request: ModelRequest, options: PromptOptions): Message[] {
  const system: Message[] = request.system.trim() ? [{ role: 'system', content: request.system.toWellFormed() }] : [];
  const turns = request.dialogue.flatMap((utterance, index): Message[] => {
    if (utterance.from === 'user') return [{ role: 'user', content: userContent(utterance, request.images) }];
    const answered = utterance.results.length > 0 || request.dialogue[index + 1]?.from === 'user';
    // Recent models refuse to go on from words of their own.
    return [...modelMessages(utterance, request, options), ...(answered ? [] : [userMessage('[Detent] Go on.')])];
  });
  return withBreakpoints([...system, ...turns], options);
}

export function toolsOf({ tools }: ModelRequest): LanguageModelV3FunctionTool[] {
  return tools.map(({ name, description, jsonSchema }) => ({
    type: 'function',
    name,
    description: description.toWellFormed(),
    inputSchema: jsonSchema,
  }));
}

/** For an image of `promptOf`, which always has bytes. */
export function base64Of({ data }: LanguageModelV3FilePart): string {
  return Buffer.from(data as Uint8Array).toString('base64');
}

/** After the system prompt, at the end, and where the last request ended: a lookup reaches back only 20 blocks. */
function withBreakpoints(messages: Message[], { cacheBreakpoint }: PromptOptions): Message[] {
  if (!cacheBreakpoint) return messages;
  const previousEnd = messages.findLastIndex(({ role }) => role === 'assistant') - 1;
  return messages.map((message, index) =>
    message.role === 'system' || index === previousEnd || index === messages.length - 1
      ? { ...message, providerOptions: cacheBreakpoint }
      : message,
  );
}

function userContent(said: Extract<Utterance, { from: 'user' }>, images: ModelRequest['images']): Content<'user'> {
  const attached = (said.images ?? []).map(({ id, mediaType }) => {
    const data = images?.get(id);
    return data ? { type: 'file' as const, mediaType, data } : text('[An image was attached, but is not available.]');
  });
  if (said.text.trim()) return [...attached, text(said.text)];
  return attached.length > 0 ? attached : [text('[An empty message.]')];
}

function modelMessages(
  { reply, results }: Extract<Utterance, { from: 'model' }>,
  { provider, tools }: ModelRequest,
  { opaqueKey }: PromptOptions,
): Message[] {
  // Some servers refuse calls in a request that offers no tools, so there they are told in words.
  const asText = tools.length === 0;
  const content = reply.parts.flatMap((part): Content<'assistant'> => {
    const own = reply.providerId === provider.id && !asText && part.opaque?.[opaqueKey];
    const providerOptions = own ? part.opaque : undefined;
    if (part.type === 'call') return [asText ? text(callAsText(part)) : { ...toolCall(part), providerOptions }];
    if (part.type === 'text') return part.text.trim() ? [{ ...text(part.text), providerOptions }] : [];
    return own && isFollowed(part, reply.parts) ? [{ ...text(part.text), type: 'reasoning', providerOptions }] : [];
  });
  const assistant: Message = { role: 'assistant', content };
  if (results.length === 0) return [assistant];
  if (asText) return [assistant, ...results.map((result) => userMessage(`[Result]\n${result.text}`))];
  const names = new Map(callsOf(reply).map(({ id, name }) => [id, name]));
  return [assistant, { role: 'tool', content: results.map((result) => toolResult(result, names.get(result.callId))) }];
}

/** Providers refuse reasoning that leads to nothing. */
function isFollowed(reasoning: ReplyPart, parts: readonly ReplyPart[]): boolean {
  const after = parts.slice(parts.indexOf(reasoning) + 1);
  return after.some((part) => part.type === 'call' || (part.type === 'text' && part.text.trim() !== ''));
}

/** Providers refuse in a history what their own models may write: a malformed name, arguments that are no object. */
function toolCall({ id, name, input }: Call): Extract<Content<'assistant'>[number], { type: 'tool-call' }> {
  return {
    type: 'tool-call',
    toolCallId: id,
    toolName: validName(name),
    input: wellFormed(isObject(input) ? input : { invalid_arguments: input }),
  };
}

function toolResult({ callId, status, text: output }: Result, name = ''): Content<'tool'>[number] {
  const value = output.trim() ? output.toWellFormed() : '(no output)';
  return {
    type: 'tool-result',
    toolCallId: callId,
    toolName: validName(name),
    output: { type: status === 'ok' ? 'text' : 'error-text', value },
  };
}

function validName(name: string): string {
  const valid = name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed';
  // The SDKs look names up in plain objects, where `constructor` is always there.
  return valid in Object.prototype ? `${valid}_` : valid;
}

function callAsText({ name, input }: Call): string {
  return `\n[Called ${name} with ${JSON.stringify(input)}]`;
}

function userMessage(words: string): Message {
  return { role: 'user', content: [text(words)] };
}

function text(words: string): { type: 'text'; text: string } {
  return { type: 'text', text: words.toWellFormed() };
}
