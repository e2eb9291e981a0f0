import { only, stepAttempts, steps, type Transaction, tickets } from '@detent/db';
import { blockers, inheritedWaits, readySteps } from '@detent/plans';
import { and, eq, sql } from 'drizzle-orm';
import { asRefusal } from '../platform/errors.ts';
import { excerpt } from '../platform/inputs.ts';
import type { Services } from '../platform/services.ts';
import type { Bodies, StepEnding, StepProgress, Stepping } from './body.ts';
import { type BriefStep, endRun, loadSteps, lockRun, pauseRun, type Run, reportProgress } from './run.ts';
import { syncTickets } from './ticket-statuses.ts';

/** Moves a run as far as it can go now. It is one transaction, and harmless to repeat. */
export function advanceRun({ db }: Services, runId: string, bodies: Bodies): Promise<void> {
  return db.transaction(async (tx) => {
    const run = await lockRun(tx, runId);
    let all = await loadSteps(tx, runId);
    const move = async (
      phase: 'start' | 'check',
      { step, attempt }: Pick<Stepping, 'step' | 'attempt'>,
    ): Promise<void> => {
      const dependencies = step.dependsOn.flatMap((key) => all.find((other) => other.key === key) ?? []);
      const stepping = { tx, run, step, attempt, dependencies };
      await apply(stepping, await orFailure(stepping, bodies[step.body][phase]));
    };

    await bridgeSkips(tx, all);
    for (const running of await runningAttempts(tx, run)) await move('check', running);
    for (;;) {
      all = await loadSteps(tx, runId);
      const ready = readySteps(all, run.maxParallel);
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

function runningAttempts(tx: Transaction, run: Run): Promise<Pick<Stepping, 'step' | 'attempt'>[]> {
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
): Promise<Pick<Stepping, 'step' | 'attempt'>> {
  return {
    step: only(await tx.update(steps).set({ status: 'running' }).where(eq(steps.id, stepId)).returning()),
    attempt: only(await tx.insert(stepAttempts).values({ workspaceId, runId, stepId }).returning()),
  };
}

/** In a savepoint, so that a body that is refused halfway leaves nothing behind. */
async function orFailure(
  stepping: Stepping,
  work: ((stepping: Stepping) => Promise<StepProgress>) | undefined,
): Promise<StepProgress> {
  try {
    return await stepping.tx.transaction(async (tx) => (await work?.({ ...stepping, tx })) ?? {});
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    return { status: 'failed', summary: refusal.message };
  }
}

async function apply(stepping: Stepping, progress: StepProgress): Promise<void> {
  if ('status' in progress) return endAttempt(stepping, progress);
  if (Object.keys(progress).length === 0) return;
  await stepping.tx.update(stepAttempts).set(progress).where(eq(stepAttempts.id, stepping.attempt.id));
}

async function endAttempt({ tx, run, step, attempt }: Stepping, { stopped, ...ending }: StepEnding): Promise<void> {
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
  });
}

/** With nothing ready to start, a run either waits for what is running, or pauses and says why, or ends. */
async function conclude(tx: Transaction, run: Run, all: readonly BriefStep[], bodies: Bodies): Promise<void> {
  if (all.some(({ status }) => status === 'running')) return;
  const failed = blockers(all);
  const waits = failed.length > 0 ? failed.every(({ body }) => bodies[body].failureWaits) : run.awaitsMore;
  if (!waits) {
    const status = failed.length > 0 ? 'failed' : 'completed';
    await endRun(tx, run, status);
    return reportProgress(tx, run, {
      text: `The run ${status}`,
      prompt: `The approved work, “${run.name}”, ${status} on a branch of its own.`,
    });
  }
  if (run.status === 'paused') return;
  const names = new Intl.ListFormat('en').format(failed.slice(0, 5).map(({ title }) => `“${excerpt(title)}”`));
  await pauseRun(
    tx,
    run,
    failed.length > 0
      ? { cause: 'failure', text: `Nothing more can start, because ${names} failed. Retry or skip to go on.` }
      : { cause: 'approval', text: 'All that was approved is done. Approve or drop the rest to go on.' },
  );
}
