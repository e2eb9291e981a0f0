import { type Lent, performCheck, performOperation } from '@detent/core/worker';
import { runInCopy } from './workbench/copy.ts';
import type { Host, Job } from './worker-context.ts';

export function runOperation(host: Host, operationId: string, job: Job): Promise<void> {
  return performOperation(host, operationId, lend(host, job));
}

export function runCheck(host: Host, roundId: string, job: Job): Promise<void> {
  return performCheck(host, roundId, lend(host, job));
}

function lend(host: Host, { stop: { signal } }: Job): Lent {
  return { signal, sandboxed: host.sandbox.status.on, runInCopy: (command) => runInCopy(host, command, signal) };
}
