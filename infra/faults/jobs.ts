import type { Deployment, Machine } from './deployment.ts';
import { until } from './wait.ts';

export interface AtWork {
  readonly machine: Machine;
  readonly pool: string;
  readonly jobs: readonly string[];
}

const pollMs = 50;

const living = `
  select application_name as name, pool_id as pool,
    array(select id::text from graphile_worker.jobs where locked_by = pool_id) as jobs
  from workers
  join pg_locks on locktype = 'advisory' and objsubid = 2 and objid = lock_key::oid
  join pg_stat_activity using (pid)`;

/**
 * A turn goes on for long, so it is enough that its new worker has stored a step. Any other job has to end.
 * A job that moves to another worker is replaced by one that counts its `losses`.
 * The queue's public view leaves out the payload. If an upgrade changes this table, the fault run fails here.
 */
const heldUp = `
  select from graphile_worker._private_jobs as job
  where locked_by = any($1) or ((id = any($2::bigint[]) or (payload ->> 'losses')::int > 0) and attempts < max_attempts and not exists (
    select from turns join entries on entries.conversation_id = turns.conversation_id
    where turns.id::text = job.payload ->> 'id' and entries.created_at > job.locked_at))`;

/** The workers that hold jobs, once there are some, and another is there to take them over. */
export function workersAtWork({ query, workers }: Deployment): Promise<AtWork[]> {
  async function look(): Promise<AtWork[] | false> {
    const rows = await query<{ name: string; pool: string; jobs: string[] }>(living);
    const busy = workers.flatMap((machine) =>
      rows.filter(({ name, jobs }) => name === machine.name && jobs.length > 0).map((row) => ({ ...row, machine })),
    );
    return rows.length > 1 && busy.length > 0 && busy;
  }
  return until('two workers, and one of them at work', look, pollMs);
}

/** Waits until every job that these workers held has moved on. */
export async function jobsResumed({ query }: Deployment, lost: readonly AtWork[]): Promise<void> {
  const [pools, jobs] = [lost.map(({ pool }) => pool), lost.flatMap((worker) => worker.jobs)];
  await until(`jobs ${jobs.join(', ')} to resume`, async () => (await query(heldUp, pools, jobs)).length === 0, pollMs);
}
