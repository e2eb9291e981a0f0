import { connect, type Database } from '@detent/db';
import type { Logger } from 'pino';
import type { Config } from './config.ts';
import { installErrorMap } from './input/validation.ts';
import { openLog } from './log.ts';
import { Vault } from './secrets/vault.ts';

export interface Services {
  readonly config: Config;
  readonly db: Database;
  readonly log: Logger;
  readonly vault: Vault;
  close(): Promise<void>;
}

export function openServices(config: Config): Services {
  installErrorMap();
  const log = openLog(config.logLevel);
  const db = connect(config.databaseUrl, (error) => log.warn(`A database connection broke: ${error.message}`));
  return { config, db, log, vault: new Vault(config.secret), close: () => db.$client.end() };
}
