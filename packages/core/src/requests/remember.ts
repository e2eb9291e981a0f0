import { type Confirmation, rules, type Transaction } from '@detent/db';
import { describeSubject, type Rule } from '@detent/modes';
import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { audit } from '../access/audit.ts';
import { ruleDetails } from '../access/audited/decisions.ts';
import { Refusal } from '../platform/errors.ts';
import type { Space } from '../spaces/space.ts';
import { findWorktree } from '../spaces/worktree.ts';
import { whyNotRemember } from './request.ts';

/** `true` is where the confirmation proposes: the repository for a host, and the space for anything else. */
export const rememberChoices = [false, true, 'space', 'run', 'repository'] as const;

interface Answer {
  readonly granted: boolean;
  readonly remember: (typeof rememberChoices)[number];
}

/** Stores an answer as rules, and gives a sentence about each. */
export async function rememberAnswer(
  tx: Transaction,
  ctx: Context,
  space: Space,
  ask: Confirmation,
  answer: Answer,
): Promise<string[]> {
  const wanted = rulesOf(ask, answer);
  if (wanted.length === 0) return [];
  const refusal = whyNotRemember(ctx, ask);
  if (refusal) throw new Refusal('FORBIDDEN', refusal);

  const author = { authorId: ctx.actor.user.id, authorRole: ctx.role, remembered: true };
  const repoId = (await findWorktree(tx, space.id))?.repoId;
  const placeOf = (
    scope: Rule['scope'],
  ): { noun: string; owner: { repoId?: string; runId?: string; spaceId?: string } } => {
    if (answer.remember === 'run' && space.runId) return { noun: 'run', owner: { runId: space.runId } };
    const isWide = scope === 'repository' && (answer.remember === true || answer.remember === 'repository');
    return isWide && repoId
      ? { noun: 'repository', owner: { repoId } }
      : { noun: 'space', owner: { spaceId: space.id } };
  };
  const sentences: string[] = [];
  for (const { scope, subject, decision } of wanted) {
    const { noun, owner } = placeOf(scope);
    sentences.push(
      `From now on this ${noun} ${decision === 'deny' ? 'denies' : 'allows'} ${describeSubject(subject)}.`,
    );
    // Several spaces may have asked about one host at once, and removing its rule must then be one act.
    const isSame = and(
      eq(rules.decision, decision),
      eq(rules.authorRole, ctx.role),
      sql`${rules.subject}::text = ${JSON.stringify(subject)}`,
    );
    if (owner.repoId && (await tx.$count(rules, and(eq(rules.repoId, owner.repoId), isSame))) > 0) continue;
    await tx.insert(rules).values({ workspaceId: space.workspaceId, ...owner, ...author, subject, decision });
    await audit(tx, ctx, 'rule.remember', space.id, { ...owner, ...ruleDetails({ subject, decision }) });
  }
  return sentences;
}

/** Only hosts are offered for a repository, so only they can be denied for good. */
function rulesOf({ remembers }: Confirmation, { granted, remember }: Answer): readonly Rule[] {
  if (granted) return remember ? remembers : [];
  return remembers
    .filter(({ scope }) => scope === 'repository' && remember === scope)
    .map((rule) => ({ ...rule, decision: 'deny' }));
}
