import { enqueue, type Pause, runs, type stepAttempts, steps, type Transaction, turns } from '@detent/db';
import type { Notice } from '@detent/transcript';
import { and, eq, getTableColumns } from 'drizzle-orm';
import { z } from 'zod';
import { append } from '../conversations/log.ts';
import { announceRuns, announceWaiting } from '../platform/announce.ts';
import { found } from '../platform/errors.ts';
import { id } from '../platform/input/fields.ts';
import { resumeTurn } from '../requests/wait.ts';
import { lockSpace } from '../spaces/space.ts';

export type Run = typeof runs.$inferSelect;
export type Step = typeof steps.$inferSelect;
export type StepAttempt = typeof stepAttempts.$inferSelect;

/** Without its extras, which can be large and matter only to its own body. */
export type BriefStep = Omit<Step, 'extras'>;

export const runInput = z.object({ runId: id });

const { extras: _, ...briefStep } = getTableColumns(steps);

export { briefStep };

/** Take it before the lock of any of the run's spaces. */
export async function lockRun(tx: Transaction, runId: string): Promise<Run> {
  return found(await tx.select().from(runs).where(eq(runs.id, runId)).for('no key update'), 'run');
}

export function loadSteps(tx: Transaction, runId: string): Promise<BriefStep[]> {
  return tx.select(briefStep).from(steps).where(eq(steps.runId, runId)).orderBy(steps.id);
}

export async function pauseRun(tx: Transaction, run: Run, pause: Pause): Promise<void> {
  await setState(tx, run, { status: 'paused', pause });
  await announceToInbox(tx, run);
  await reportProgress(tx, run, { text: `The run is paused. ${pause.text}` });
}

export async function resumeRun(tx: Transaction, run: Run): Promise<void> {
  await setState(tx, run, { status: 'running', pause: null, endedAt: null });
  await releaseTurns(tx, run);
  await enqueue(tx, 'advance_run', run.id);
}

export async function endRun(tx: Transaction, run: Run, status: 'completed' | 'failed' | 'cancelled'): Promise<void> {
  await setState(tx, run, { status, pause: null, awaitsMore: false, endedAt: run.endedAt ?? new Date() });
  if (status === 'failed' && !run.reviewId) await announceToInbox(tx, run);
  await releaseTurns(tx, run);
}

/** Tells the conversation in which the work was proposed. */
export async function reportProgress(
  tx: Transaction,
  { workspaceId, conversationId }: Run,
  notice: Omit<Notice, 'kind' | 'topic'>,
): Promise<void> {
  if (!conversationId) return;
  await append(tx, { workspaceId, conversationId, turnId: null }, [{ kind: 'notice', topic: 'run', ...notice }]);
}

function announceToInbox(tx: Transaction, { id: subjectId, workspaceId }: Run): Promise<void> {
  return announceWaiting(tx, { workspaceId, subject: 'run', subjectId });
}

async function setState(tx: Transaction, run: Run, state: Partial<Run>): Promise<void> {
  await tx.update(runs).set(state).where(eq(runs.id, run.id));
  await announceRuns(tx, run.workspaceId);
}

async function releaseTurns(tx: Transaction, run: Run): Promise<void> {
  const held = await tx
    .select({ id: turns.id, spaceId: turns.spaceId })
    .from(turns)
    .where(and(eq(turns.runId, run.id), eq(turns.waitingOn, 'run')));
  for (const turn of held) await resumeTurn(tx, await lockSpace(tx, turn.spaceId), turn.id);
}
