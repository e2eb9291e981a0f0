import { randomUUID } from 'node:crypto';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@detent/testkit';

export const migrations = join(import.meta.dirname, '../../packages/db/migrations');

/** A folder with the migrations of the first release. */
export async function releasedMigrations(): Promise<string> {
  const folder = await scratchFolder();
  await cp(migrations, folder, { recursive: true });
  const file = join(folder, 'meta/_journal.json');
  const journal = JSON.parse(await readFile(file, 'utf8'));
  await writeFile(file, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 7) }));
  return folder;
}

/** Inserts rows of one workspace with foreign keys off: those rows alone matter, and not all that they refer to. */
export async function inserterFor(
  client: { query(text: string, values?: unknown[]): Promise<unknown> },
  workspaceId: string,
) {
  await client.query('set session_replication_role = replica');
  // For the migrations too: PostgreSQL checks a row's keys again when one transaction updates it twice.
  await client.query(
    `do $$ begin execute format('alter database %I set session_replication_role = replica', current_database()); end $$`,
  );
  return async (table: string, fields: object): Promise<string> => {
    const row = { id: randomUUID(), workspace_id: workspaceId, ...fields };
    const slots = Object.keys(row).map((_, at) => `$${at + 1}`);
    await client.query(`insert into ${table} (${Object.keys(row)}) values (${slots})`, Object.values(row));
    return row.id;
  };
}
