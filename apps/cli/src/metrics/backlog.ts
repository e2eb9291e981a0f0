import { workerIsAlive } from '@detent/core/worker-status';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { Gauge } from 'prom-client';

const patienceMs = 3000;

const due = sql`locked_at is null and run_at <= now() and attempts < max_attempts`;

const figures = sql`
  select 'workers' as name, 'alive' as state, count(*)::float8 as value from workers where ${workerIsAlive}
  union all
  select 'turns', state, count(turns.id) from unnest(array['queued', 'running', 'waiting']) as state
    left join turns on turns.status = state group by state
  union all
  select figure.* from (
    select count(*) filter (where ${due}) as due,
      count(*) filter (where locked_at is not null) as running,
      count(*) filter (where locked_at is null and attempts >= max_attempts) as failed,
      coalesce(extract(epoch from now() - min(run_at) filter (where ${due})), 0) as age
    from graphile_worker.jobs
  ) as jobs, lateral (
    values ('jobs', 'due', due::float8), ('jobs', 'running', running), ('jobs', 'failed', failed), ('age', 'due', age)
  ) as figure`;

/** Figures of the whole instance. The function that it returns reads them, over a connection that is not kept. */
export function measureBacklog(databaseUrl: string): () => Promise<void> {
  const byState = (name: string, help: string): Gauge => new Gauge({ name, help, labelNames: ['state'] });
  const gauges = {
    workers: byState('detent_workers', 'Workers that hold their lock.'),
    turns: byState('detent_turns', 'Turns that have not ended.'),
    jobs: byState('detent_jobs', 'Jobs that wait for a worker, have one, or were given up.'),
    age: byState('detent_oldest_job_age_seconds', 'How long the first job in the queue has waited.'),
  };
  const up = new Gauge({ name: 'detent_database_up', help: 'Whether the database answered for this scrape.' });

  return async () => {
    const timeouts = { connectionTimeoutMillis: patienceMs, query_timeout: patienceMs };
    const client = new pg.Client({ connectionString: databaseUrl, ...timeouts }).on('error', () => undefined);
    const result = await client
      .connect()
      .then(() => drizzle(client).execute<{ name: keyof typeof gauges; state: string; value: number }>(figures))
      .catch(() => undefined);
    void client.end();
    up.set(result ? 1 : 0);
    for (const gauge of Object.values(gauges)) gauge.reset();
    for (const { name, state, value } of result?.rows ?? []) gauges[name].set({ state }, value);
  };
}
