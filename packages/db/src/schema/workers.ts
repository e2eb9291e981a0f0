import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';

/** A worker is alive for as long as it holds the advisory lock with its key. */
export const workers = pgTable('workers', {
  poolId: text().primaryKey(),
  lockKey: integer().notNull(),
  host: text().notNull(),
  /** Names its checkouts folder. It is the same after a restart, and for workers that share the folder. */
  diskId: uuid(),
  /** It takes no more jobs, so the work of its spaces goes to others. */
  isDraining: boolean().notNull().default(false),
  /** Why commands run without a sandbox there. Null where they have one. */
  noSandboxReason: text(),
  /** The version of Claude Code there. Null where it is not installed. */
  claudeCode: text(),
  /** The origins of the package sources that its toolchains have named so far. */
  mirrors: text().array().notNull().default([]),
  createdAt: createdAt(),
});
