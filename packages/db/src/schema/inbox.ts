import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { moment, version } from './columns.ts';
import { tenant } from './workspaces.ts';

export const inboxWebhooks = pgTable(
  'inbox_webhooks',
  {
    ...tenant(),
    sealedUrl: text().notNull(),
    version: version(),
    deliveredAt: moment(),
    failedAt: moment(),
    /** In words that give away no part of the address. */
    failure: text(),
  },
  (table) => [unique('inbox_webhooks_one_per_workspace').on(table.workspaceId)],
);

/** Something that has entered the inbox, on its way to the webhook. */
export const inboxPosts = pgTable(
  'inbox_posts',
  {
    ...tenant(),
    subject: text({ enum: ['request', 'proposal', 'run', 'verdict', 'dispute'] }).notNull(),
    /** For a dispute, its finding. */
    subjectId: uuid().notNull(),
    /** Where several subjects are the same news, they share this, and only the first is posted. */
    onceKey: text().unique('inbox_posts_once'),
    /** `skipped`: by its turn it no longer waited, or the webhook was gone. */
    status: text({ enum: ['pending', 'delivered', 'skipped', 'failed'] })
      .notNull()
      .default('pending'),
    tries: integer().notNull().default(0),
  },
  (table) => [index('inbox_posts_pending').on(table.workspaceId).where(sql`${table.status} = 'pending'`)],
);
