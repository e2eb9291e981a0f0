import { connect, type Database, Locks } from '@detent/db';
import type { Logger } from 'pino';
import type { Config } from './config.ts';
import { installErrorMap } from './input/validation.ts';
import { openLog } from './log.ts';
import { Vault } from './secrets/vault.ts';

export interface Services {
  readonly config: Config;
  readonly db: Database;
  readonly locks: Locks;
  readonly log: Logger;
  readonly vault: Vault;
  close(): Promise<void>;
}

export function openServices(config: Config): Services {
  installErrorMap();
  const log = openLog(config.logLevel);
  const db = connect(config.databaseUrl, (error) => log.warn(`A database connection broke: ${error.message}`));
  const locks = new Locks(config.databaseUrl);
  const close = (): Promise<void> => db.$client.end().finally(() => locks.close());
  return { config, db, locks, log, vault: new Vault(config.secret), close };
}
