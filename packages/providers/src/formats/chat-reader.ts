import { z } from 'zod';
import { unfinishedError } from '../errors.ts';
import { isObject, type JsonObject, parseOrKeep } from '../json.ts';
import type { EventReader, StreamPart } from './format.ts';

/** Stored replies keep what a server wants back under this key. Gemini's call signatures were the first such thing. */
export const opaqueKey = 'google';

/** A field that can be left out without changing the reply, so any other value counts as none. */
const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

const callPiece = z.object({
  index: lenient(z.number()),
  id: z.unknown().optional(),
  function: lenient(z.object({ name: lenient(z.string().trim()), arguments: z.unknown().optional() })),
  extra_content: lenient(z.object({ google: z.object({ thought_signature: z.string().min(1) }) })),
});
const textPart = z.object({ type: z.literal('text'), text: z.string() });
const contentPart = z.union([
  textPart,
  z.object({ type: z.literal('thinking'), thinking: z.array(lenient(textPart)) }),
]);
const delta = z.object({
  /** Mistral sends a list of parts, with its reasoning among them. */
  content: z.union([z.string(), z.array(lenient(contentPart))]).nullish(),
  reasoning_content: z.string().nullish(),
  reasoning: z.string().nullish(),
  refusal: lenient(z.string()),
  tool_calls: z.array(lenient(callPiece)).nullish(),
});
const tokens = lenient(z.number());
const chunk = z.object({
  choices: z.array(z.object({ delta: delta.nullish(), finish_reason: lenient(z.string()) }).nullable()).nullish(),
  usage: lenient(
    z.object({
      prompt_tokens: tokens,
      completion_tokens: tokens,
      prompt_tokens_details: lenient(z.object({ cached_tokens: tokens })),
    }),
  ),
});

interface StreamedCall {
  readonly index: number | undefined;
  readonly id: unknown;
  name: string;
  arguments: string;
  thoughtSignature?: string;
}

export class ChatReader implements EventReader<StreamPart[]> {
  progress: EventReader['progress'] = 'replying';
  readonly #calls: StreamedCall[] = [];
  #openBlock: 'text' | 'reasoning' | undefined;
  #finishReason: string | undefined;
  #hasRefusal = false;
  #usage: z.output<typeof chunk>['usage'];

  read(event: JsonObject | '[DONE]'): StreamPart[] | null {
    if (event === '[DONE]') {
      this.progress = 'over';
      return [];
    }
    const { data } = chunk.safeParse(event);
    // Skipping an event could leave a hole in the middle of a file that the model is writing.
    if (!data) throw unfinishedError();
    this.#usage = data.usage ?? this.#usage;
    const choice = data.choices?.[0];
    if (!choice) return data.usage ? [] : null;
    if (choice.finish_reason) {
      this.#finishReason = choice.finish_reason;
      if (this.progress === 'replying') this.progress = 'finished';
    }
    return this.#partsOf(choice.delta ?? {});
  }

  /** The last part of a reply whose events have all been read. */
  finish(): StreamPart {
    if (this.#calls.some(({ name }) => name === '')) throw unfinishedError();
    const { prompt_tokens, completion_tokens, prompt_tokens_details } = this.#usage ?? {};
    const cacheRead = prompt_tokens_details?.cached_tokens;
    return {
      type: 'finish',
      finishReason: { unified: this.#hasRefusal ? 'content-filter' : 'other', raw: this.#finishReason },
      usage: {
        inputTokens: { total: prompt_tokens, cacheRead, cacheWrite: undefined, noCache: undefined },
        outputTokens: { total: completion_tokens, text: undefined, reasoning: undefined },
      },
    };
  }

  #partsOf({ content, reasoning_content, reasoning, refusal, tool_calls }: z.output<typeof delta>): StreamPart[] {
    this.#hasRefusal ||= Boolean(refusal);
    // Servers that send `reasoning_content` want it back; those that send `reasoning` may refuse it.
    const sendBack = reasoning_content ? { [opaqueKey]: { field: 'reasoning_content' } } : undefined;
    return [
      ...this.#write('reasoning', reasoning_content || reasoning, sendBack),
      ...(typeof content === 'string' ? [{ type: 'text' as const, text: content }] : (content ?? [])).flatMap((part) =>
        part?.type === 'thinking'
          ? this.#write('reasoning', part.thinking.map((thought) => thought?.text).join(''))
          : this.#write('text', part?.text),
      ),
      ...this.#write('text', refusal),
      ...(tool_calls ?? []).flatMap((piece) => (piece ? this.#extendCall(piece) : [])),
    ];
  }

  #write(
    block: 'text' | 'reasoning',
    text: string | null | undefined,
    providerMetadata?: Record<string, JsonObject>,
  ): StreamPart[] {
    if (!text) return [];
    const start: StreamPart[] = this.#openBlock === block ? [] : [{ type: `${block}-start`, id: block }];
    this.#openBlock = block;
    return [...start, { type: `${block}-delta`, id: block, delta: text, providerMetadata }];
  }

  /** Gives the call as it stands, once it has a name. Each later part for it replaces the one before. */
  #extendCall({ index, id, function: sent, extra_content }: z.output<typeof callPiece>): StreamPart[] {
    if (this.#openBlock === 'reasoning') this.#openBlock = undefined;
    const { name = '', arguments: given } = sent ?? {};
    const text = typeof given === 'object' && given ? JSON.stringify(given) : String(given ?? '');
    const call = this.#callFor({ index, id, name, arguments: text });
    call.name ||= name;
    call.arguments += text;
    call.thoughtSignature ??= extra_content?.google.thought_signature;
    if (call.name === '') return [];
    const { thoughtSignature } = call;
    return [
      {
        type: 'tool-call',
        toolCallId: `call${this.#calls.indexOf(call)}`,
        toolName: call.name,
        input: call.arguments,
        providerMetadata: thoughtSignature ? { [opaqueKey]: { thoughtSignature } } : undefined,
      },
    ];
  }

  /** Some servers give no index or id, and some the same one to every call. */
  #callFor(piece: StreamedCall): StreamedCall {
    const candidates = this.#calls.filter((call) => piece.index === undefined || call.index === piece.index);
    const known = candidates.findLast((call) => piece.id && call.id === piece.id) ?? candidates.at(-1);
    if (known && !startsAnother(known, piece)) return known;
    const call = { ...piece, arguments: '' };
    this.#calls.push(call);
    return call;
  }
}

/** A name alone does not start a call: some servers repeat it in every piece, even with a new id. */
function startsAnother(call: StreamedCall, piece: StreamedCall): boolean {
  if (piece.name === '' || call.name === '') return false;
  if (piece.name !== call.name) return true;
  const whole = call.arguments.trimEnd().endsWith('}') && isObject(parseOrKeep(call.arguments));
  const onlyCloses = piece.arguments.trim() === '' && Boolean(piece.id) && piece.id === call.id;
  return whole && !onlyCloses;
}
