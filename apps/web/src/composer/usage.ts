import type { Outputs } from '~/client/trpc.ts';

type Usage = Outputs['conversation']['usage'];

const dollars = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export function describeCost({ costMicros, knownMicros }: Pick<Usage, 'costMicros' | 'knownMicros'>): string {
  if (costMicros === null) {
    return knownMicros >= 10_000 ? `${dollars.format(knownMicros / 1e6)} + unknown` : 'Cost unknown';
  }
  return costMicros > 0 && costMicros < 10_000 ? 'Under $0.01' : dollars.format(costMicros / 1e6);
}

export function describeContext({
  contextTokens,
  contextLimit,
}: Pick<Usage, 'contextTokens' | 'contextLimit'>): string {
  return contextLimit
    ? `${Math.ceil((contextTokens / contextLimit) * 100)}% of ${compact.format(contextLimit)} context`
    : `${compact.format(contextTokens)} tokens of context`;
}
