import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { Json } from '@detent/transcript';
import { isObject, type JsonObject, parseOrKeep } from '../json.ts';
import type { EventReader, Wire } from './format.ts';

/** The SDK files Gemini's call signatures under the provider's name, and replays them only from this one. */
const opaqueKey = 'google';

export const wire: Wire = {
  opaqueKey,
  reader: () => new ChatReader(),
  model: ({ provider, cacheKey }, settings) =>
    createOpenAICompatible({
      ...settings,
      name: opaqueKey,
      includeUsage: true,
      // OpenAI's reasoning models refuse `max_tokens`; other servers refuse fields that they do not know.
      transformRequestBody: (body) =>
        provider.kind === 'openai'
          ? { ...body, max_tokens: undefined, max_completion_tokens: body.max_tokens, prompt_cache_key: cacheKey }
          : body,
    }).chatModel(provider.model),
};

interface StreamedCall {
  readonly index: Json | undefined;
  readonly id: Json | undefined;
  name: string;
  arguments: string;
}

class ChatReader implements EventReader {
  progress: EventReader['progress'] = 'replying';
  reasoningMetadata: EventReader['reasoningMetadata'];
  readonly #calls: StreamedCall[] = [];

  read(event: JsonObject | '[DONE]'): JsonObject | null {
    if (event === '[DONE]') {
      const reasonGiven = this.progress !== 'replying';
      this.progress = 'over';
      return { choices: reasonGiven ? [] : [{ finish_reason: 'stop' }] };
    }
    const [choice] = Array.isArray(event.choices) ? event.choices : [];
    if (!isObject(choice)) return event.usage ? { choices: [], usage: event.usage } : null;
    if (choice.finish_reason) this.progress = 'finished';

    const { role: _role, tool_calls: pieces, ...delta } = isObject(choice.delta) ? choice.delta : {};
    // Servers that send `reasoning_content` want it back; those that send `reasoning` may refuse it.
    if (delta.reasoning_content) this.reasoningMetadata ??= { [opaqueKey]: { field: 'reasoning_content' } };
    const calls = Array.isArray(pieces) ? pieces.filter(isObject).map((piece) => this.#mendCall(piece)) : null;
    return {
      choices: [{ delta: { ...delta, tool_calls: calls }, finish_reason: choice.finish_reason || null }],
      usage: event.usage,
    };
  }

  /** Numbers the calls afresh: given no index, or one index for all, the SDK drops or merges arguments. */
  #mendCall(piece: JsonObject): JsonObject {
    const sent = isObject(piece.function) ? piece.function : {};
    const name = typeof sent.name === 'string' ? sent.name.trim() : '';
    const text = typeof sent.arguments === 'object' && sent.arguments ? JSON.stringify(sent.arguments) : sent.arguments;

    const call = this.#callFor(piece, name, String(text ?? ''));
    const newName = call.name === '' && name !== '' ? name : null;
    call.name ||= name;
    call.arguments += text ?? '';
    const index = this.#calls.indexOf(call);
    return {
      index,
      id: `call${index}`,
      function: { name: newName, arguments: text },
      extra_content: piece.extra_content,
    };
  }

  #callFor({ index, id }: JsonObject, name: string, text: string): StreamedCall {
    const candidates = this.#calls.filter((call) => typeof index !== 'number' || call.index === index);
    const known = candidates.findLast((call) => id && call.id === id) ?? candidates.at(-1);
    if (known && !startsAnother(known, { id, name, text })) return known;
    const call = { index, id, name: '', arguments: '' };
    this.#calls.push(call);
    return call;
  }
}

/** A name alone does not start a call: some servers repeat it in every piece, even with a new id. */
function startsAnother(call: StreamedCall, piece: { id: Json | undefined; name: string; text: string }): boolean {
  if (piece.name === '' || call.name === '') return false;
  if (piece.name !== call.name) return true;
  const whole = call.arguments.trimEnd().endsWith('}') && isObject(parseOrKeep(call.arguments));
  const onlyCloses = piece.text.trim() === '' && Boolean(piece.id) && piece.id === call.id;
  return whole && !onlyCloses;
}
