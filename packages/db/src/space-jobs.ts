import { type SQL, sql } from 'drizzle-orm';
import type { Queryable } from './connect.ts';

/**
 * The jobs that go to the worker which holds their space's environment. Each worker also takes them under a name of its
 * own. The queue's flags cannot do this: a worker that skips flags fetches once for each slot, past its local queue.
 */
export const spaceJobs = ['advance_turn', 'advance_operation'] as const;

export type SpaceJob = (typeof spaceJobs)[number];

export interface JobPayload {
  readonly id: string;
  /** How often workers were lost while running the jobs that this one replaces. */
  readonly losses?: number;
}

/** The queue keeps a small row for each name for ever. Its cleanup is not used, since it can lose a job that is being added. */
export function addressedTo(workerKey: number, job: string): string {
  return `${job}@${workerKey}`;
}

/**
 * The key of the worker that a space's work goes to: the last holder, or else one that has the same disk, where
 * `preferredKey` comes first. Null if any worker may take it.
 */
export function holderOf(spaceId: string, preferredKey?: number): SQL<number | null> {
  return sql`(
    select worker.lock_key from environments as held join workers as worker using (disk_id)
    where held.space_id = ${spaceId} and not worker.is_draining
    order by worker.lock_key = held.worker_key desc, worker.lock_key = ${preferredKey ?? null} desc, worker.lock_key
    limit 1)`;
}

/** Like `enqueue`. The address is only a shortcut: a worker that gets the job and is not the holder passes it on. */
export async function enqueueInSpace(
  tx: Queryable,
  job: SpaceJob,
  { id, spaceId }: { id: string; spaceId: string },
  losses?: number,
): Promise<void> {
  const payload: JobPayload = { id, losses };
  await tx.execute(
    sql`select from graphile_worker.add_job(
      concat_ws('@', ${job}::text, ${holderOf(spaceId)}), ${JSON.stringify(payload)}::json)`,
  );
}

/** Opens to all workers the jobs that wait for one that is gone or draining. */
export async function freeAddressedJobs(db: Pick<Queryable, 'execute'>): Promise<void> {
  await db.execute(sql`
    with stranded as (
      select id, split_part(task_identifier, '@', 1) as name from graphile_worker.jobs
      where task_identifier like '%@%' and locked_at is null and attempts < max_attempts
        and split_part(task_identifier, '@', 2) not in (select lock_key::text from workers where not is_draining)
    )
    select graphile_worker.add_job(stranded.name, json_build_object(
      'id', job.payload ->> 'id', 'losses', coalesce((job.payload ->> 'losses')::int, 0) + job.attempts))
    from graphile_worker.complete_jobs(array(select id from stranded)) as job join stranded using (id)`);
}
