import { only, type Pause, stepAttempts, steps, type Transaction, tickets } from '@detent/db';
import { blockers, inheritedWaits, readySteps, stepsBefore } from '@detent/plans';
import { and, eq, sql } from 'drizzle-orm';
import { asRefusal } from '../platform/errors.ts';
import { excerpt } from '../platform/input/fields.ts';
import type { Services } from '../platform/services.ts';
import { type BriefStep, endRun, loadSteps, lockRun, pauseRun, type Run, reportProgress } from './run.ts';
import type { Bodies, StepContext, StepEnding, StepProgress } from './steps/body.ts';
import { syncTickets } from './ticket-statuses.ts';

const maxNamed = 5;

/** Moves a run as far as it can go now. It is one transaction, and harmless to repeat. */
export function advanceRun({ db }: Services, runId: string, bodies: Bodies): Promise<void> {
  return db.transaction(async (tx) => {
    const run = await lockRun(tx, runId);
    let all = await loadSteps(tx, runId);
    const move = async (
      phase: 'start' | 'check',
      { step, attempt }: Pick<StepContext, 'step' | 'attempt'>,
    ): Promise<void> => {
      const context = { tx, run, step, attempt, dependencies: stepsBefore(all, step) };
      await apply(context, await orFailure(context, bodies[step.body][phase]));
    };

    await bridgeSkips(tx, all);
    for (const running of await runningAttempts(tx, run)) await move('check', running);
    for (;;) {
      all = await loadSteps(tx, runId);
      const ready = isAllSkipped(run, all) ? [] : readySteps(all, run.maxParallel);
      if (ready.length === 0 && !run.endedAt) await conclude(tx, run, all, bodies);
      if (ready.length === 0 || run.status !== 'running') break;
      for (const step of ready) await move('start', await beginAttempt(tx, step));
    }
    await syncTickets(tx, runId);
  });
}

/** Skipping a step leaves out its own work alone: its dependents still come after the steps before it. */
async function bridgeSkips(tx: Transaction, all: readonly BriefStep[]): Promise<void> {
  for (const step of all.filter(({ status }) => status === 'pending')) {
    const dependsOn = [...step.dependsOn, ...inheritedWaits(all, step)];
    if (dependsOn.length > step.dependsOn.length)
      await tx.update(steps).set({ dependsOn }).where(eq(steps.id, step.id));
  }
}

function runningAttempts(tx: Transaction, run: Run): Promise<Pick<StepContext, 'step' | 'attempt'>[]> {
  return tx
    .select({ step: steps, attempt: stepAttempts })
    .from(stepAttempts)
    .innerJoin(steps, eq(steps.id, stepAttempts.stepId))
    .where(and(eq(stepAttempts.runId, run.id), eq(stepAttempts.status, 'running')))
    .orderBy(stepAttempts.id);
}

async function beginAttempt(
  tx: Transaction,
  { id: stepId, runId, workspaceId }: BriefStep,
): Promise<Pick<StepContext, 'step' | 'attempt'>> {
  return {
    step: only(await tx.update(steps).set({ status: 'running' }).where(eq(steps.id, stepId)).returning()),
    attempt: only(await tx.insert(stepAttempts).values({ workspaceId, runId, stepId }).returning()),
  };
}

/** In a savepoint, so that a body that is refused halfway leaves nothing behind. */
async function orFailure(
  context: StepContext,
  work: ((context: StepContext) => Promise<StepProgress>) | undefined,
): Promise<StepProgress> {
  try {
    return await context.tx.transaction(async (tx) => (await work?.({ ...context, tx })) ?? {});
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    return { status: 'failed', summary: refusal.message };
  }
}

async function apply(context: StepContext, progress: StepProgress): Promise<void> {
  if ('status' in progress) return endAttempt(context, progress);
  if (Object.keys(progress).length === 0) return;
  await context.tx.update(stepAttempts).set(progress).where(eq(stepAttempts.id, context.attempt.id));
}

async function endAttempt({ tx, run, step, attempt }: StepContext, { stopped, ...ending }: StepEnding): Promise<void> {
  const { status, summary } = ending;
  await tx
    .update(stepAttempts)
    .set({ ...ending, endedAt: sql`clock_timestamp()` })
    .where(eq(stepAttempts.id, attempt.id));
  const again = status === 'failed' && step.retriesLeft > 0 && !stopped;
  await tx
    .update(steps)
    .set(again ? { status: 'pending', retriesLeft: step.retriesLeft - 1 } : { status })
    .where(eq(steps.id, step.id));
  if (again) return;
  if (step.ticketId) await tx.update(tickets).set({ result: summary }).where(eq(tickets.id, step.ticketId));
  await reportProgress(tx, run, {
    text: `“${step.title}” ${status === 'failed' ? 'failed' : 'is done'}`,
    detail: summary,
    markdown: true,
  });
}

/** Then there is nothing to sum up, and nothing that could be called completed. */
function isAllSkipped({ awaitsMore }: Run, all: readonly BriefStep[]): boolean {
  return !awaitsMore && all.every(({ body, status }) => status === 'skipped' || body === 'synthesis');
}

/** With nothing ready to start, a run either waits for what is running, or pauses and says why, or ends. */
async function conclude(tx: Transaction, run: Run, all: readonly BriefStep[], bodies: Bodies): Promise<void> {
  if (all.some(({ status }) => status === 'running')) return;
  const pause = reasonToWait(run, all, bodies);
  if (pause) return run.status === 'paused' ? undefined : pauseRun(tx, run, pause);

  const status = blockers(all).length > 0 ? 'failed' : 'completed';
  const skipped = all.filter((step) => step.status === 'skipped');
  const ended = skipped.length > 0 ? `${status} without ${titlesOf(skipped)}` : status;
  await endRun(tx, run, status);
  await reportProgress(tx, run, {
    text: `The run ${ended}`,
    prompt: `The approved work, “${run.name}”, ${ended} on a branch of its own.`,
  });
}

function reasonToWait(run: Run, all: readonly BriefStep[], bodies: Bodies): Pause | undefined {
  const failed = blockers(all);
  if (failed.length > 0) {
    const text = `Nothing more can start, because ${titlesOf(failed)} failed. Retry or skip to go on.`;
    return failed.every(({ body }) => bodies[body].failureWaits) ? { cause: 'failure', text } : undefined;
  }
  if (isAllSkipped(run, all)) {
    return {
      cause: 'failure',
      text: 'Nothing was done, because all its work was skipped. Retry a step, or cancel the run.',
    };
  }
  if (!run.awaitsMore) return undefined;
  const state = all.some(({ status }) => status === 'skipped') ? 'done or skipped' : 'done';
  return { cause: 'approval', text: `All that was approved is ${state}. Approve or drop the rest to go on.` };
}

function titlesOf(some: readonly BriefStep[]): string {
  const named = some.slice(0, maxNamed).map(({ title }) => `“${excerpt(title)}”`);
  return new Intl.ListFormat('en').format(
    some.length > maxNamed ? [...named, `${some.length - maxNamed} more`] : named,
  );
}
