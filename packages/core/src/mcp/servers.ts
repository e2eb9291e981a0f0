import { isAbsolute, resolve } from 'node:path';
import { enqueueOnce, type McpAddress, type McpTool, mcpServers, only, type Transaction, violates } from '@detent/db';
import { type Tier, tiers } from '@detent/modes';
import { decidesApprovals } from '@detent/tools';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { refuseInTour } from '../access/tours.ts';
import { found, notFound, Refusal } from '../platform/errors.ts';
import { filled, id, type Page, type Paging, text, workspaceInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { allowedHost } from '../workspaces/workspaces.ts';
import { type McpServer, readableSecretsOf, secretsOf, tierOf } from './tools.ts';

const url = filled(2000)
  .pipe(z.url({ protocol: /^https?$/, error: 'Enter an address that starts with http:// or https://.' }))
  .refine((typed) => !URL.parse(typed)?.username, 'Remove the user name and password, and send them as a header.');

const maxSecrets = 50;
const secretName = z.string().regex(/^[\w-]{1,200}$/, 'A name has only letters, digits, _ and -.');
const secretValue = text(10_000).regex(/^[ -~]*$/, 'A value must be one line of ASCII.');

const folder = z.object({
  path: filled(1000)
    .refine(isAbsolute, 'Enter a folder’s whole path, such as /srv/notes.')
    .transform((path) => resolve(path)),
  access: z.enum(['read', 'write']),
});

const serverFields = z.object({
  name: filled(20)
    .toLowerCase()
    .regex(/^[a-z][a-z0-9-]*$/, 'Start with a letter, and use only letters, digits and -.'),
  address: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('stdio'), command: filled(1000), args: z.array(text(4000)).max(100).default([]) }),
    z.object({ kind: z.literal('http'), url }),
  ]),
  /** What a program may reach and use. It gets nothing else. */
  hosts: z.array(allowedHost).max(200).optional(),
  folders: z.array(folder).max(50).optional(),
  /** Environment variables for a program, and headers for an address. Null removes one; those not named stay. */
  secrets: z.record(secretName, secretValue.nullable()).optional(),
});

export const addMcpServerInput = workspaceInput.extend(serverFields.shape);
export const mcpServerInput = z.object({ mcpServerId: id });
/** What is left out stays as it is. */
export const updateMcpServerInput = mcpServerInput.extend({ ...serverFields.partial().shape, version });
export const setMcpTierInput = mcpServerInput.extend({ tool: z.string().max(500), tier: z.enum([...tiers, 'off']) });

export interface McpServerView
  extends Pick<McpServer, 'id' | 'name' | 'address' | 'hosts' | 'folders' | 'problem' | 'checkedAt' | 'version'> {
  readonly secretNames: string[];
  /** `barred`: it decides approvals, so no agent gets it. */
  readonly tools: (Omit<McpTool, 'inputSchema'> & { tier: Tier | 'off'; barred: boolean })[];
}

/** For admins alone: an address or an argument can hold a key. */
export async function listMcpServers(ctx: Context, paging: Paging): Promise<Page<McpServerView>> {
  permit(ctx, 'manageSettings');
  const where = eq(mcpServers.workspaceId, ctx.workspaceId);
  const { items, nextCursor } = await page(ctx.db.select().from(mcpServers), { by: mcpServers.id, where }, paging);
  const view = (server: McpServer): McpServerView => ({
    id: server.id,
    version: server.version,
    name: server.name,
    address: server.address,
    hosts: server.hosts,
    folders: server.folders,
    problem: server.problem,
    checkedAt: server.checkedAt,
    secretNames: Object.keys(readableSecretsOf(ctx, server)),
    tools: server.tools.map(({ inputSchema: _, ...tool }) => ({
      ...tool,
      tier: tierOf(server, tool.name),
      barred: decidesApprovals(tool.name),
    })),
  });
  return { items: items.map(view), nextCursor };
}

/** A worker then asks it for its tools. */
export async function addMcpServer(ctx: Context, input: z.output<typeof addMcpServerInput>): Promise<{ id: string }> {
  permit(ctx, 'manageSettings');
  await refuseInTour(ctx.db, ctx, 'add the server');
  const { secrets = {}, ...values } = input;
  return ctx.db
    .transaction(async (tx) => {
      const sealedSecrets = sealSecrets(ctx, secrets);
      const added = only(
        await tx
          .insert(mcpServers)
          .values({ ...values, sealedSecrets })
          .returning({ id: mcpServers.id }),
      );
      await auditAndAnnounce(tx, ctx, 'mcp.add', added.id, { name: input.name });
      await enqueueOnce(tx, 'check_mcp_server', added.id);
      return added;
    })
    .catch(explainTakenName);
}

