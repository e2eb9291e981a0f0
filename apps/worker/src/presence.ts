import { randomInt } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { workerIsAlive, workerLockClass } from '@detent/core';
import { workers } from '@detent/db';
import { claudeCodeVersion, type Host } from '@detent/harness';
import { not, sql } from 'drizzle-orm';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import pg from 'pg';

const sweepMs = 1000;

/** PostgreSQL ends a session that is silent for this long. That is how a frozen worker loses its lock. */
const silenceMs = 20_000;

export interface Presence {
  /** Rejects when the lock is lost. Others may have this worker's jobs by then, so its process must exit. */
  readonly held: Promise<void>;
  leave(): Promise<void>;
}

/**
 * Holds an advisory lock for as long as this worker lives, and frees the jobs of workers whose lock is gone.
 * Left to itself, graphile-worker would keep those locked for four hours.
 */
export async function announcePresence(host: Host, poolId: string): Promise<Presence> {
  const claudeCode = await claudeCodeVersion(host);
  const client = new pg.Client({ connectionString: host.config.databaseUrl, query_timeout: silenceMs });
  const lost = new Promise<never>((_, reject) => client.on('error', reject));
  lost.catch(() => undefined);
  await client.connect();
  const db = drizzle(client, { casing: 'snake_case' });
  const lockKey = randomInt(2 ** 31 - 1);
  const { status } = host.sandbox;
  await db.execute(sql`
    select set_config('idle_session_timeout', ${String(silenceMs)}, false), pg_advisory_lock(${workerLockClass}, ${lockKey})`);
  await db
    .insert(workers)
    .values({ poolId, lockKey, host: hostname(), claudeCode, noSandboxReason: status.on ? null : status.reason });

  const leaving = new AbortController();
  const sweeping = (async (): Promise<void> => {
    while (!leaving.signal.aborted) {
      await freeJobsOfTheDead(db);
      await sleep(sweepMs, undefined, leaving).catch(() => undefined);
    }
  })();

  return {
    held: Promise.race([lost, sweeping]),
    async leave() {
      leaving.abort();
      await sweeping.catch(() => undefined);
      await client.end();
    },
  };
}

/** A pool that has no row yet is only just starting, and gets a moment to make one. */
async function freeJobsOfTheDead(db: NodePgDatabase): Promise<void> {
  await db.execute(sql`
    with buried as (
      delete from ${workers} where ${not(workerIsAlive)} returning pool_id
    ), dead as (
      select array_agg(distinct locked_by) as pools, count(*) as jobs from graphile_worker.jobs
      where locked_by in (select pool_id from buried)
        or (locked_at < now() - interval '10 seconds' and locked_by not in (select pool_id from ${workers}))
    )
    select graphile_worker.force_unlock_workers(pools), pg_notify('jobs:insert', json_build_object('count', jobs)::text)
    from dead where jobs > 0`);
}
