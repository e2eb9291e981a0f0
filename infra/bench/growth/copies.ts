import type { Instance } from './instance.ts';

export interface Copy {
  readonly table: string;
  /** Picks the originals, each of which is `original`. */
  readonly where: string;
  /** Columns that name rows which are copied too. */
  readonly ids: readonly string[];
  /** Other columns, as SQL. `n` is the number of the copy. */
  readonly set?: Readonly<Record<string, string>>;
}

/** Multiplies rows that Detent made. The copies numbered `from` to `to` have those numbers at the start of their ids. */
export async function copyRows({ sql }: Instance, copies: readonly Copy[], from: number, to: number): Promise<void> {
  for (const { table, where, ids, set } of copies) {
    const renamed = ['id', ...ids].map((id) => [
      id,
      `overlay(original.${id}::text placing lpad(to_hex(n), 8, '0') from 1)`,
    ]);
    const changes = [...renamed, ...Object.entries(set ?? {})].map(([column, value]) => `'${column}', ${value}`);
    await sql.query(`
      insert into ${table}
      select copy.* from generate_series(${from}, ${to}) as n, ${table} as original,
        json_populate_record(original, json_build_object(${changes.join()})) as copy
      where original.id >= '01000000-0000-0000-0000-000000000000' and ${where}
      order by n`);
  }
  // Autovacuum would have done this while the rows came in.
  await sql.query('vacuum analyze');
}
