import { modelRequests, only, workspaces } from '@detent/db';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { isUnpriced, thisMonth, totals } from '../turns/spending/ledger.ts';
import { queryUsage, sums, type UsageFilter, type Used } from './query.ts';

interface Usage extends Used {
  /** Null if any price is unknown. */
  readonly costMicros: number | null;
}

interface Share extends Usage {
  /** A day as YYYY-MM-DD, a model's name, or an id. Null for the work of spaces without a repository. */
  readonly key: string | null;
  readonly name: string;
}

type Dimension = 'days' | 'people' | 'repos' | 'agents' | 'models';

/** Days are in order, without those on which nothing was used. In the other lists the costliest comes first. */
export type UsageReport = Record<Dimension, Share[]> & { readonly total: Usage };

export interface Month {
  readonly knownMicros: number;
  /** They were made while no ceiling was set, and count for nothing against one. */
  readonly unpricedRequests: number;
  readonly ceilingMicros: number | null;
}

export async function reportUsage(ctx: Context, filter: UsageFilter): Promise<UsageReport> {
  const rows = await queryUsage<Omit<Share, 'costMicros'> & { dimension: Dimension | 'total' }>(
    ctx,
    filter,
    sql`select dimension, coalesce(day::text, model, coalesce(person_id, repo_id, agent_id)::text) as key,
        coalesce(day::text, model, users.name, repos.name, agents.name, 'No repository') as name,
        requests, "inputTokens", "cachedTokens", "outputTokens", "knownMicros", "unpricedRequests"
      from (
        select day, person_id, repo_id, agent_id, model, ${sums},
          case 0 when grouping(day) then 'days' when grouping(person_id) then 'people' when grouping(repo_id) then 'repos'
            when grouping(agent_id) then 'agents' when grouping(model) then 'models' else 'total' end as dimension
        from used
        group by grouping sets (day, person_id, repo_id, agent_id, model, ())
      ) as shares
      left join users on users.id = person_id
      left join repos on repos.id = repo_id
      left join agents on agents.id = agent_id
      order by day, "knownMicros" desc, "inputTokens" + "outputTokens" desc, name`,
  );
  const by = (wanted: Dimension | 'total'): Share[] =>
    rows.flatMap(({ dimension, ...share }) =>
      dimension === wanted ? { ...share, costMicros: share.unpricedRequests > 0 ? null : share.knownMicros } : [],
    );
  const { key: _key, name: _name, ...total } = only(by('total'));
  return {
    total,
    days: by('days'),
    people: by('people'),
    repos: by('repos'),
    agents: by('agents'),
    models: by('models'),
  };
}

/** What the monthly ceiling is checked against. */
export async function reportMonth({ db, workspaceId }: Context): Promise<Month> {
  const unpricedRequests = sql`count(*) filter (where ${isUnpriced})`.mapWith(Number);
  const [spent, ceiling] = await Promise.all([
    db.select({ knownMicros: totals.knownMicros, unpricedRequests }).from(modelRequests).where(thisMonth(workspaceId)),
    db
      .select({ ceilingMicros: workspaces.monthlyCeilingMicros })
      .from(workspaces)
      .where(eq(workspaces.id, workspaceId)),
  ]);
  return { ...only(spent), ...only(ceiling) };
}
