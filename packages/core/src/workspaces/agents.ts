import { agents, only, prepared, providers, type Queryable, type Slots, violates } from '@detent/db';
import type { Transport } from '@detent/modes';
import { and, eq, getTableColumns, inArray, isNull, or, type Placeholder, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { found, Refusal } from '../platform/errors.ts';
import { filled, id, type Page, type Paging, text, workspaceInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { unpricedAmong } from './prices.ts';
import { transportOf } from './providers.ts';
import { lockWorkspace } from './workspaces.ts';

const agentFields = z.object({
  name: filled(40).regex(/^[\p{L}\p{N}_-]+$/u, 'Use letters, digits, - and _, so that people can write @name.'),
  instructions: text(20_000).optional(),
  providerId: id.nullish(),
});
export const createAgentInput = workspaceInput.extend(agentFields.shape);
export const agentInput = z.object({ agentId: id });
/** What is left out stays as it is. */
export const updateAgentInput = agentInput.extend({ ...agentFields.partial().shape, version });

export type Agent = typeof agents.$inferSelect;

/** Joins an agent to the provider that it uses: its own, else the workspace's default. */
export const providerOfAgent: SQL | undefined = or(
  eq(providers.id, agents.providerId),
  and(isNull(agents.providerId), eq(providers.workspaceId, agents.workspaceId), eq(providers.isDefault, true)),
);

const present = (workspaceId: string | Placeholder): SQL | undefined =>
  and(eq(agents.workspaceId, workspaceId), isNull(agents.removedAt));

const agentsOf = prepared((db, { workspaceId }: Slots<'workspaceId'>) =>
  db.select().from(agents).where(present(workspaceId)),
);

export function presentAgents(db: Queryable, workspaceId: string): Promise<Agent[]> {
  return agentsOf(db, { workspaceId });
}

export async function listAgents(ctx: Context, paging: Paging): Promise<Page<Agent & { transport: Transport }>> {
  const query = ctx.db
    .select({ id: agents.id, agent: agents, provider: { kind: providers.kind } })
    .from(agents)
    .leftJoin(providers, providerOfAgent);
  const { items, nextCursor } = await page(query, { by: agents.id, where: present(ctx.workspaceId) }, paging);
  return { items: items.map(({ agent, provider }) => ({ ...agent, transport: transportOf(provider) })), nextCursor };
}

export async function pickAgent(db: Queryable, workspaceId: string, choice: { agentId?: string }): Promise<Agent> {
  return agentFor(await presentAgents(db, workspaceId), choice);
}

/** Who answers: the first agent that the text names with `@`, else the chosen one, else the default. */
export function agentFor(all: readonly Agent[], choice: { agentId?: string; text?: string }): Agent {
  const handles = choice.text?.match(/(?<=(?:^|\s)@)[\p{L}\p{N}_-]+(?![\p{L}\p{N}_/-]|\.\w)/gu) ?? [];
  const named = handles.flatMap((handle) => all.filter((agent) => agent.name.toLowerCase() === handle.toLowerCase()));
  const chosen = all.filter((agent) => (choice.agentId ? agent.id === choice.agentId : agent.isDefault));
  return found([...named, ...chosen], 'agent');
}

/** The provider of each of these agents that has one. */
export function providersOfAgents(
  db: Queryable,
  agentIds: readonly string[],
): Promise<(typeof providers.$inferSelect)[]> {
  return db
    .select(getTableColumns(providers))
    .from(agents)
    .innerJoin(providers, providerOfAgent)
    .where(inArray(agents.id, [...agentIds]));
}

export async function transportOfAgent(db: Queryable, agentId: string): Promise<Transport> {
  const [provider] = await providersOfAgents(db, [agentId]);
  return transportOf(provider);
}

/** The models without a known price that any of these agents use. */
export async function unpricedModels(db: Queryable, agentIds: readonly string[]): Promise<string[]> {
  return unpricedAmong(await providersOfAgents(db, agentIds));
}

export function createAgent(ctx: Context, input: z.output<typeof createAgentInput>): Promise<{ id: string }> {
  permit(ctx, 'manageSettings');
  return ctx.db
    .transaction(async (tx) => {
      const created = only(await tx.insert(agents).values(input).returning({ id: agents.id }));
      await auditAndAnnounce(tx, ctx, 'agent.create', created.id, { name: input.name });
      return created;
    })
    .catch(explainTakenName);
}

export function updateAgent(ctx: Context, input: z.output<typeof updateAgentInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  const { agentId, version: seen, ...changes } = input;
  return ctx.db
    .transaction(async (tx) => {
      const saved = await tx
        .update(agents)
        .set({ ...changes, ...nextVersion(agents) })
        .where(and(eq(agents.id, agentId), isNull(agents.removedAt), hasVersion(agents, seen)))
        .returning();
      await auditAndAnnounce(tx, ctx, 'agent.update', agentId, { name: unlessStale(saved, 'this agent').name });
    })
    .catch(explainTakenName);
}

export async function setDefaultAgent(ctx: Context, { agentId }: z.output<typeof agentInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  await ctx.db.transaction(async (tx) => {
    await lockWorkspace(tx, ctx.workspaceId);
    await tx.update(agents).set({ isDefault: false }).where(present(ctx.workspaceId));
    const chosen = and(eq(agents.id, agentId), present(ctx.workspaceId));
    found(await tx.update(agents).set({ isDefault: true }).where(chosen).returning(), 'agent');
    await auditAndAnnounce(tx, ctx, 'agent.setDefault', agentId);
  });
}

/** The row stays, because its turns name it. */
export async function removeAgent(ctx: Context, { agentId }: z.output<typeof agentInput>): Promise<void> {
  permit(ctx, 'manageSettings');
  await ctx.db.transaction(async (tx) => {
    const removed = only(
      await tx.update(agents).set({ removedAt: new Date() }).where(eq(agents.id, agentId)).returning(),
    );
    if (removed.isDefault)
      throw new Refusal('BAD_REQUEST', 'This is the default agent. Make another one the default first.');
    await auditAndAnnounce(tx, ctx, 'agent.remove', agentId, { name: removed.name });
  });
}

function explainTakenName(error: unknown): never {
  throw violates(error, 'agents_one_per_name')
    ? new Refusal('BAD_REQUEST', 'Another agent has that name. Choose a new one.')
    : error;
}
