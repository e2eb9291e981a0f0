import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { workerIsAlive, workerLockClass } from '@detent/core/worker-status';
import { freeAddressedJobs, workers } from '@detent/db';
import type { WorkerContext } from '@detent/harness';
import { eq, not, sql } from 'drizzle-orm';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import type { WorkerPool } from 'graphile-worker';
import pg from 'pg';

const sweepMs = 1000;

/** PostgreSQL ends a session that is silent for this long. That is how a frozen worker loses its lock. */
const silenceMs = 20_000;

export interface Presence {
  /** Rejects when the lock is lost. Others may have this worker's jobs by then, so its process must exit. */
  readonly held: Promise<void>;
  /** Resolves at once, unless the lock has not been seen for a while, as after a freeze. Rejects if it is lost. */
  assured(): Promise<void>;
  /** Sends the work of this worker's spaces to others from now on. */
  retire(): Promise<void>;
  leave(): Promise<void>;
}

/**
 * Holds an advisory lock for as long as this worker lives, and frees the jobs of workers whose lock is gone.
 * Left to itself, graphile-worker would keep those locked for four hours.
 */
export async function announcePresence(
  context: WorkerContext,
  pool: WorkerPool,
  claudeCode: string | null,
): Promise<Presence> {
  const client = new pg.Client({ connectionString: context.config.databaseUrl, query_timeout: silenceMs });
  const lost = new Promise<never>((_, reject) => client.on('error', reject));
  lost.catch(() => undefined);
  await client.connect();
  const db = drizzle(client, { casing: 'snake_case' });
  const lockKey = context.workerKey;
  const status = context.executor.sandbox;
  await db.execute(sql`
    select set_config('idle_session_timeout', ${String(silenceMs)}, false), pg_advisory_lock(${workerLockClass}, ${lockKey})`);
  await db.insert(workers).values({
    poolId: pool.id,
    lockKey,
    host: hostname(),
    diskId: context.executor.folders.diskId,
    claudeCode,
    noSandboxReason: status.on ? null : status.reason,
  });

  const leaving = new AbortController();
  let seenAt = performance.now();
  const sweeping = (async (): Promise<void> => {
    while (!leaving.signal.aborted) {
      const askedAt = performance.now();
      await freeJobsOfTheDead(db, pool);
      await freeAddressedJobs(db);
      seenAt = askedAt;
      await sleep(sweepMs, undefined, leaving).catch(() => undefined);
    }
  })();
  const held = Promise.race([lost, sweeping]);

  return {
    held,
    async assured() {
      while (!leaving.signal.aborted && performance.now() - seenAt > silenceMs / 2)
        await Promise.race([held, sleep(50)]);
    },
    async retire() {
      // This fails only with the connection. The lock is then lost too, which frees the same jobs.
      await db
        .update(workers)
        .set({ isDraining: true })
        .where(eq(workers.poolId, pool.id))
        .then(() => freeAddressedJobs(db))
        .catch(() => undefined);
    },
    async leave() {
      leaving.abort();
      await sweeping.catch(() => undefined);
      await client.end();
    },
  };
}

/** A pool that has no row yet is only just starting, and gets a moment to make one. */
async function freeJobsOfTheDead(db: NodePgDatabase, pool: WorkerPool): Promise<void> {
  const { rows } = await db.execute<{ jobs: number }>(sql`
    with buried as (
      delete from ${workers} where ${not(workerIsAlive)} returning pool_id
    ), dead as (
      select array_agg(distinct locked_by) as pools, count(*) as jobs from graphile_worker.jobs
      where locked_by in (select pool_id from buried)
        or (locked_at < now() - interval '3 seconds' and locked_by not in (select pool_id from ${workers}))
    )
    select graphile_worker.force_unlock_workers(pools), jobs::int from dead where jobs > 0`);
  if (!rows[0]) return;
  // This worker looks for them at once. The others find what is left at their next poll.
  pool.nudge(rows[0].jobs);
  // A job that a newer one replaced while it ran has no attempts left, and would lie there as failed for ever.
  await db.execute(sql`
    select from graphile_worker.complete_jobs(array(
      select id from graphile_worker.jobs where attempts >= max_attempts and locked_at is null and last_error is null))`);
}
