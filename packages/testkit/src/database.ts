import { randomBytes } from 'node:crypto';
import postgres from 'postgres';

export interface ScratchDatabase {
  readonly url: string;
  readonly name: string;
  /** Also ends any connection that is still open. */
  drop(): Promise<void>;
}

/** A new database on the server: empty, or a copy of `template`, to which nobody may be connected. */
export async function scratchDatabase(
  serverUrl: string,
  options: { template?: string } = {},
): Promise<ScratchDatabase> {
  const name = `scratch_${randomBytes(8).toString('hex')}`;
  const template = options.template ?? 'template0';
  await onServer(serverUrl, (sql) => sql`create database ${sql(name)} template ${sql(template)}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    name,
    drop: () => onServer(serverUrl, (sql) => sql`drop database ${sql(name)} with (force)`),
  };
}

async function onServer(serverUrl: string, statement: (sql: postgres.Sql) => Promise<unknown>): Promise<void> {
  const sql = postgres(serverUrl, { max: 1 });
  try {
    await statement(sql);
  } finally {
    await sql.end();
  }
}
