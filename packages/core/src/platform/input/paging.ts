import { and, asc, desc, gt, lt, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Page, Paging } from './fields.ts';

interface Pageable<Row> {
  where(condition: SQL | undefined): { orderBy(order: SQL): { limit(count: number): PromiseLike<Row[]> } };
}

/** One page of a query, in order of id. */
export async function page<Row extends { readonly id: string }>(
  query: Pageable<Row>,
  options: { readonly by: PgColumn; readonly where: SQL | undefined; readonly newestFirst?: boolean },
  { cursor, limit }: Paging,
): Promise<Page<Row>> {
  const [beyond, order] = options.newestFirst ? [lt, desc] : [gt, asc];
  const rows = await query
    .where(and(options.where, cursor ? beyond(options.by, cursor) : undefined))
    .orderBy(order(options.by))
    .limit(limit + 1);
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}
