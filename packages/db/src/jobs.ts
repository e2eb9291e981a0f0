import { sql } from 'drizzle-orm';
import type { Queryable } from './connect.ts';

/** Each job carries an id and means "advance this row", so running it twice is harmless. */
export type JobName = 'advance_turn' | 'advance_operation' | 'advance_run' | 'advance_trial' | 'expire_request';

/** Call it inside the transaction that makes the job necessary: both commit, or neither. */
export async function enqueue(tx: Queryable, job: JobName, id: string, delaySeconds = 0): Promise<void> {
  await tx.execute(
    sql`select from graphile_worker.add_job(${job}, ${JSON.stringify({ id })}::json,
      run_at => now() + make_interval(secs => ${delaySeconds}))`,
  );
}
