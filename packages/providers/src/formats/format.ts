import type { LanguageModelV3, SharedV3ProviderOptions } from '@ai-sdk/provider';
import type { JsonObject } from '../json.ts';
import type { ModelRequest } from '../model.ts';

/** Turns one reply's events, as gateways really send them, into those that the SDK takes. */
export interface EventReader {
  /** `finished`: the content is whole, though usage may follow. `over`: nothing follows. */
  readonly progress: 'replying' | 'finished' | 'over';
  /** What to keep with reasoning that the SDK gives no metadata for, if the server wants it back. */
  readonly reasoningMetadata?: SharedV3ProviderOptions;
  /** Null for an event that adds nothing. */
  read(event: JsonObject | '[DONE]'): JsonObject | null;
}

/** What differs between the formats that providers speak. */
export interface Wire {
  /** Where this format's SDK keeps its part of `opaque`. */
  readonly opaqueKey: string;
  /** Marks the end of a prefix to cache, for a provider that must be told. */
  readonly cacheBreakpoint?: SharedV3ProviderOptions;
  /** False where leaving it unsaid would make optional arguments required. */
  readonly strictTools?: false;
  reader(): EventReader;
  /** The key and URL are always given: without them the SDKs look in the environment. */
  model(request: ModelRequest, settings: { baseURL: string; apiKey: string; fetch: typeof fetch }): LanguageModelV3;
  options?(request: ModelRequest): SharedV3ProviderOptions;
}
