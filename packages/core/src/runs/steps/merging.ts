import { type OperationInput, only, operations } from '@detent/db';
import { eq } from 'drizzle-orm';
import { type Operation, queueOperation } from '../../operations/request.ts';
import { lockSpace } from '../../spaces/space.ts';
import { findWorktree, loadWorktree } from '../../spaces/worktree.ts';
import type { StepContext, StepProgress } from './body.ts';

/** Queues an operation as the run's, and has the attempt wait for it. */
export async function operate({ tx, run }: StepContext, spaceId: string, input: OperationInput): Promise<StepProgress> {
  const values = { requestedBy: run.startedBy, runId: run.id, input };
  return { operationId: await queueOperation(tx, await lockSpace(tx, spaceId), values) };
}

/** How the attempt's operation ended. Nothing while it is queued or running. */
export async function checkOperation(context: StepContext): Promise<StepProgress> {
  return endingOf(await operationOf(context));
}

/** A ticket's merge is two operations: a commit in its space, then a checked merge in the run's, whose queue orders them. */
export async function startMerge(context: StepContext, spaceId: string, summary = ''): Promise<StepProgress> {
  if (!(await findWorktree(context.tx, spaceId))) return { status: 'completed', summary };
  return operate(context, spaceId, {
    kind: 'commit',
    message: `${context.step.title}\n\n${summary}`,
    ifChanged: true,
  });
}

export async function checkMerge(context: StepContext): Promise<StepProgress> {
  const { tx, run, step } = context;
  const operation = await operationOf(context);
  if (operation.input.kind !== 'commit' || operation.status !== 'completed') return endingOf(operation);
  const { head } = await loadWorktree(tx, operation.spaceId);
  return operate(context, run.spaceId, { kind: 'merge', commit: head, title: step.title });
}

export async function operationOf({ tx, attempt }: StepContext): Promise<Operation> {
  return only(
    await tx
      .select()
      .from(operations)
      .where(eq(operations.id, attempt.operationId ?? '')),
  );
}

/** Nothing while it is queued or running. */
export function endingOf({ status, report, output }: Operation): StepProgress {
  return status === 'completed' || status === 'failed' ? { status, summary: report ?? '', output } : {};
}
