import { providers, type Queryable } from '@detent/db';
import { costMicros, type Price } from '@detent/providers';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { Refusal } from '../platform/errors.ts';

type Model = Pick<typeof providers.$inferSelect, 'kind' | 'model' | 'baseUrl' | 'price'>;

const rate = z.number().min(0).max(1e4);

/** All zero says that the model is free. Cached input with no rate of its own costs what other input does. */
export const priceInput = z
  .object({
    inputPerMillion: rate,
    outputPerMillion: rate,
    cacheReadPerMillion: rate.nullish(),
    cacheWritePerMillion: rate.nullish(),
  })
  .transform(
    ({ inputPerMillion, outputPerMillion, cacheReadPerMillion, cacheWritePerMillion }): Price => ({
      inputPerMillion,
      outputPerMillion,
      cacheReadPerMillion: cacheReadPerMillion ?? inputPerMillion,
      cacheWritePerMillion: cacheWritePerMillion ?? inputPerMillion,
    }),
  );

export function isPriced(model: Model): boolean {
  return costMicros(model, { inputTokens: 1, outputTokens: 1, cacheReadTokens: 0, cacheWriteTokens: 0 }) !== null;
}

/** The names of those that have no known price. */
export function unpricedAmong(models: readonly Model[]): string[] {
  return [...new Set(models.flatMap((each) => (isPriced(each) ? [] : each.model)))];
}

/** A ceiling means nothing while a model spends beside it, uncounted. Call this under the workspace's lock. */
export async function requirePricesForCeiling(db: Queryable, workspaceId: string): Promise<void> {
  const all = await db.select().from(providers).where(eq(providers.workspaceId, workspaceId)).orderBy(providers.id);
  const models = unpricedAmong(all);
  if (models.length === 0) return;
  throw new Refusal(
    'BAD_REQUEST',
    `A ceiling cannot count ${new Intl.ListFormat('en').format(models)}, whose price is unknown. In Settings, under Providers, enter a price or say that the model is free. Then set the ceiling.`,
  );
}

export function requirePriceUnderCeiling(ceilingMicros: number | null, model: Model): void {
  if (ceilingMicros === null || isPriced(model)) return;
  throw new Refusal(
    'BAD_REQUEST',
    `The price of ${model.model} is unknown, and this workspace has a monthly ceiling. Enter its price, or say that it is free.`,
  );
}
