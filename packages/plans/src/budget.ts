import { z } from 'zod';

export const budgetInput = z.object({
  maxCostUsd: z.number().positive().max(1_000_000).optional(),
  maxTokens: z.int().positive().optional(),
});

export type Budget = z.output<typeof budgetInput>;

const perStep = { maxCostUsd: 5, maxTokens: 5_000_000 };

/** No run is without a ceiling. Where nobody named one, it is in dollars if the price is known, else in tokens. */
export function budgetOrDefault(budget: Budget, steps: number, priceKnown: boolean): Budget {
  if (budget.maxCostUsd !== undefined || budget.maxTokens !== undefined) return budget;
  return priceKnown ? { maxCostUsd: perStep.maxCostUsd * steps } : { maxTokens: perStep.maxTokens * steps };
}

export interface Amount {
  readonly tokens: number;
  /** Of the requests whose price is known. */
  readonly knownMicros: number;
}

export function isWithin({ maxCostUsd, maxTokens }: Budget, ...amounts: readonly Amount[]): boolean {
  const total = (field: keyof Amount): number => amounts.reduce((sum, amount) => sum + amount[field], 0);
  return (
    (maxCostUsd === undefined || total('knownMicros') <= Math.round(maxCostUsd * 1e6)) &&
    (maxTokens === undefined || total('tokens') <= maxTokens)
  );
}

/** Requests of unknown price are held by a token ceiling alone. */
export function isEnforceable({ maxTokens }: Budget, priceKnown: boolean): boolean {
  return priceKnown || maxTokens !== undefined;
}

/** The ceilings in words. Empty if there is none. */
export function describeBudget({ maxCostUsd, maxTokens }: Budget): string {
  const dollars = { style: 'currency', currency: 'USD', maximumFractionDigits: 6 } as const;
  const ceilings = [maxCostUsd?.toLocaleString('en', dollars), maxTokens && `${maxTokens.toLocaleString('en')} tokens`];
  return ceilings.filter(Boolean).join(' and ');
}
