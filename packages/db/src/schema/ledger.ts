import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { micros, tokens } from './columns.ts';
import { turnId } from './conversations.ts';
import { tenant } from './workspaces.ts';

/** A row for each model request. It starts as the worst case, so one that is lost in a crash counts as spent. */
export const modelRequests = pgTable(
  'model_requests',
  {
    ...tenant(),
    turnId: turnId(),
    /** No foreign key: spending outlives its provider. */
    providerId: uuid().notNull(),
    model: text().notNull(),
    /** `reserved`: in flight. `estimated`: it ended without the provider's count. `refused`: it used nothing. */
    state: text({ enum: ['reserved', 'settled', 'estimated', 'refused'] }).notNull(),
    inputTokens: tokens().notNull(),
    outputTokens: tokens().notNull(),
    cacheReadTokens: tokens().notNull(),
    cacheWriteTokens: tokens().notNull(),
    /** Null when the price is unknown. */
    costMicros: micros(),
  },
  (table) => [index().on(table.turnId), index().on(table.workspaceId, table.createdAt)],
);
