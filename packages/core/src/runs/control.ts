import { enqueue, notify, operations, proposals, runs, stepAttempts, steps, type Transaction, turns } from '@detent/db';
import { budgetInput, describeBudget, type StepStatus } from '@detent/plans';
import { and, eq, inArray, isNull, notExists, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import { found, Refusal } from '../platform/errors.ts';
import { id } from '../platform/inputs.ts';
import { lockSpace } from '../spaces/space.ts';
import { admit } from '../turns/admit.ts';
import { stopTurns } from '../turns/control.ts';
import { turnIsLive } from '../turns/turn.ts';
import { unpricedModels } from '../workspaces/agents.ts';
import { endRun, loadSteps, lockRun, pauseRun, type Run, reportProgress, resumeRun, runInput } from './run.ts';
import { replaceRemovedAgent } from './staff.ts';
import { requireEnforceable } from './start.ts';
import { syncTickets } from './ticket-statuses.ts';

export const stepInput = z.object({ stepId: id });
export const setBudgetInput = runInput.extend({
  budget: budgetInput.refine((budget) => describeBudget(budget) !== '', 'Set a cost ceiling, a token ceiling or both.'),
});

type RunInput = z.output<typeof runInput>;

export function requestPause(ctx: Context, { runId }: RunInput): Promise<void> {
  return control(ctx, runId, 'run.pause', ['running'], (tx, run) =>
    pauseRun(tx, run, { cause: 'person', text: `${ctx.actor.user.name} paused it.` }),
  );
}

export function requestResume(ctx: Context, { runId }: RunInput): Promise<void> {
  return control(ctx, runId, 'run.resume', ['paused'], async (tx, run) => {
    await reportProgress(tx, run, { text: `${ctx.actor.user.name} resumed the run` });
    await resumeRun(tx, run);
  });
}

/** A run that its budget had paused goes on. */
export function setBudget(ctx: Context, { runId, budget }: z.output<typeof setBudgetInput>): Promise<void> {
  const change = async (tx: Transaction, run: Run): Promise<void> => {
    const agentIds = (await loadSteps(tx, runId)).flatMap(({ agentId }) => agentId ?? []);
    requireEnforceable(budget, await unpricedModels(tx, agentIds));
    await tx.update(runs).set({ budget }).where(eq(runs.id, runId));
    await reportProgress(tx, run, { text: `${ctx.actor.user.name} set the budget to ${describeBudget(budget)}` });
    if (run.pause?.cause === 'budget') await resumeRun(tx, run);
  };
  return control(ctx, runId, 'run.setBudget', ['running', 'paused'], change, budget);
}

/** What was merged stays on the integration branch, and what was not stays in its space. */
export function cancelRun(ctx: Context, { runId }: RunInput): Promise<void> {
  return control(ctx, runId, 'run.cancel', ['running', 'paused'], async (tx, run) => {
    await stopWork(tx, runId);
    // A merge that has just landed is left for the run to record.
    const landed = tx
      .select({ one: sql`1` })
      .from(operations)
      .where(
        and(
          eq(operations.id, stepAttempts.operationId),
          eq(operations.status, 'completed'),
          eq(operations.spaceId, run.spaceId),
        ),
      );
    const ended = await tx
      .update(stepAttempts)
      .set({ status: 'cancelled', endedAt: sql`now()` })
      .where(and(eq(stepAttempts.runId, runId), isNull(stepAttempts.endedAt), notExists(landed)))
      .returning();
    const isOpen = sql`(${eq(steps.status, 'pending')} or ${inArray(
      steps.id,
      ended.map(({ stepId }) => stepId),
    )})`;
    await tx
      .update(steps)
      .set({ status: 'cancelled' })
      .where(and(eq(steps.runId, runId), isOpen));
    if (run.proposalId) await tx.update(proposals).set({ status: 'approved' }).where(eq(proposals.id, run.proposalId));
    await endRun(tx, run, 'cancelled');
    await reportProgress(tx, run, { text: `${ctx.actor.user.name} cancelled the run` });
  });
}

/** The earlier attempts are kept, and the next one goes on in the same space. */
export function retryStep(ctx: Context, input: z.output<typeof stepInput>): Promise<void> {
  return moveStep(ctx, input, 'step.retry', ['failed'], 'pending', 'Only a step that has failed can be retried.');
}

/** Its dependents go ahead without its work. */
export function skipStep(ctx: Context, input: z.output<typeof stepInput>): Promise<void> {
  const only = 'Only a step that has failed or has yet to start can be skipped. Stop its agent first.';
  return moveStep(ctx, input, 'step.skip', ['failed', 'pending'], 'skipped', only);
}

async function moveStep(
  ctx: Context,
  { stepId }: z.output<typeof stepInput>,
  action: string,
  from: StepStatus[],
  to: StepStatus,
  otherwise: string,
): Promise<void> {
  const { runId, key } = found(await ctx.db.select().from(steps).where(eq(steps.id, stepId)), 'step');
  const change = async (tx: Transaction, run: Run): Promise<void> => {
    const asExpected = and(eq(steps.id, stepId), inArray(steps.status, from));
    const [moved] = await tx.update(steps).set({ status: to }).where(asExpected).returning();
    if (!moved) throw new Refusal('CONFLICT', otherwise);
    if (to === 'pending') await replaceRemovedAgent(tx, moved);
    const verb = to === 'skipped' ? 'skipped' : 'retried';
    await reportProgress(tx, run, { text: `${ctx.actor.user.name} ${verb} “${moved.title}”` });
    if (run.status === 'failed' || run.pause?.cause === 'failure') await resumeRun(tx, run);
  };
  await control(ctx, runId, action, ['running', 'paused', 'failed'], change, { key });
}

function control(
  ctx: Context,
  runId: string,
  action: string,
  from: Run['status'][],
  change: (tx: Transaction, run: Run) => Promise<void>,
  details?: object,
): Promise<void> {
  permit(ctx, 'runPipelines');
  return ctx.db.transaction(async (tx) => {
    const run = await lockRun(tx, runId);
    if (!from.includes(run.status))
      throw new Refusal('CONFLICT', `This cannot be done to a run that is ${run.status}.`);
    await change(tx, run);
    await audit(tx, ctx, action, runId, details);
    await syncTickets(tx, runId);
    await enqueue(tx, 'advance_run', runId);
  });
}

async function stopWork(tx: Transaction, runId: string): Promise<void> {
  const ofRun = eq(turns.runId, runId);
  const liveOperation = and(eq(operations.runId, runId), inArray(operations.status, ['queued', 'running']));
  const busy = await tx
    .select({ spaceId: turns.spaceId })
    .from(turns)
    .where(and(ofRun, turnIsLive))
    .union(tx.select({ spaceId: operations.spaceId }).from(operations).where(liveOperation));
  for (const { spaceId } of busy) {
    const space = await lockSpace(tx, spaceId);
    await stopTurns(tx, and(ofRun, eq(turns.spaceId, spaceId)));
    const stopped = await tx
      .update(operations)
      .set({ status: 'failed', report: 'The run was cancelled.' })
      .where(and(liveOperation, eq(operations.spaceId, spaceId)))
      .returning();
    for (const operation of stopped) await notify(tx, 'detent_stop', { id: operation.id });
    await admit(tx, space);
  }
}
