import { agents, rules, runs, spaces } from '@detent/db';
import { type Rule, scopes } from '@detent/modes';
import { and, eq, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { type Page, workspacePageInput } from '../platform/inputs.ts';
import { page } from '../platform/paging.ts';

export const listRulesInput = workspacePageInput.extend({ scope: z.enum(scopes).optional() });

export type ListedRule = Pick<Rule, 'subject' | 'decision'> &
  Pick<typeof rules.$inferSelect, 'id' | 'agentId' | 'spaceId' | 'runId'> & {
    /** Of its agent, space or run. Null for a rule of the workspace. */
    readonly ownerName: string | null;
  };

/** A run's rule stands at the scope of a space, in each of the run's spaces. */
const inScope = {
  workspace: and(isNull(rules.agentId), isNull(rules.spaceId), isNull(rules.runId)),
  agent: isNotNull(rules.agentId),
  space: or(isNotNull(rules.spaceId), isNotNull(rules.runId)),
};

/** Newest first, without those of removed agents and archived spaces, which no turn can meet. */
export function listRules(ctx: Context, input: z.output<typeof listRulesInput>): Promise<Page<ListedRule>> {
  const { id, agentId, spaceId, runId, subject, decision } = rules;
  const ownerName = sql<string | null>`coalesce(${agents.name}, ${spaces.name}, ${runs.name})`;
  const query = ctx.db
    .select({ id, agentId, spaceId, runId, subject, decision, ownerName })
    .from(rules)
    .leftJoin(agents, eq(agents.id, agentId))
    .leftJoin(spaces, eq(spaces.id, spaceId))
    .leftJoin(runs, eq(runs.id, runId));
  const where = and(
    eq(rules.workspaceId, ctx.workspaceId),
    input.scope && inScope[input.scope],
    isNull(agents.removedAt),
    isNull(spaces.archivedAt),
  );
  return page(query, { by: id, where, newestFirst: true }, input);
}
