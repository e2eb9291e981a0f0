import { type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { period, workspaceInput } from '../platform/input/fields.ts';
import { dayIn, timeZone } from '../platform/input/time-zones.ts';
import { isSpent } from '../turns/spending/ledger.ts';

export const usageInput = workspaceInput.extend({ ...period, timeZone });

export type UsageFilter = z.output<typeof usageInput>;

export interface Used {
  readonly requests: number;
  /** With those that were read from a provider's cache. */
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly outputTokens: number;
  /** Of the requests whose price is known. */
  readonly knownMicros: number;
  readonly unpricedRequests: number;
}

export const sums = sql`coalesce(sum(requests), 0)::float8 as requests,
  coalesce(sum("inputTokens"), 0)::float8 as "inputTokens", coalesce(sum("cachedTokens"), 0)::float8 as "cachedTokens",
  coalesce(sum("outputTokens"), 0)::float8 as "outputTokens", coalesce(sum("knownMicros"), 0)::float8 as "knownMicros",
  coalesce(sum("unpricedRequests"), 0)::float8 as "unpricedRequests"`;

/**
 * Runs a query over `used`. The ledger is first added up by turn and quarter of an hour, on which every time zone's
 * days begin, so the joins and the calendar see a small part of its rows.
 */
export function queryUsage<Row>({ db }: Context, filter: UsageFilter, query: SQL): Promise<Row[]> {
  const { workspaceId, from = '-infinity', to = 'infinity' } = filter;
  return db.transaction(async (tx) => {
    // Room to add up in memory. Compiling the query would take longer than it saves.
    await tx.execute(sql`select set_config('work_mem', '64MB', true), set_config('jit', 'off', true)`);
    const { rows } = await tx.execute(sql`
      with by_turn as (
        select turn_id, model, date_bin('15 minutes', created_at, timestamptz 'epoch') as quarter,
          count(*)::float8 as requests, sum(input_tokens::float8) as "inputTokens",
          sum(cache_read_tokens::float8) as "cachedTokens", sum(output_tokens::float8) as "outputTokens",
          sum(cost_micros::float8) as "knownMicros", (count(*) - count(cost_micros))::float8 as "unpricedRequests"
        from model_requests
        where workspace_id = ${workspaceId} and created_at >= ${from} and created_at < ${to} and ${isSpent}
        group by 1, 2, 3
      ), used as (
        select by_turn.*, ${dayIn(filter.timeZone, sql`quarter`)} as day,
          turns.started_by as person_id, worktrees.repo_id, turns.agent_id
        from by_turn
        join turns on turns.id = by_turn.turn_id
        left join worktrees on worktrees.space_id = turns.space_id
      )
      ${query}`);
    return rows as Row[];
  });
}
