import type { Outputs } from '~/shared/client/trpc.ts';

type Usage = Outputs['conversation']['usage'];

const currency = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const rounded = new Intl.NumberFormat('en', { notation: 'compact' });

export function describeCost({ costMicros, knownMicros }: Pick<Usage, 'costMicros' | 'knownMicros'>): string {
  if (costMicros === null) {
    return knownMicros >= 10_000 ? `${currency.format(knownMicros / 1e6)} + unknown` : 'Cost unknown';
  }
  return costMicros > 0 && costMicros < 10_000 ? 'Under $0.01' : currency.format(costMicros / 1e6);
}

export function describeContext({
  contextTokens,
  contextLimit,
}: Pick<Usage, 'contextTokens' | 'contextLimit'>): string {
  return contextLimit
    ? `${Math.ceil((contextTokens / contextLimit) * 100)}% of ${rounded.format(contextLimit)} context`
    : `${rounded.format(contextTokens)} tokens of context`;
}

export const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 }).format;

export const dollars = (micros: number): string => describeCost({ costMicros: micros, knownMicros: micros });

export const describeTokens = (tokens: number): string => `${compact(tokens)} tokens`;

/** In dollars where the price is known, and else in tokens. */
export function describeSpent(spent: Outputs['pipeline']['getRun']['spent']): string {
  return spent.costMicros === null ? describeTokens(spent.tokens) : describeCost(spent);
}
