import { performCheck, performOperation, type WorkerCapabilities } from '@detent/core/worker';
import { runInCopy } from './copy.ts';
import type { Job, WorkerContext } from './worker-context.ts';

export function runOperation(worker: WorkerContext, operationId: string, job: Job): Promise<void> {
  return performOperation(worker, operationId, lend(worker, job));
}

export function runCheck(worker: WorkerContext, roundId: string, job: Job): Promise<void> {
  return performCheck(worker, roundId, lend(worker, job));
}

function lend(worker: WorkerContext, { stop: { signal } }: Job): WorkerCapabilities {
  return { signal, sandboxed: worker.executor.sandbox.on, runInCopy: (command) => runInCopy(worker, command, signal) };
}
