import { agents, only, prepared, type Queryable, repos, rules, runs, type Slots, spaces, worktrees } from '@detent/db';
import {
  decisions,
  effectClasses,
  type GuardPreset,
  outranks,
  parseHostSubject,
  type Role,
  type Rule,
  type RuleSubject,
  type Scope,
} from '@detent/modes';
import { parsePrefix, toolsBoundBy } from '@detent/tools';
import { and, eq, isNull, or } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { auditAndAnnounce } from '../access/audit.ts';
import { ruleDetails } from '../access/audited/decisions.ts';
import type { AuditDetails } from '../access/audited/index.ts';
import { whyNot } from '../access/permissions.ts';
import { found, Refusal } from '../platform/errors.ts';
import { filled, id, workspaceInput } from '../platform/input/fields.ts';

/** In one space, for one agent, for one repository, or for the whole workspace. Each call reads all that apply to it. */
const maxRules = 2500;

const subjectInput = z
  .object({ effect: z.enum(effectClasses).optional(), prefix: filled(500).optional(), host: filled(300).optional() })
  .refine(
    ({ effect, prefix, host }) => [effect, prefix, host].filter(Boolean).length === 1,
    'Give either an effect, a prefix or a host.',
  );

export const addRuleInput = workspaceInput
  .extend({
    spaceId: id.optional(),
    agentId: id.optional(),
    repoId: id.optional(),
    subject: subjectInput,
    decision: z.enum(decisions),
  })
  .refine(
    ({ spaceId, agentId, repoId }) => [spaceId, agentId, repoId].filter(Boolean).length <= 1,
    'A rule belongs to a space, an agent or a repository, not to several.',
  )
  .transform(({ subject: { effect, prefix = '', host }, ...rule }, issues): typeof rule & { subject: RuleSubject } => {
    if (effect) return { ...rule, subject: { effect } };
    const parsed = host ? parseHostSubject(host) : parsePrefix(prefix, rule.decision);
    if ('host' in parsed) return { ...rule, subject: parsed };
    if ('words' in parsed) return { ...rule, subject: { prefix: parsed.words } };
    issues.addIssue({ code: 'custom', path: ['subject', host ? 'host' : 'prefix'], message: parsed.problem });
    return z.NEVER;
  });
export const ruleInput = z.object({ ruleId: id });

type RuleRow = typeof rules.$inferSelect;

export interface StoredRule extends Rule {
  readonly id: string;
  readonly role: Role;
  readonly remembered: boolean;
  /** Why it can never match. Such a rule is refused when it is saved, but an earlier release may have stored it. */
  readonly problem: string | null;
}

export type ShownRule = Omit<StoredRule, 'pattern'> & {
  /** The built-in tools that its prefix covers too. */
  readonly binds: string[];
  /** Why the caller cannot remove it. Null if they can. */
  readonly cannotRemove: string | null;
};

const rulesThatApply = prepared((db, { spaceId, agentId }: Slots<'spaceId' | 'agentId'>) => {
  const applies = and(
    eq(rules.workspaceId, spaces.workspaceId),
    or(isNull(rules.spaceId), eq(rules.spaceId, spaceId)),
    or(isNull(rules.runId), eq(rules.runId, spaces.runId)),
    or(isNull(rules.agentId), eq(rules.agentId, agentId)),
    or(isNull(rules.repoId), eq(rules.repoId, worktrees.repoId)),
  );
  return db
    .select({ autonomy: spaces.autonomy, rule: rules })
    .from(spaces)
    .leftJoin(worktrees, eq(worktrees.spaceId, spaces.id))
    .leftJoin(rules, applies)
    .where(eq(spaces.id, spaceId))
    .orderBy(rules.id);
});

/** The part of the guard's preset that people can change while a turn runs. */
export async function loadGuardrails(
  db: Queryable,
  spaceId: string,
  agentId: string | null,
): Promise<Pick<GuardPreset, 'autonomy'> & { rules: StoredRule[] }> {
  const rows = await rulesThatApply(db, { spaceId, agentId });
  return { autonomy: only(rows).autonomy, rules: rows.flatMap(({ rule }) => (rule ? [storedRule(rule)] : [])) };
}

