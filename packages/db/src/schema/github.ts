import { pgTable, text, unique } from 'drizzle-orm/pg-core';
import { version } from './columns.ts';
import { userId } from './identity.ts';
import { tenant } from './workspaces.ts';

export const githubConnections = pgTable(
  'github_connections',
  {
    ...tenant(),
    apiUrl: text().notNull(),
    webUrl: text().notNull(),
    login: text().notNull(),
    sealedToken: text().notNull(),
    sealedWebhookSecret: text(),
    /** Reviews that nobody asked for are opened in this admin's name. */
    connectedBy: userId(),
    version: version(),
  },
  (table) => [unique('github_connections_one_per_workspace').on(table.workspaceId)],
);

/** A person's own token, for their pushes and pull requests. It is deleted when the workspace's host changes. */
export const githubTokens = pgTable(
  'github_tokens',
  { ...tenant(), userId: userId(), login: text().notNull(), sealedToken: text().notNull() },
  (table) => [unique('github_tokens_one_per_person').on(table.workspaceId, table.userId)],
);