export function updateMcpServer(ctx: Context, input: z.output<typeof updateMcpServerInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  const { mcpServerId, version: seen, secrets = {} } = input;
  return ctx.db
    .transaction(async (tx) => {
      const stored = await lockServer(tx, mcpServerId);
      const { name = stored.name, address = stored.address, hosts, folders } = input;
      // Those that must be entered again give way to new ones, but are not dropped by an edit that brings none.
      const before = Object.keys(secrets).length > 0 ? readableSecretsOf(ctx, stored) : secretsOf(ctx, stored);
      const kept = untouched(before, secrets, address);
      const hasMoved = keyOf(stored.address) !== keyOf(address);
      // What an admin trusted was a tool of the old server.
      const forgotten = hasMoved ? { tools: [], tiers: stored.tiers.filter(([, tier]) => tier === 'off') } : {};
      const sealedSecrets = sealSecrets(ctx, { ...kept, ...secrets });
      const saved = await tx
        .update(mcpServers)
        .set({
          name,
          address,
          hosts,
          folders,
          sealedSecrets,
          checkedAt: null,
          ...forgotten,
          ...nextVersion(mcpServers),
        })
        .where(and(eq(mcpServers.id, mcpServerId), hasVersion(mcpServers, seen)))
        .returning();
      unlessStale(saved, 'this server');
      // Otherwise an admin could read them by sending them to a server of their own.
      if (hasMoved && Object.keys(kept).length > 0) {
        throw new Refusal(
          'BAD_REQUEST',
          `Stored secrets are only given to the server that they were saved for. Enter them again, or remove them: ${Object.keys(kept).join(', ')}.`,
        );
      }
      await auditAndAnnounce(tx, ctx, 'mcp.update', mcpServerId, { name });
      await enqueueOnce(tx, 'check_mcp_server', mcpServerId);
    })
    .catch(explainTakenName);
}

export function setMcpTier(ctx: Context, { mcpServerId, tool, tier }: z.output<typeof setMcpTierInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  return ctx.db.transaction(async (tx) => {
    const server = await lockServer(tx, mcpServerId);
    if (!server.tools.some(({ name }) => name === tool)) throw notFound('tool');
    const others = server.tiers.filter(([name]) => name !== tool);
    await tx
      .update(mcpServers)
      .set({ tiers: [...others, [tool, tier]] })
      .where(eq(mcpServers.id, mcpServerId));
    await auditAndAnnounce(tx, ctx, 'mcp.setTier', mcpServerId, { name: server.name, tool, tier });
  });
}

export function refreshMcpServer(ctx: Context, { mcpServerId }: z.output<typeof mcpServerInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  return ctx.db.transaction(async (tx) => {
    await tx.update(mcpServers).set({ checkedAt: null }).where(eq(mcpServers.id, mcpServerId));
    await enqueueOnce(tx, 'check_mcp_server', mcpServerId);
  });
}

export function removeMcpServer(ctx: Context, { mcpServerId }: z.output<typeof mcpServerInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  return ctx.db.transaction(async (tx) => {
    const { name } = found(await tx.delete(mcpServers).where(eq(mcpServers.id, mcpServerId)).returning(), 'MCP server');
    await auditAndAnnounce(tx, ctx, 'mcp.remove', mcpServerId, { name });
  });
}

async function lockServer(tx: Transaction, serverId: string): Promise<McpServer> {
  return found(await tx.select().from(mcpServers).where(eq(mcpServers.id, serverId)).for('update'), 'MCP server');
}

type SecretChanges = Readonly<Record<string, string | null>>;

/** The stored secrets that the changes do not name. A header's name is the same in any letter case. */
function untouched(stored: Record<string, string>, changes: SecretChanges, address: McpAddress): SecretChanges {
  const spelling = (name: string): string => (address.kind === 'http' ? name.toLowerCase() : name);
  const named = new Set(Object.keys(changes).map(spelling));
  return Object.fromEntries(Object.entries(stored).filter(([name]) => !named.has(spelling(name))));
}

function sealSecrets({ vault }: Context, secrets: SecretChanges): string {
  const present = Object.entries(secrets).filter(([, value]) => value !== null);
  if (present.length > maxSecrets) {
    throw new Refusal('BAD_REQUEST', `A server can have ${maxSecrets} headers or variables at most. Remove some.`);
  }
  return vault.seal(JSON.stringify(Object.fromEntries(present)));
}

function keyOf(address: McpAddress): string {
  return JSON.stringify(address.kind === 'http' ? address.url : [address.command, ...address.args]);
}

function explainTakenName(error: unknown): never {
  throw violates(error, 'mcp_servers_one_per_name')
    ? new Refusal('BAD_REQUEST', 'Another MCP server has that name. Choose a new one.')
    : error;
}
