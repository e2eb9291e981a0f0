import type { Tier } from '@detent/modes';
import type { Json } from '@detent/transcript';
import { json, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { moment, version } from './columns.ts';
import { tenant } from './workspaces.ts';

export type McpAddress =
  | { readonly kind: 'stdio'; readonly command: string; readonly args: readonly string[] }
  | { readonly kind: 'http'; readonly url: string };

/** A folder of the workers' machines that a program may use. */
export interface McpFolder {
  readonly path: string;
  readonly access: 'read' | 'write';
}

/** As its server describes it. */
export interface McpTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { readonly [key: string]: Json };
  /** The server's own claim. It is shown to admins, and decides nothing. */
  readonly readOnlyHint: boolean;
}

/** An MCP server whose tools join the surface. */
export const mcpServers = pgTable(
  'mcp_servers',
  {
    ...tenant(),
    name: text().notNull(),
    address: json().$type<McpAddress>().notNull(),
    /** All that a program may reach, each written like one of a workspace's allowed hosts. */
    hosts: text().array().notNull().default([]),
    folders: json().$type<McpFolder[]>().notNull().default([]),
    /** Its environment variables, or its headers. */
    sealedSecrets: text().notNull(),
    /** As it last listed them, so that no turn waits for a server before its first request. */
    tools: json().$type<McpTool[]>().notNull().default([]),
    /** What admins chose, by tool. Any other is exec tier. */
    tiers: json().$type<[tool: string, tier: Tier | 'off'][]>().notNull().default([]),
    /** Why it could not be reached. Its tools are off until it can. */
    problem: text(),
    /** Null while it waits to be asked for its tools. */
    checkedAt: moment(),
    version: version(),
  },
  (table) => [unique('mcp_servers_one_per_name').on(table.workspaceId, table.name)],
);
