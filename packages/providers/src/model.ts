import type { CutShort, ReplyPart, Utterance } from '@detent/transcript';
import type { Abilities } from './abilities.ts';
import type { ProviderKind } from './kinds.ts';
import type { UsageTracker } from './usage-tracker.ts';

/** What an admin has set in place of the catalog's values. */
export type AbilityOverrides = { readonly [Name in keyof Abilities]?: Abilities[Name] | null };

export interface Provider extends AbilityOverrides {
  readonly id: string;
  readonly kind: ProviderKind;
  readonly model: string;
  /** As `normalizeBaseUrl` gave it, or null for the vendor's own API. */
  readonly baseUrl: string | null;
  readonly apiKey: string | null;
}

export interface ModelRequest {
  readonly provider: Provider;
  readonly system: string;
  readonly dialogue: readonly Utterance[];
  readonly tools: readonly { readonly name: string; readonly description: string; readonly jsonSchema: object }[];
  /** The bytes of the dialogue's attachments, by id. */
  readonly images?: ReadonlyMap<string, Uint8Array>;
  readonly maxOutputTokens: number;
  /** The same for requests that share a prefix, such as those of one conversation. */
  readonly cacheKey: string;
  readonly signal: AbortSignal;
  /** Gets each new piece of the reply's text. */
  readonly onText?: (text: string) => void;
  /** Is told what the request uses as it goes. */
  readonly tracker?: UsageTracker;
  /** How long the provider may send nothing at all. */
  readonly stallMs?: number;
}

export interface Usage {
  /** All of them, cached ones included. */
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cacheReadTokens: number;
  readonly cacheWriteTokens: number;
}

export interface ModelReply {
  readonly parts: ReplyPart[];
  readonly usage: Usage | null;
  /** Why the reply is incomplete, if it is. */
  readonly cutShort?: CutShort;
}
