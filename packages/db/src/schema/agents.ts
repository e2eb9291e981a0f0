import { sql } from 'drizzle-orm';
import { boolean, integer, json, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { moment, upwardId, version } from './columns.ts';
import { tenant } from './workspaces.ts';

export const providers = pgTable(
  'providers',
  {
    ...tenant(),
    kind: text({ enum: ['anthropic', 'openai', 'openai-compatible', 'claude-code', 'scripted'] }).notNull(),
    model: text().notNull(),
    baseUrl: text(),
    sealedKey: text(),
    /** An admin's figures, in place of the catalog's. Null follows the catalog. */
    price: json().$type<Record<`${'input' | 'output' | 'cacheRead' | 'cacheWrite'}PerMillion`, number>>(),
    contextTokens: integer(),
    maxOutputTokens: integer(),
    bindsThinking: boolean(),
    version: version(),
    isDefault: boolean().notNull().default(false),
  },
  (table) => [uniqueIndex('providers_one_default').on(table.workspaceId).where(sql`${table.isDefault}`)],
);

export const agents = pgTable(
  'agents',
  {
    ...tenant(),
    name: text().notNull(),
    instructions: text().notNull().default(''),
    /** Null follows the workspace's default. */
    providerId: uuid().references(() => providers.id, { onDelete: 'set null' }),
    isDefault: boolean().notNull().default(false),
    /** Set on one that an orchestration hired, with the key of its role. A built-in reviewer has a role and no run. */
    runId: upwardId(),
    role: text(),
    version: version(),
    removedAt: moment(),
  },
  (table) => [
    uniqueIndex('agents_one_default').on(table.workspaceId).where(sql`${table.isDefault}`),
    uniqueIndex('agents_one_per_name')
      .on(table.workspaceId, sql`lower(${table.name})`)
      .where(sql`${table.removedAt} is null`),
  ],
);
