import { readMigrationFiles } from 'drizzle-orm/migrator';
import pg from 'pg';
import { hasCode } from '../explain.ts';
import { migrationsFolder } from '../shipped.ts';

const undefinedTable = '42P01';

/** How many migrations the database lacks. Negative if a newer Detent has migrated it. */
export async function pendingMigrations(url: string): Promise<number> {
  const shipped = readMigrationFiles({ migrationsFolder }).length;
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  try {
    const { rows } = await client.query('select count(*)::int as applied from drizzle.__drizzle_migrations');
    return shipped - rows[0].applied;
  } catch (error) {
    if (hasCode(error, undefinedTable)) return shipped;
    throw error;
  } finally {
    await client.end();
  }
}
