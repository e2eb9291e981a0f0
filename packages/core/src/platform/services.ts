import { connect, type Database } from '@detent/db';
import { DrizzleQueryError } from 'drizzle-orm';
import { type Logger, pino, stdSerializers } from 'pino';
import type { Config } from './config.ts';
import { Vault } from './vault.ts';

export interface Services {
  readonly config: Config;
  readonly db: Database;
  readonly log: Logger;
  readonly vault: Vault;
  close(): Promise<void>;
}

export function openServices(config: Config): Services {
  const log = pino({ level: config.logLevel, serializers: { err: withoutQueryValues } }, process.stderr);
  const db = connect(config.databaseUrl, (error) => log.warn(`A database connection broke: ${error.message}`));
  return { config, db, log, vault: new Vault(config.secret), close: () => db.$client.end() };
}

/** The message of a failed query lists its values, which are people's text and keys. */
function withoutQueryValues(error: Error): object {
  if (error instanceof DrizzleQueryError) return { message: error.cause?.message, query: error.query };
  const { type, message, stack } = stdSerializers.err(error);
  return { type, message, stack };
}
