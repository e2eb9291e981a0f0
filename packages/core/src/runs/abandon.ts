import { notify, operations, proposals, stepAttempts, steps, type Transaction, turns } from '@detent/db';
import { and, eq, inArray, isNull, notExists, or, sql } from 'drizzle-orm';
import { lockSpace } from '../spaces/space.ts';
import { stopTurns } from '../turns/control.ts';
import { startQueuedWork } from '../turns/scheduling/start-queued.ts';
import { turnIsLive } from '../turns/turn.ts';
import { endRun, type Run } from './run.ts';

/** Cancels a run, under its lock. What was merged stays on the integration branch, and the rest stays in its space. */
export async function abandonRun(tx: Transaction, run: Run): Promise<void> {
  const runId = run.id;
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
  const interrupted = ended.map(({ stepId }) => stepId);
  await tx
    .update(steps)
    .set({ status: 'cancelled' })
    .where(and(eq(steps.runId, runId), or(eq(steps.status, 'pending'), inArray(steps.id, interrupted))));
  if (run.proposalId) await tx.update(proposals).set({ status: 'approved' }).where(eq(proposals.id, run.proposalId));
  await endRun(tx, run, 'cancelled');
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
    await startQueuedWork(tx, space);
  }
}
