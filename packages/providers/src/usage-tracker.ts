import { z } from 'zod';
import { isObject, type JsonObject } from './json.ts';
import type { Usage } from './model.ts';

const count = z.int().nonnegative().optional().catch(undefined);
const details = z.object({ cached_tokens: count }).optional().catch(undefined);

/** The three formats' counts. Anthropic's `input_tokens` leaves the cached ones out, and the others' include them. */
const usage = z
  .object({
    input_tokens: count,
    prompt_tokens: count,
    output_tokens: count,
    completion_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
    input_tokens_details: details,
    prompt_tokens_details: details,
  })
  .transform((sent): Usage => {
    const { cache_read_input_tokens: read = 0, cache_creation_input_tokens: written = 0 } = sent;
    return {
      inputTokens: sent.prompt_tokens ?? (sent.input_tokens ?? 0) + read + written,
      outputTokens: sent.completion_tokens ?? sent.output_tokens ?? 0,
      cacheReadTokens: (sent.input_tokens_details ?? sent.prompt_tokens_details)?.cached_tokens ?? read,
      cacheWriteTokens: written,
    };
  });

const eventUsage = z.union([
  z.object({ usage }).transform((event) => event.usage),
  z.object({ response: z.object({ usage }) }).transform(({ response }) => response.usage),
  // The output count with which a message starts is a placeholder.
  z.object({ message: z.object({ usage }) }).transform(({ message }) => ({ ...message.usage, outputTokens: 0 })),
]);

/** The fields in which a delta carries text, thinking or a call's arguments, in any of the formats. */
const outputFields = ['text', 'thinking', 'partial_json', 'content', 'reasoning', 'reasoning_content', 'arguments'];

/** A provider that has held a request for this long was working on it, whatever it says in the end. */
const longestRefusalMs = 20_000;

/** What one request has used so far. It outlives a request that breaks, which providers bill all the same. */
export class UsageTracker {
  /** Of thinking, text and calls. */
  outputBytes = 0;
  /** The provider's own latest counts, each zero until it has sent one. */
  reported: Usage = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
  readonly #began = performance.now();
  #isSent = false;
  #isRefused = false;
  #hasOutput = false;

  /** False for a request that never reached the provider, or that it turned down before doing any work. */
  get isBillable(): boolean {
    return (this.#isSent && !this.#isRefused) || this.#hasOutput || this.reported.inputTokens > 0;
  }

  sent(): void {
    this.#isSent = true;
  }

  refused(): void {
    this.#isRefused = true;
  }

  /** For an error that may have come before the model began, or after it had thought in silence. */
  failed(): void {
    if (performance.now() - this.#began < longestRefusalMs) this.refused();
  }

  wrote(text: string): void {
    this.#hasOutput ||= text !== '';
    this.outputBytes += Buffer.byteLength(text);
  }

  report(counts: Usage | null | undefined): void {
    if (!counts) return;
    // A later event may carry the output alone.
    const input = counts.inputTokens > this.reported.inputTokens ? counts : this.reported;
    this.reported = { ...input, outputTokens: counts.outputTokens || this.reported.outputTokens };
  }

  /** Takes an event as the provider sent it: an SDK drops those that it still holds when a stream breaks. */
  read(event: JsonObject): void {
    if (event.usage || event.response || event.message) this.report(eventUsage.safeParse(event).data);
    // Of hidden reasoning, this is all that is ever seen.
    this.#hasOutput ||= event.type === 'response.output_item.added';
    const [choice] = Array.isArray(event.choices) ? event.choices : [];
    this.wrote(outputIn(isObject(choice) ? choice.delta : event.delta));
  }
}

function outputIn(delta: unknown): string {
  if (typeof delta === 'string') return delta;
  if (!isObject(delta)) return '';
  const calls = Array.isArray(delta.tool_calls) ? delta.tool_calls.filter(isObject).map((call) => call.function) : [];
  return [...outputFields.map((field) => delta[field]), ...calls].map(outputIn).join('');
}
