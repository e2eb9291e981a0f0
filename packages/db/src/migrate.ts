import { readMigrationFiles } from 'drizzle-orm/migrator';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate as applyMigrations } from 'drizzle-orm/node-postgres/migrator';
import { Logger, runMigrations } from 'graphile-worker';
import pg from 'pg';

/** Brings a database up to date. Any number of processes may call it at once. */
export function migrate(databaseUrl: string, migrationsFolder: string): Promise<void> {
  return withMigrationLock(databaseUrl, async (client) => {
    if ((await appliedMigrations(client)) > shippedMigrations(migrationsFolder)) {
      throw new Error(
        'A newer release of Detent has migrated it, and this one could damage it. Upgrade Detent, or restore a backup from before that release.',
      );
    }
    await runMigrations({ connectionString: databaseUrl, logger: new Logger(() => () => undefined) });
    await applyMigrations(drizzle(client), { migrationsFolder });
  });
}

/** No other process changes the schema until `work` has ended. */
export async function withMigrationLock<Result>(
  databaseUrl: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 });
  // The work fails by itself if the database goes, and then gets to tidy up.
  await client.on('error', () => undefined).connect();
  try {
    await client.query("select pg_advisory_lock(hashtext('detent.migrate'))");
    return await work(client);
  } finally {
    await client.end();
  }
}

export function shippedMigrations(migrationsFolder: string): number {
  return readMigrationFiles({ migrationsFolder }).length;
}

export async function appliedMigrations(client: pg.Client): Promise<number> {
  const table = 'drizzle.__drizzle_migrations';
  if (!(await client.query('select where to_regclass($1) is not null', [table])).rowCount) return 0;
  return (await client.query(`select count(*)::int as applied from ${table}`)).rows[0].applied;
}
