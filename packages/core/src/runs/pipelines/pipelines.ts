import { only, pipelines, steps, type Transaction } from '@detent/db';
import { budgetOrDefault, pipelineNodes } from '@detent/plans';
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../../access/actor.ts';
import { audit } from '../../access/audit.ts';
import { announceRuns } from '../../platform/announce.ts';
import { found } from '../../platform/errors.ts';
import { filled, id, name, type Page, type Paging, workspaceInput } from '../../platform/input/fields.ts';
import { page } from '../../platform/input/paging.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../../platform/input/versions.ts';
import { loadRepo } from '../../repos/repos.ts';
import { startingPoint } from '../../spaces/create.ts';
import { pickAgent, unpricedModels } from '../../workspaces/agents.ts';
import { insertRun, requireEnforceable, runSettings } from '../start.ts';
import { requireFit, requireSoundPipeline } from './checks.ts';

export const pipelineInput = z.object({ pipelineId: id });
/** With a `pipelineId`, it replaces that pipeline. */
export const savePipelineInput = workspaceInput.extend({
  pipelineId: id.optional(),
  version,
  name,
  nodes: pipelineNodes,
});
export const runPipelineInput = pipelineInput.extend({
  repoId: id.nullish(),
  base: filled(250).nullish(),
  ...runSettings,
});

export type Pipeline = typeof pipelines.$inferSelect;

const present = (pipelineId: string): SQL | undefined => and(eq(pipelines.id, pipelineId), isNull(pipelines.removedAt));

export function listPipelines(ctx: Context, paging: Paging): Promise<Page<Pipeline>> {
  const where = and(eq(pipelines.workspaceId, ctx.workspaceId), isNull(pipelines.removedAt));
  return page(ctx.db.select().from(pipelines), { by: pipelines.id, where }, paging);
}

export async function getPipeline(ctx: Context, { pipelineId }: z.output<typeof pipelineInput>): Promise<Pipeline> {
  return found(await ctx.db.select().from(pipelines).where(present(pipelineId)), 'pipeline');
}

export function savePipeline(
  ctx: Context,
  { pipelineId, version: seen, ...values }: z.output<typeof savePipelineInput>,
): Promise<{ id: string }> {
  permit(ctx, 'runPipelines');
  return ctx.db.transaction(async (tx) => {
    await requireSoundPipeline(tx, ctx.workspaceId, values.nodes);
    const saved = pipelineId
      ? await replacePipeline(tx, pipelineId, seen, values)
      : only(await tx.insert(pipelines).values(values).returning({ id: pipelines.id }));
    await audit(tx, ctx, 'pipeline.save', saved.id, { name: values.name });
    await announceRuns(tx, ctx.workspaceId);
    return saved;
  });
}

async function replacePipeline(
  tx: Transaction,
  pipelineId: string,
  seen: number | undefined,
  values: Pick<Pipeline, 'name' | 'nodes'>,
): Promise<{ id: string }> {
  found(await tx.select({ id: pipelines.id }).from(pipelines).where(present(pipelineId)), 'pipeline');
  const saved = await tx
    .update(pipelines)
    .set({ ...values, ...nextVersion(pipelines) })
    .where(and(present(pipelineId), hasVersion(pipelines, seen)))
    .returning({ id: pipelines.id });
  return unlessStale(saved, 'this pipeline');
}

/** The row stays, because its runs name it. */
export function removePipeline(ctx: Context, { pipelineId }: z.output<typeof pipelineInput>): Promise<void> {
  permit(ctx, 'runPipelines');
  return ctx.db.transaction(async (tx) => {
    const rows = await tx.update(pipelines).set({ removedAt: sql`now()` }).where(present(pipelineId)).returning();
    await audit(tx, ctx, 'pipeline.remove', pipelineId, { name: found(rows, 'pipeline').name });
    await announceRuns(tx, ctx.workspaceId);
  });
}

export async function runPipeline(ctx: Context, input: z.output<typeof runPipelineInput>): Promise<{ runId: string }> {
  permit(ctx, 'runPipelines');
  const { workspaceId } = ctx;
  const { pipelineId, repoId, maxParallel, autonomy = 'actWithApproval' } = input;
  const { name: title, nodes } = await getPipeline(ctx, input);
  requireFit(await requireSoundPipeline(ctx.db, workspaceId, nodes), repoId ? await loadRepo(ctx.db, repoId) : null);

  const agentIds = new Map<string, string>();
  for (const { key, extras } of nodes.filter(({ body }) => body === 'agent')) {
    agentIds.set(key, (await pickAgent(ctx.db, workspaceId, { agentId: extras.agentId })).id);
  }
  const unpriced = await unpricedModels(ctx.db, [...agentIds.values()]);
  const budget = budgetOrDefault(input.budget ?? {}, Math.max(1, agentIds.size), unpriced.length === 0);
  requireEnforceable(budget, unpriced);
  const start = repoId ? await startingPoint(ctx, repoId, { base: input.base }) : null;

  return ctx.db.transaction(async (tx) => {
    const { id: runId } = await insertRun(tx, ctx, { name: title, pipelineId, budget, autonomy, maxParallel }, start);
    await tx.insert(steps).values(
      nodes.map(({ retries, ...node }) => ({
        ...node,
        workspaceId,
        runId,
        title: node.title ?? node.key,
        retriesLeft: retries,
        agentId: agentIds.get(node.key),
      })),
    );
    await audit(tx, ctx, 'pipeline.run', pipelineId, { runId, budget, autonomy });
    return { runId };
  });
}
