import { appliedMigrations, shippedMigrations } from '@detent/db/migrate';
import pg from 'pg';
import { migrationsFolder } from '../shipped.ts';

/** How many migrations the database lacks. Negative if a newer Detent has migrated it. */
export async function pendingMigrations(url: string): Promise<number> {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  return shippedMigrations(migrationsFolder) - (await appliedMigrations(client).finally(() => client.end()));
}
