import { agents, only, prepared, type Queryable, rules, runs, type Slots, spaces } from '@detent/db';
import { decisions, effectClasses, type GuardPreset, type Rule, type RuleSubject } from '@detent/modes';
import { rulePrefix } from '@detent/tools';
import { and, eq, isNull, or } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { ruleDetails } from '../access/audited/decisions.ts';
import type { AuditDetails } from '../access/audited/index.ts';
import { found } from '../platform/errors.ts';
import { filled, id, workspaceInput } from '../platform/inputs.ts';

const prefix = filled(500)
  .transform(rulePrefix)
  .pipe(z.array(z.string(), 'Rules see the command that this one runs, not this one. Name that command.'));

const subject = z
  .object({ effect: z.enum(effectClasses).optional(), prefix: prefix.optional() })
  .transform(({ effect, prefix: words }, issues): RuleSubject => {
    if (effect && !words) return { effect };
    if (words && !effect) return { prefix: words };
    issues.addIssue('Give either an effect or a prefix.');
    return z.NEVER;
  });

export const addRuleInput = workspaceInput
  .extend({
    spaceId: id.optional(),
    agentId: id.optional(),
    subject,
    decision: z.enum(decisions),
  })
  .refine((rule) => !(rule.spaceId && rule.agentId), 'A rule belongs to a space or to an agent, not to both.');
export const ruleInput = z.object({ ruleId: id });

export type StoredRule = Rule & { readonly id: string };

const rulesThatApply = prepared((db, { spaceId, agentId }: Slots<'spaceId' | 'agentId'>) => {
  const applies = and(
    eq(rules.workspaceId, spaces.workspaceId),
    or(isNull(rules.spaceId), eq(rules.spaceId, spaceId)),
    or(isNull(rules.runId), eq(rules.runId, spaces.runId)),
    or(isNull(rules.agentId), eq(rules.agentId, agentId)),
  );
  return db
    .select({ autonomy: spaces.autonomy, rule: rules })
    .from(spaces)
    .leftJoin(rules, applies)
    .where(eq(spaces.id, spaceId))
    .orderBy(rules.id);
});

/** The part of the guard's preset that people can change while a turn runs. */
export async function loadGuardrails(
  db: Queryable,
  spaceId: string,
  agentId: string,
): Promise<Pick<GuardPreset, 'autonomy'> & { rules: StoredRule[] }> {
  const rows = await rulesThatApply(db, { spaceId, agentId });
  return { autonomy: only(rows).autonomy, rules: rows.flatMap(({ rule }) => (rule ? [scoped(rule)] : [])) };
}

/** What an agent would meet in a space that has just been made. */
export async function newSpaceGuardrails(
  db: Queryable,
  agent: { readonly id: string; readonly workspaceId: string },
): ReturnType<typeof loadGuardrails> {
  const applies = and(
    eq(rules.workspaceId, agent.workspaceId),
    isNull(rules.spaceId),
    isNull(rules.runId),
    or(isNull(rules.agentId), eq(rules.agentId, agent.id)),
  );
  const rows = await db.select().from(rules).where(applies).orderBy(rules.id);
  return { autonomy: 'actWithApproval', rules: rows.map(scoped) };
}

export function addRule(ctx: Context, input: z.output<typeof addRuleInput>): Promise<{ id: string }> {
  permit(ctx, input.spaceId ? 'setAutonomy' : 'manageSettings');
  return ctx.db.transaction(async (tx) => {
    const added = only(await tx.insert(rules).values(input).returning());
    await auditAndAnnounce(tx, ctx, 'rule.add', added.id, await audited(tx, added));
    return { id: added.id };
  });
}

export function removeRule(ctx: Context, { ruleId }: z.output<typeof ruleInput>): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    const removed = found(await tx.delete(rules).where(eq(rules.id, ruleId)).returning(), 'rule');
    permit(ctx, scoped(removed).scope === 'space' ? 'setAutonomy' : 'manageSettings');
    await auditAndAnnounce(tx, ctx, 'rule.remove', ruleId, await audited(tx, removed));
  });
}

async function audited(db: Queryable, rule: typeof rules.$inferSelect): Promise<AuditDetails<'rule.add'>> {
  const scopes = [
    [spaces, 'space', rule.spaceId],
    [runs, 'run', rule.runId],
    [agents, 'agent', rule.agentId],
  ] as const;
  for (const [table, noun, ownerId] of scopes) {
    if (!ownerId) continue;
    const { name } = only(await db.select({ name: table.name }).from(table).where(eq(table.id, ownerId)));
    return { ...ruleDetails(rule), where: `the ${noun} “${name}”` };
  }
  return ruleDetails(rule);
}

function scoped({ id: ruleId, spaceId, runId, agentId, subject, decision }: typeof rules.$inferSelect): StoredRule {
  const widerScope = agentId ? 'agent' : 'workspace';
  return { id: ruleId, scope: spaceId || runId ? 'space' : widerScope, subject, decision };
}
