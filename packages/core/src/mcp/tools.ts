import { enqueueOnce, mcpServers, prepared, type Queryable, type Slots } from '@detent/db';
import type { Tier } from '@detent/modes';
import type { McpServerTool } from '@detent/tools';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { announceWorkspace } from '../platform/announce.ts';
import { keyNames } from '../platform/secrets/key-names.ts';
import { isEmptyRecord } from '../platform/secrets/vault.ts';
import type { Services } from '../platform/services.ts';

export type McpServer = typeof mcpServers.$inferSelect;

/** Whatever its server claims, a tool is exec tier until an admin says otherwise. */
export function tierOf({ tiers }: McpServer, tool: string): Tier | 'off' {
  return tiers.find(([name]) => name === tool)?.[1] ?? 'exec';
}

export function secretsOf({ vault }: Services, { name, sealedSecrets }: McpServer): Record<string, string> {
  return isEmptyRecord(sealedSecrets) ? {} : JSON.parse(vault.open(sealedSecrets, keyNames.mcpSecrets(name)));
}

/** None, if they must be entered again. */
export function readableSecretsOf({ vault }: Services, { sealedSecrets }: McpServer): Record<string, string> {
  return JSON.parse(vault.tryOpen(sealedSecrets) ?? '{}');
}

export async function findMcpServer(db: Queryable, serverId: string): Promise<McpServer | undefined> {
  return (await db.select().from(mcpServers).where(eq(mcpServers.id, serverId)))[0];
}

const workingServers = prepared((db, { workspaceId }: Slots<'workspaceId'>) =>
  db
    .select()
    .from(mcpServers)
    .where(and(eq(mcpServers.workspaceId, workspaceId), isNull(mcpServers.problem)))
    .orderBy(mcpServers.id),
);

/** The tools of the servers that answered when they were last asked. */
export async function mcpTools(db: Queryable, workspaceId: string): Promise<McpServerTool[]> {
  return (await workingServers(db, { workspaceId })).flatMap((server) =>
    server.tools.flatMap((tool) => {
      const tier = tierOf(server, tool.name);
      return tier === 'off' ? [] : [{ ...tool, tier, serverId: server.id, serverName: server.name }];
    }),
  );
}

/** Stores what a worker learned, unless an admin has pointed the row at another server meanwhile. */
export async function recordMcpServer(
  db: Queryable,
  { id, workspaceId, address }: McpServer,
  learned: Pick<McpServer, 'problem'> & Partial<Pick<McpServer, 'tools'>>,
): Promise<void> {
  const unmoved = and(eq(mcpServers.id, id), sql`${mcpServers.address}::jsonb = ${JSON.stringify(address)}::jsonb`);
  await db
    .update(mcpServers)
    .set({ ...learned, checkedAt: sql`now()` })
    .where(unmoved);
  await announceWorkspace(db, workspaceId);
}

/** Runs each minute. A server that failed is asked again after five, and any other daily, as its tools may change. */
export async function scheduleMcpChecks({ db }: Services): Promise<void> {
  const rest = sql`case when ${mcpServers.problem} is null then interval '1 day' else interval '5 minutes' end`;
  const due = await db
    .select({ id: mcpServers.id })
    .from(mcpServers)
    .where(sql`${mcpServers.checkedAt} < now() - ${rest}`);
  for (const { id } of due) await enqueueOnce(db, 'check_mcp_server', id);
}
