import { steps, type Transaction, turns } from '@detent/db';
import { and, eq } from 'drizzle-orm';
import { queueOperation } from '../../operations/request.ts';
import { stretchesOf } from '../../spaces/changes.ts';
import { lockSpace } from '../../spaces/space.ts';
import type { BriefStep, Run } from '../run.ts';

/**
 * The steps after a skipped one go on in the space that it had joined, so what its agent left half done is taken out
 * first. A space that it had to itself stays as it is: no step reads that one again.
 */
export async function revertSkippedWork(
  tx: Transaction,
  run: Run,
  { spaceId, conversationId, title }: BriefStep,
): Promise<void> {
  if (!spaceId || !conversationId) return;
  const isShared = (await tx.$count(steps, and(eq(steps.runId, run.id), eq(steps.spaceId, spaceId)))) > 1;
  if (!isShared) return;
  const space = await lockSpace(tx, spaceId);
  const own = await tx
    .select({ snapshots: turns.snapshots })
    .from(turns)
    .where(and(eq(turns.conversationId, conversationId), eq(turns.runId, run.id)))
    .orderBy(turns.createdAt);
  const changes = stretchesOf(own.flatMap(({ snapshots }) => snapshots));
  if (changes.length === 0) return;
  await queueOperation(tx, space, {
    requestedBy: run.startedBy,
    runId: run.id,
    input: { kind: 'revert', changes, title },
  });
}
