import type { Provider } from '~/shared/workspace/lists.ts';

type Price = NonNullable<Provider['price']>;

/** A price as the form holds it. */
export type TypedPrice = Record<keyof Price, string> & { isFree: boolean };

const free: Price = { inputPerMillion: 0, outputPerMillion: 0, cacheReadPerMillion: 0, cacheWritePerMillion: 0 };

const isFree = (price: Price): boolean => Object.values(price).every((rate) => rate === 0);

export function typedPrice(stored: Price | null = null): TypedPrice {
  const price = stored && !isFree(stored) ? stored : undefined;
  // Left empty, a rate for the cache follows the input price when that is edited.
  const own = (rate: number | undefined): string => (rate === price?.inputPerMillion ? '' : String(rate));
  return {
    isFree: stored !== null && isFree(stored),
    inputPerMillion: String(price?.inputPerMillion ?? ''),
    outputPerMillion: String(price?.outputPerMillion ?? ''),
    cacheReadPerMillion: own(price?.cacheReadPerMillion),
    cacheWritePerMillion: own(price?.cacheWritePerMillion),
  };
}

export function readPrice(typed: TypedPrice): Price | null {
  if (typed.isFree) return free;
  const { inputPerMillion: input, outputPerMillion: output, cacheReadPerMillion, cacheWritePerMillion } = typed;
  if (!input && !output && !cacheReadPerMillion && !cacheWritePerMillion) return null;
  if (!input || !output) throw new Error('Enter both the input price and the output price, or no price at all.');
  return {
    inputPerMillion: Number(input),
    outputPerMillion: Number(output),
    cacheReadPerMillion: Number(cacheReadPerMillion || input),
    cacheWritePerMillion: Number(cacheWritePerMillion || input),
  };
}

export function describePrice(price: Price): string {
  if (isFree(price)) return 'Free';
  const { inputPerMillion: input, outputPerMillion: output, cacheReadPerMillion: read } = price;
  return `$${input} in, ${read === input ? '' : `$${read} cached, `}$${output} out per million tokens`;
}