/** What an agent would meet in a space that has just been made. With no ids, the workspace's rules alone. */
export async function newSpaceGuardrails(
  db: Queryable,
  { workspaceId, agentId, repoId }: { workspaceId: string; agentId?: string; repoId?: string },
): ReturnType<typeof loadGuardrails> {
  const applies = and(
    eq(rules.workspaceId, workspaceId),
    isNull(rules.spaceId),
    isNull(rules.runId),
    or(isNull(rules.agentId), agentId ? eq(rules.agentId, agentId) : undefined),
    or(isNull(rules.repoId), repoId ? eq(rules.repoId, repoId) : undefined),
  );
  const rows = await db.select().from(rules).where(applies).orderBy(rules.id);
  return { autonomy: 'actWithApproval', rules: rows.map(storedRule) };
}

export function addRule(ctx: Context, input: z.output<typeof addRuleInput>): Promise<{ id: string }> {
  permit(ctx, input.spaceId ? 'setAutonomy' : 'manageSettings');
  return ctx.db.transaction(async (tx) => {
    await requireRoom(tx, input);
    const author = { authorId: ctx.actor.user.id, authorRole: ctx.role };
    const added = only(
      await tx
        .insert(rules)
        .values({ ...input, ...author })
        .returning(),
    );
    await auditAndAnnounce(tx, ctx, 'rule.add', added.id, await audited(tx, added));
    return { id: added.id };
  });
}

async function requireRoom(
  db: Queryable,
  { workspaceId, spaceId, agentId, repoId }: z.output<typeof addRuleInput>,
): Promise<void> {
  const inScope = and(
    eq(rules.workspaceId, workspaceId),
    spaceId ? eq(rules.spaceId, spaceId) : isNull(rules.spaceId),
    agentId ? eq(rules.agentId, agentId) : isNull(rules.agentId),
    repoId ? eq(rules.repoId, repoId) : isNull(rules.repoId),
    isNull(rules.runId),
  );
  if ((await db.$count(rules, inScope)) < maxRules) return;
  const limit = maxRules.toLocaleString('en');
  throw new Refusal('BAD_REQUEST', `There can be ${limit} rules here at most. Remove some, or cover several with *.`);
}

export function removeRule(ctx: Context, { ruleId }: z.output<typeof ruleInput>): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    const removed = found(await tx.delete(rules).where(eq(rules.id, ruleId)).returning(), 'rule');
    const refusal = whyNotRemove(ctx, storedRule(removed));
    if (refusal) throw new Refusal('FORBIDDEN', refusal);
    await auditAndAnnounce(tx, ctx, 'rule.remove', ruleId, await audited(tx, removed));
  });
}

async function audited(db: Queryable, rule: RuleRow): Promise<AuditDetails<'rule.add'>> {
  const scopes = [
    [spaces, 'space', rule.spaceId],
    [runs, 'run', rule.runId],
    [agents, 'agent', rule.agentId],
    [repos, 'repository', rule.repoId],
  ] as const;
  for (const [table, noun, ownerId] of scopes) {
    if (!ownerId) continue;
    const { name } = only(await db.select({ name: table.name }).from(table).where(eq(table.id, ownerId)));
    return { ...ruleDetails(rule), where: `the ${noun} “${name}”` };
  }
  return ruleDetails(rule);
}

/** Taking away a restriction lifts it, so that needs the role of whoever wrote it. */
function whyNotRemove(ctx: Context, { scope, decision, role, problem }: StoredRule): string | undefined {
  const isAbove = decision !== 'allow' && !problem && outranks(role, ctx.role);
  return (
    whyNot(ctx, scope === 'space' ? 'setAutonomy' : 'manageSettings') ??
    (isAbove ? `An ${role} wrote this rule, so only an ${role} can remove it.` : undefined)
  );
}

export function showRule(ctx: Context, rule: StoredRule): ShownRule {
  const { pattern: _, ...shown } = rule;
  return { ...shown, binds: toolsBoundBy(rule), cannotRemove: whyNotRemove(ctx, rule) ?? null };
}

function scopeOf({ spaceId, runId, agentId, repoId }: RuleRow): Scope {
  if (spaceId || runId) return 'space';
  if (agentId) return 'agent';
  return repoId ? 'repository' : 'workspace';
}

export function storedRule(row: RuleRow): StoredRule {
  const { id: ruleId, subject, decision, authorRole: role, remembered } = row;
  const rule = { id: ruleId, scope: scopeOf(row), subject, decision, role, remembered } as const;
  if (!('prefix' in subject)) return { ...rule, problem: null };
  const parsed = parsePrefix(subject.prefix.join(' '), decision);
  return 'problem' in parsed
    ? { ...rule, problem: parsed.problem }
    : { ...rule, pattern: parsed.pattern, problem: null };
}
