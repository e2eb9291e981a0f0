import { DrizzleQueryError } from 'drizzle-orm';
import { drizzle, type NodePgDatabase, type NodePgQueryResultHKT } from 'drizzle-orm/node-postgres';
import type { PgDatabase } from 'drizzle-orm/pg-core';
import pg from 'pg';

export type Database = NodePgDatabase & { readonly $client: pg.Pool };

/** The database or a transaction on it. */
export type Queryable = PgDatabase<NodePgQueryResultHKT>;

export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];

const options = { casing: 'snake_case' } as const;
const connections = new WeakMap<Queryable, Queryable>();

export function connect(url: string, onError: (error: Error) => void): Database {
  const pool = new pg.Pool({
    connectionString: url,
    // Statements of a transaction that are awaited together then cost one round trip.
    pipeline: true,
    max: 10,
    idleTimeoutMillis: 5 * 60_000,
    connectionTimeoutMillis: 30_000,
    // Compiling a report's query takes a second, and longer than running it.
    options: '-c jit=off',
    // A process that freezes inside a transaction must not keep its row locks.
    idle_in_transaction_session_timeout: 20_000,
  });
  // Without both listeners, a connection that breaks would end the process.
  pool.on('error', onError).on('connect', (client) => client.on('error', onError));
  const byClient = new WeakMap<pg.PoolClient, NodePgDatabase>();
  // Drizzle's transaction on a pool keeps the connection when `begin` fails, so each outage would shrink the pool.
  const transaction: Database['transaction'] = async (work, config) => {
    const client = await pool.connect();
    const connection = byClient.get(client) ?? drizzle(client, options);
    byClient.set(client, connection);
    return connection
      .transaction((tx) => {
        connections.set(tx, connection);
        return work(tx);
      }, config)
      .finally(() => client.release());
  };
  return Object.assign(drizzle(pool, options), { transaction });
}

/** The same database, on which every transaction begins with `guard`. */
export function guardTransactions(db: Database, guard: (tx: Transaction) => Promise<void>): Database {
  const transaction: Database['transaction'] = (work, config) =>
    db.transaction((tx) => guard(tx).then(() => work(tx)), config);
  return Object.assign(drizzle(db.$client, options), { transaction });
}

/** What outlasts a transaction and runs statements inside it: its connection. Anything else is returned as it is. */
export function connectionOf(db: Queryable): Queryable {
  return connections.get(db) ?? db;
}

/** The row of a query that cannot come back empty, such as an insert. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('A query that always returns a row returned none.');
  return row;
}

export function violates(error: unknown, constraint: string): boolean {
  return error instanceof Error && error.cause instanceof pg.DatabaseError && error.cause.constraint === constraint;
}

/** Whether the database was away or gave up on us, so that the same work may well succeed later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof DrizzleQueryError) return !(error.cause instanceof pg.DatabaseError) || isOutage(error.cause);
  // SQLSTATE classes: connection, rollback, resources, shutdown; and the timeout of an idle transaction.
  if (error instanceof pg.DatabaseError) return /^(08|40|53|57|25P03)/.test(error.code ?? '');
  if (!(error instanceof Error)) return false;
  // By its code, or by pg's own words: a message may only be quoting why some other server could not be reached.
  const { code = '', message } = error as NodeJS.ErrnoException;
  return (
    /^(ECONNRE|EPIPE)/.test(code) || /^(Connection terminated|timeout exceeded when trying to connect)/.test(message)
  );
}
