import { agents, repos, rules, runs, spaces, users } from '@detent/db';
import { scopes } from '@detent/modes';
import { and, eq, getTableColumns, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { id, type Page, workspacePageInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import { type ShownRule, showRule, storedRule } from './rules.ts';

export const listRulesInput = workspacePageInput.extend({ scope: z.enum(scopes).optional(), repoId: id.optional() });

export type ListedRule = ShownRule &
  Pick<typeof rules.$inferSelect, 'agentId' | 'repoId' | 'spaceId' | 'runId'> & {
    /** Of its agent, repository, space or run. Null for a rule of the workspace. */
    readonly ownerName: string | null;
    readonly authorName: string | null;
  };

/** A run's rule stands at the scope of a space, in each of the run's spaces. */
const inScope = {
  workspace: and(isNull(rules.agentId), isNull(rules.repoId), isNull(rules.spaceId), isNull(rules.runId)),
  repository: isNotNull(rules.repoId),
  agent: isNotNull(rules.agentId),
  space: or(isNotNull(rules.spaceId), isNotNull(rules.runId)),
};

/** Newest first, without those of removed agents and repositories or archived spaces, which no turn can meet. */
export async function listRules(ctx: Context, input: z.output<typeof listRulesInput>): Promise<Page<ListedRule>> {
  const ownerName = sql<string | null>`coalesce(${agents.name}, ${repos.name}, ${spaces.name}, ${runs.name})`;
  const query = ctx.db
    .select({ ...getTableColumns(rules), ownerName, authorName: users.name })
    .from(rules)
    .leftJoin(agents, eq(agents.id, rules.agentId))
    .leftJoin(repos, eq(repos.id, rules.repoId))
    .leftJoin(spaces, eq(spaces.id, rules.spaceId))
    .leftJoin(runs, eq(runs.id, rules.runId))
    .leftJoin(users, eq(users.id, rules.authorId));
  const where = and(
    eq(rules.workspaceId, ctx.workspaceId),
    input.scope && inScope[input.scope],
    input.repoId ? eq(rules.repoId, input.repoId) : undefined,
    isNull(agents.removedAt),
    isNull(repos.removedAt),
    isNull(spaces.archivedAt),
  );
  const { items, nextCursor } = await page(query, { by: rules.id, where, newestFirst: true }, input);
  const listed = items.map((row): ListedRule => {
    const { agentId, repoId, spaceId, runId, authorName } = row;
    return { ...showRule(ctx, storedRule(row)), agentId, repoId, spaceId, runId, ownerName: row.ownerName, authorName };
  });
  return { items: listed, nextCursor };
}
