import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';

/** A worker is alive for as long as it holds the advisory lock with its key. */
export const workers = pgTable('workers', {
  poolId: text().primaryKey(),
  lockKey: integer().notNull(),
  host: text().notNull(),
  /** Why commands run without a sandbox there. Null where they have one. */
  noSandboxReason: text(),
  /** The version of Claude Code there. Null where it is not installed. */
  claudeCode: text(),
  createdAt: createdAt(),
});
