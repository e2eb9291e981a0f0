import { enqueue, only, runs, spaces, type Transaction } from '@detent/db';
import { autonomies } from '@detent/modes';
import { type Budget, budgetInput, isEnforceable } from '@detent/plans';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { announceRuns } from '../platform/announce.ts';
import { Refusal } from '../platform/errors.ts';
import { excerpt } from '../platform/input/fields.ts';
import { insertSpace, type Start } from '../spaces/create.ts';
import type { Run } from './run.ts';

export const defaultParallel = 5;

/** What an operator can set when a run starts. */
export const runSettings = {
  budget: budgetInput.optional(),
  autonomy: z.enum(autonomies).optional(),
  maxParallel: z.int().min(1).max(50).optional(),
};

type Values = Pick<Run, 'name' | 'budget' | 'autonomy'> &
  Partial<Pick<Run, 'maxParallel' | 'pipelineId' | 'proposalId' | 'conversationId' | 'origin'>>;

/** A run with no steps yet. Its own space is read-only, so nothing but a checked merge changes the integration branch. */
export async function insertRun(tx: Transaction, ctx: Context, values: Values, start: Start | null): Promise<Run> {
  const { workspaceId } = ctx;
  const startedBy = ctx.actor.user.id;
  const { name, autonomy, maxParallel = defaultParallel } = values;
  const own = { workspaceId, name: excerpt(name, 120), autonomy, createdBy: startedBy };
  const { space } = await insertSpace(tx, { ...own, kind: 'integration', mode: 'review' }, start);
  const run = only(
    await tx
      .insert(runs)
      .values({ ...values, workspaceId, startedBy, maxParallel, spaceId: space.id })
      .returning(),
  );
  await tx.update(spaces).set({ runId: run.id }).where(eq(spaces.id, space.id));
  await enqueue(tx, 'advance_run', run.id);
  await announceRuns(tx, workspaceId);
  return run;
}

export function requireEnforceable(budget: Budget, unpriced: readonly string[]): void {
  if (isEnforceable(budget, unpriced.length === 0)) return;
  throw new Refusal(
    'BAD_REQUEST',
    `The price of ${unpriced.join(' and ')} is unknown, so a cost ceiling cannot be enforced. Set a token ceiling, or have an admin enter the price in Settings.`,
  );
}
