import { hash } from 'node:crypto';
import { type Placeholder, sql } from 'drizzle-orm';
import { connectionOf, type Queryable } from './connect.ts';

/** What stands for each value in a statement that is built before its values are known. */
export type Slots<Name extends string> = Readonly<Record<Name, Placeholder>>;

type Values<Name extends string> = Readonly<Record<Name, string | number | boolean | null>>;

interface Statement<Result> {
  execute(values: Record<string, unknown>): Promise<Result>;
}

/**
 * Builds and prepares a statement once for each connection. Building and planning one takes longer than running it, which
 * matters on the way of every request and message. An insert needs a slot for its id, or it would keep the first.
 */
export function prepared<Name extends string, Result>(
  build: (db: Queryable, slots: Slots<Name>) => { toSQL(): { sql: string }; prepare(name: string): Statement<Result> },
): (db: Queryable, values: Values<Name>) => Promise<Result> {
  const statements = new WeakMap<Queryable, Statement<Result>>();
  return (db, values) => {
    const connection = connectionOf(db);
    let statement = statements.get(connection);
    if (!statement) {
      const query = build(connection, slotsFor(values));
      // On one connection, a name must always stand for the same text.
      statement = query.prepare(hash('sha1', query.toSQL().sql));
      statements.set(connection, statement);
    }
    return statement.execute(values);
  };
}

function slotsFor<Name extends string>(values: Values<Name>): Slots<Name> {
  return Object.fromEntries(Object.keys(values).map((name) => [name, sql.placeholder(name)])) as Slots<Name>;
}
