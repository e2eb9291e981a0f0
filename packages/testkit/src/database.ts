import { randomBytes } from 'node:crypto';
import pg from 'pg';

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
  await onServer(serverUrl, `create database ${name} template ${pg.escapeIdentifier(template)}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    name,
    drop: () => onServer(serverUrl, `drop database ${name} with (force)`),
  };
}

async function onServer(serverUrl: string, statement: string): Promise<void> {
  const client = new pg.Client({ connectionString: serverUrl });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
