import { enqueue, runs, steps, type Transaction } from '@detent/db';
import { budgetInput, describeBudget, mayRetry, maySkip, type StepStatus } from '@detent/plans';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { audit, type DetailsOf } from '../access/audit.ts';
import type { AuditAction } from '../access/audited/index.ts';
import { stillMay } from '../access/authority.ts';
import { found, Refusal } from '../platform/errors.ts';
import { id } from '../platform/input/fields.ts';
import { hasVersion, nextVersion, unlessStale, version } from '../platform/input/versions.ts';
import { unpricedModels } from '../workspaces/agents.ts';
import { abandonRun } from './abandon.ts';
import { type BriefStep, loadSteps, lockRun, pauseRun, type Run, reportProgress, resumeRun, runInput } from './run.ts';
import { requireEnforceable } from './start.ts';
import { replaceRemovedAgent } from './steps/assign-agent.ts';
import { revertSkippedWork } from './steps/revert-skipped.ts';
import { syncTickets } from './ticket-statuses.ts';

export const stepInput = z.object({ stepId: id });
export const setBudgetInput = runInput.extend({
  version,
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
export function setBudget(ctx: Context, input: z.output<typeof setBudgetInput>): Promise<void> {
  const { runId, version: seen, budget } = input;
  const change = async (tx: Transaction, run: Run): Promise<void> => {
    const agentIds = (await loadSteps(tx, runId)).flatMap(({ agentId }) => agentId ?? []);
    requireEnforceable(budget, await unpricedModels(tx, agentIds));
    const saved = await tx
      .update(runs)
      .set({ budget, ...nextVersion(runs) })
      .where(and(eq(runs.id, runId), hasVersion(runs, seen)))
      .returning();
    unlessStale(saved, 'this budget');
    await reportProgress(tx, run, { text: `${ctx.actor.user.name} set the budget to ${describeBudget(budget)}` });
    if (run.pause?.cause === 'budget') await resumeRun(tx, run);
  };
  return control(ctx, runId, 'run.setBudget', ['running', 'paused'], change, budget);
}

export function cancelRun(ctx: Context, { runId }: RunInput): Promise<void> {
  return control(ctx, runId, 'run.cancel', ['running', 'paused', 'failed'], async (tx, run) => {
    await abandonRun(tx, run);
    await reportProgress(tx, run, { text: `${ctx.actor.user.name} cancelled the run` });
  });
}

/** The earlier attempts are kept, and the next one goes on in the same space. */
export function retryStep(ctx: Context, input: z.output<typeof stepInput>): Promise<void> {
  const only = 'Only a step that has failed can be retried, or one that was skipped until a step after it has started.';
  return moveStep(ctx, input, 'step.retry', mayRetry, 'pending', only);
}

/** Its dependents go ahead without its work. */
export function skipStep(ctx: Context, input: z.output<typeof stepInput>): Promise<void> {
  const only = 'Only a step that has failed or has yet to start can be skipped. Stop its agent first.';
  return moveStep(ctx, input, 'step.skip', (_, step) => maySkip(step), 'skipped', only);
}

async function moveStep(
  ctx: Context,
  { stepId }: z.output<typeof stepInput>,
  action: 'step.retry' | 'step.skip',
  isAllowed: (all: readonly BriefStep[], step: BriefStep) => boolean,
  to: StepStatus,
  otherwise: string,
): Promise<void> {
  const { runId, title } = found(await ctx.db.select().from(steps).where(eq(steps.id, stepId)), 'step');
  const change = async (tx: Transaction, run: Run): Promise<void> => {
    const all = await loadSteps(tx, runId);
    const moved = all.find((step) => step.id === stepId);
    if (!moved || !isAllowed(all, moved)) throw new Refusal('CONFLICT', otherwise);
    await tx.update(steps).set({ status: to }).where(eq(steps.id, stepId));
    await (to === 'skipped' ? revertSkippedWork(tx, run, moved) : replaceRemovedAgent(tx, moved));
    await takeOverIfOrphaned(tx, ctx, run);
    const verb = to === 'skipped' ? 'skipped' : 'retried';
    await reportProgress(tx, run, { text: `${ctx.actor.user.name} ${verb} “${moved.title}”` });
    if (run.status === 'failed' || run.pause?.cause === 'failure') await resumeRun(tx, run);
  };
  await control(ctx, runId, action, ['running', 'paused', 'failed'], change, { title });
}

/** A run works in its starter's name. If they may no longer run it, it goes on in the name of whoever revives it. */
async function takeOverIfOrphaned(tx: Transaction, ctx: Context, run: Run): Promise<void> {
  if (await stillMay(tx, run.workspaceId, run.startedBy, 'runPipelines')) return;
  await tx.update(runs).set({ startedBy: ctx.actor.user.id }).where(eq(runs.id, run.id));
}

function control<Action extends AuditAction>(
  ctx: Context,
  runId: string,
  action: Action,
  from: Run['status'][],
  change: (tx: Transaction, run: Run) => Promise<void>,
  ...details: DetailsOf<Action>
): Promise<void> {
  permit(ctx, 'runPipelines');
  return ctx.db.transaction(async (tx) => {
    const run = await lockRun(tx, runId);
    if (run.reviewId)
      throw new Refusal('BAD_REQUEST', 'This run is a round of a review. Stop it or run it again there.');
    if (!from.includes(run.status))
      throw new Refusal('CONFLICT', `This cannot be done to a run that is ${run.status}.`);
    await change(tx, run);
    await audit(tx, ctx, action, runId, ...details);
    await syncTickets(tx, runId);
    await enqueue(tx, 'advance_run', runId);
  });
}
