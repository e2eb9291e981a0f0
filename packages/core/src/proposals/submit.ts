import { only, proposalRevisions, proposals, type Transaction } from '@detent/db';
import { type Proposal, type ProposalKind, proposalProblems } from '@detent/plans';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { Refusal } from '../platform/errors.ts';
import type { Services } from '../platform/services.ts';
import { announceSpace } from '../spaces/space.ts';
import { type Attempt, asAttempt } from '../turns/attempt.ts';

/** How long an agent must wait between two accepted proposals in one space. */
const cooldownSeconds: Record<ProposalKind, number> = { plan: 0, orchestration: 120 };

export type Submission = { readonly id: string; readonly revision: number } & (
  | { readonly status: 'proposed' }
  | { readonly status: 'cooldown'; readonly secondsLeft: number }
);

/** Stores what an agent proposes, as the next revision of the one that stands in its conversation, if any. */
export async function submitProposal(
  services: Services,
  attempt: Attempt,
  { kind, content, now }: { kind: ProposalKind; content: Proposal; now: Date },
): Promise<Submission> {
  const problems = proposalProblems(content);
  if (problems.length > 0) {
    throw new Refusal(
      'BAD_REQUEST',
      ['Nothing was stored. Mend this, and call again:', ...problems.slice(0, 20)].join('\n- '),
    );
  }
  return asAttempt(services, attempt, async (tx, space, turn) => {
    const last = await lastByAgent(tx, space.id, kind);
    const secondsLeft = last
      ? Math.ceil(cooldownSeconds[kind] - Math.max(0, now.getTime() - last.at.getTime()) / 1000)
      : 0;
    if (last && secondsLeft > 0) return { id: last.id, revision: last.revision, status: 'cooldown', secondsLeft };

    const { workspaceId, spaceId, conversationId } = turn;
    const [revised] = await tx
      .update(proposals)
      .set({ revision: sql`${proposals.revision} + 1` })
      .where(
        and(eq(proposals.conversationId, conversationId), eq(proposals.kind, kind), eq(proposals.status, 'proposed')),
      )
      .returning();
    const { id, revision } =
      revised ??
      only(await tx.insert(proposals).values({ workspaceId, spaceId, conversationId, kind, revision: 1 }).returning());
    await tx
      .insert(proposalRevisions)
      .values({ workspaceId, proposalId: id, revision, content, turnId: turn.id, createdAt: now });
    await announceSpace(tx, space);
    return { id, revision, status: 'proposed' };
  });
}

async function lastByAgent(
  tx: Transaction,
  spaceId: string,
  kind: ProposalKind,
): Promise<{ id: string; revision: number; at: Date } | undefined> {
  const [last] = await tx
    .select({ id: proposals.id, revision: proposals.revision, at: proposalRevisions.createdAt })
    .from(proposalRevisions)
    .innerJoin(proposals, eq(proposals.id, proposalRevisions.proposalId))
    .where(and(eq(proposals.spaceId, spaceId), eq(proposals.kind, kind), isNotNull(proposalRevisions.turnId)))
    .orderBy(desc(proposalRevisions.createdAt))
    .limit(1);
  return last;
}
