import { sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { type Export, exportedCost, exportFormat, exportRows, maxExportRows } from '../platform/export.ts';
import { queryUsage, sums, type Used, usageInput } from './query.ts';

export const exportUsageInput = usageInput.extend({ format: exportFormat });

/** A row for each day, person, repository, agent and model. */
export async function exportUsage(ctx: Context, input: z.output<typeof exportUsageInput>): Promise<Export> {
  const lines = await queryUsage<Used>(
    ctx,
    input,
    sql`select day::text, users.name as person, users.email, repos.name as repository, agents.name as agent, model,
        requests, "inputTokens", "cachedTokens", "outputTokens", "knownMicros", "unpricedRequests"
      from (select day, person_id, repo_id, agent_id, model, ${sums} from used group by 1, 2, 3, 4, 5) as lines
      join users on users.id = person_id
      left join repos on repos.id = repo_id
      join agents on agents.id = agent_id
      order by lines.day, person, repository, agent, model
      limit ${maxExportRows + 1}`,
  );
  const rows = lines.map(({ knownMicros, ...line }) => ({
    ...line,
    costUsd: exportedCost(line.unpricedRequests > 0 ? null : knownMicros, input.format),
    knownCostUsd: line.unpricedRequests === line.requests ? null : knownMicros / 1e6,
  }));
  return exportRows('usage', input.format, rows);
}
