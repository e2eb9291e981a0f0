import { oldestMajor } from '@detent/postgres';
import pg from 'pg';
import { explain } from '../explain.ts';
import { describeDatabase } from './locate.ts';

/** Returns the server's major version. */
export async function requireDatabase(url: string): Promise<number> {
  const where = describeDatabase(url);
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  try {
    await client.connect().catch((error) => {
      throw new Error(`Cannot reach the database at ${where}: ${explain(error)}. Check DATABASE_URL and the server.`);
    });
    const { rows } = await client.query("select current_setting('server_version_num')::int / 10000 as major");
    const { major } = rows[0];
    if (major < oldestMajor) throw new Error(`${where} is PostgreSQL ${major}. Detent needs ${oldestMajor} or later.`);
    return major;
  } finally {
    await client.end();
  }
}
