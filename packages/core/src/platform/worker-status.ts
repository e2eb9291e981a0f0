import { workers } from '@detent/db';
import { type SQL, sql } from 'drizzle-orm';
import type { Services } from '../platform/services.ts';

/** The first half of every worker's advisory lock. The second half is its `lockKey`. */
export const workerLockClass = 0x64_74_6e_74;

/** True for a row of `workers` whose process still holds its lock. */
export const workerIsAlive: SQL = sql`exists (
  select from pg_locks
  where locktype = 'advisory' and granted and classid = ${workerLockClass} and objid = ${workers}.lock_key::oid
    and database = (select oid from pg_database where datname = current_database()))`;

export interface WorkerStatus {
  readonly alive: number;
  /** On only if every live worker has one, because any of them may take a turn. */
  readonly sandbox: { readonly on: true } | { readonly on: false; readonly reason: string };
  /** Its version on each host that has a worker, or null where it is missing. */
  readonly claudeCode: { readonly host: string; readonly version: string | null }[];
}

/** What the live workers have found. Where machines differ, each worker opens only its own. */
export async function workerMirrors({ db }: Services): Promise<string[]> {
  const alive = await db.select({ mirrors: workers.mirrors }).from(workers).where(workerIsAlive);
  return alive.flatMap(({ mirrors }) => mirrors);
}

export async function workerStatus({ db }: Services): Promise<WorkerStatus> {
  const alive = await db.select().from(workers).where(workerIsAlive);
  const reason =
    alive.length === 0
      ? 'No worker is running, so no turn can start.'
      : alive.find((worker) => worker.noSandboxReason)?.noSandboxReason;
  const claudeCode = [...new Map(alive.map(({ host, claudeCode: version }) => [host, { host, version }])).values()];
  return { claudeCode, alive: alive.length, sandbox: reason ? { on: false, reason } : { on: true } };
}
