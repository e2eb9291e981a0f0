import { json, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { moment, version } from './columns.ts';
import { userId } from './identity.ts';
import { tenant } from './workspaces.ts';

/** The last time that GitHub refused a token. It is forgotten once the same thing succeeds. */
export interface TokenRefusal {
  readonly message: string;
  readonly at: string;
  /** What the token may not do. Null if GitHub does not accept it at all. */
  readonly task: string | null;
}

export const githubConnections = pgTable(
  'github_connections',
  {
    ...tenant(),
    apiUrl: text().notNull(),
    webUrl: text().notNull(),
    login: text().notNull(),
    sealedToken: text().notNull(),
    refusal: json().$type<TokenRefusal>(),
    sealedWebhookSecret: text(),
    /** The last webhook delivery that was accepted, and the last that was refused since. */
    deliveredAt: moment(),
    deliveryRefusedAt: moment(),
    /** Reviews that nobody asked for run in this person's name, for as long as they are an admin. */
    connectedBy: userId(),
    version: version(),
  },
  (table) => [unique('github_connections_one_per_workspace').on(table.workspaceId)],
);

/** A person's own token, for their pushes and pull requests. It is deleted when the workspace's host changes. */
export const githubTokens = pgTable(
  'github_tokens',
  {
    ...tenant(),
    userId: userId(),
    login: text().notNull(),
    sealedToken: text().notNull(),
    refusal: json().$type<TokenRefusal>(),
  },
  (table) => [unique('github_tokens_one_per_person').on(table.workspaceId, table.userId)],
);
