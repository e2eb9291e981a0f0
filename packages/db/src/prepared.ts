import { type Placeholder, sql } from 'drizzle-orm';
import type { Queryable } from './connect.ts';

/** What stands for each value in a statement that is built before its values are known. */
export type Slots<Name extends string> = Readonly<Record<Name, Placeholder>>;

type Values<Name extends string> = Readonly<Record<Name, string | number | boolean | null>>;

interface Built<Result> {
  execute(values: Record<string, unknown>): Promise<Result>;
}

/**
 * Builds a statement once for each connection. Drizzle takes longer to build one than PostgreSQL takes to run it, which
 * matters on the way of every request and message. An insert needs a slot for its id, or it would keep the first.
 */
export function prepared<Name extends string, Result>(
  build: (db: Queryable, slots: Slots<Name>) => { prepare(name: string): Built<Result> },
): (db: Queryable, values: Values<Name>) => Promise<Result> {
  const bySession = new WeakMap<object, Built<Result>>();
  return (db, values) => {
    const { session } = db._;
    // It has no name here, so `PreparingClient` gives it one.
    const built = bySession.get(session) ?? build(db, slotsFor(values)).prepare('');
    bySession.set(session, built);
    return built.execute(values);
  };
}

function slotsFor<Name extends string>(values: Values<Name>): Slots<Name> {
  return Object.fromEntries(Object.keys(values).map((name) => [name, sql.placeholder(name)])) as Slots<Name>;
}
