import { appliedMigrations, shippedMigrations } from '@detent/db/migrate';
import pg from 'pg';
import { migrationsFolder } from '../package-paths.ts';
import { requireDatabase } from './reach.ts';

/** How many migrations the database lacks. Negative if a newer Detent has migrated it. */
export async function pendingMigrations(url: string): Promise<number> {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  return shippedMigrations(migrationsFolder) - (await appliedMigrations(client).finally(() => client.end()));
}

/** For a command that uses a database which it may not migrate. */
export async function requireMigrated(url: string): Promise<void> {
  await requireDatabase(url);
  const pending = await pendingMigrations(url);
  if (pending < 0) throw new Error('A newer release of Detent has migrated this database. Use that one.');
  if (pending > 0) {
    throw new Error('This release has not migrated the database yet. Start or restart Detent with it, then try again.');
  }
}
