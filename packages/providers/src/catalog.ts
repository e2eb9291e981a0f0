import { calcPrice, findProvider, type Provider as Vendor } from '@pydantic/genai-prices';
import { type Abilities, defaultAbilities, listedAbilities } from './abilities.ts';
import { baseUrlOf } from './base-url.ts';
import type { AbilityOverrides, Provider, Usage } from './model.ts';

/** In US dollars, as an admin set it. */
export interface Price {
  /** For input that is neither read from the provider's cache nor written to it. */
  readonly inputPerMillion: number;
  readonly outputPerMillion: number;
  readonly cacheReadPerMillion: number;
  readonly cacheWritePerMillion: number;
}

type Model = Pick<Provider, 'kind' | 'model' | 'baseUrl'>;

/** Whole micro-dollars, rounded up. Null when the price is unknown. */
export function costMicros(provider: Model & { readonly price: Price | null }, usage: Usage): number | null {
  const { price, model } = provider;
  if (price) return roundUp(costAt(price, usage));
  const listing = listingOf(provider);
  const tokens = {
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    cache_read_tokens: usage.cacheReadTokens,
    cache_write_tokens: usage.cacheWriteTokens,
  };
  const cost = listing && calcPrice(tokens, model, { provider: listing });
  // A model may be listed without a price, which means free only where its name says so.
  const priced = cost && (cost.model_price.input_mtok !== undefined || model.endsWith(':free'));
  return priced ? roundUp(cost.total_price * 1e6) : null;
}

function costAt(price: Price, { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }: Usage): number {
  return (
    (inputTokens - cacheReadTokens - cacheWriteTokens) * price.inputPerMillion +
    cacheReadTokens * price.cacheReadPerMillion +
    cacheWriteTokens * price.cacheWritePerMillion +
    outputTokens * price.outputPerMillion
  );
}

/** What an admin set, else what the catalog says, else safe defaults. */
export function modelAbilities(provider: Model & AbilityOverrides): Abilities {
  // A gateway to Anthropic or OpenAI sets its own prices, but the models are the same.
  const listing = listingOf(provider) ?? listingOf({ ...provider, baseUrl: null });
  const listed = { ...defaultAbilities, ...listedAbilitiesOf(provider.model) };
  const contextTokens = provider.contextTokens ?? listing?.models[0]?.context_window ?? null;
  // The rest of the context is for the conversation.
  const roomForReply = Math.floor((contextTokens ?? Number.POSITIVE_INFINITY) / 4);
  return {
    contextTokens,
    maxOutputTokens: Math.min(provider.maxOutputTokens ?? listed.maxOutputTokens, roomForReply),
    bindsThinking: provider.bindsThinking ?? listed.bindsThinking,
  };
}

function listedAbilitiesOf(name: string): Partial<typeof defaultAbilities> | undefined {
  // Gateways put the vendor before the name, as in `anthropic/claude-sonnet-4.5`.
  const model = name.slice(name.lastIndexOf('/') + 1).toLowerCase();
  const listing =
    listingOf({ kind: 'anthropic', model, baseUrl: null }) ?? listingOf({ kind: 'openai', model, baseUrl: null });
  const [own, byId] = [model, listing?.models[0]?.id].map((id = '') =>
    listedAbilities.find(({ models }) => models.includes(id)),
  );
  return own ?? byId;
}

const listings = new Map<string, Vendor | null>();

/** The vendor at that URL with this one model, so that later lookups search nothing. */
function listingOf(provider: Model): Vendor | null {
  const url = baseUrlOf(provider);
  if (url === null) return null;
  const key = `${url} ${provider.model}`;
  if (!listings.has(key)) {
    const vendor = vendorAt(url);
    const model = vendor && calcPrice({}, provider.model, { providerId: vendor.id })?.model;
    listings.set(key, model ? { ...vendor, models: [model] } : null);
  }
  return listings.get(key) ?? null;
}

function vendorAt(url: string): Vendor | undefined {
  const vendor = findProvider({ providerApiUrl: url });
  // The catalog's patterns are open at the end, and would take api.openai.com.example.org for OpenAI.
  const matched = vendor && new RegExp(vendor.api_pattern).exec(url)?.[0];
  return matched?.startsWith(new URL(url).origin) ? vendor : undefined;
}

/** Floating point must not turn an exact 2,880 into 2,881. */
function roundUp(micros: number): number {
  return Math.ceil(Number(micros.toFixed(4)));
}
