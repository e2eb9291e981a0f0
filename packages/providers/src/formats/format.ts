import type { LanguageModelV3StreamPart } from '@ai-sdk/provider';
import type { JsonObject } from '../json.ts';
import type { ModelRequest } from '../model.ts';

/** A piece of a reply, in the form that all formats share. */
export type StreamPart = LanguageModelV3StreamPart;

/** Makes one request in a provider's format. The key and URL are always given, or an SDK would look in the environment. */
export type StreamReply = (
  request: ModelRequest,
  connection: { baseURL: string; apiKey: string },
) => Promise<AsyncIterable<StreamPart>>;

/** Reads the events of one reply, as gateways really send them. */
export interface EventReader<Output = JsonObject> {
  /** `finished`: the content is whole, though usage may follow. `over`: nothing follows. */
  readonly progress: 'replying' | 'finished' | 'over';
  /** Null for an event that only keeps the connection alive. */
  read(event: JsonObject | '[DONE]'): Output | null;
}
