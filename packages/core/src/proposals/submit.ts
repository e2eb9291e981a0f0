import { only, proposalRevisions, proposals, type Transaction, turns } from '@detent/db';
import type { Proposal, ProposalKind } from '@detent/plans';
import { and, desc, eq } from 'drizzle-orm';
import { announceWaiting } from '../platform/announce.ts';
import type { Services } from '../platform/services.ts';
import { announceSpace } from '../spaces/space.ts';
import { type Attempt, asAttempt } from '../turns/attempts/attempt.ts';
import { type Draft, type MissedEdits, refuseIfEditsMissed } from './missed-edits.ts';
import { loadProposal } from './read.ts';
import { appendRevision, requireValid } from './revise.ts';

/** How long an agent must wait between two accepted proposals in one space. */
const cooldownSeconds: Record<ProposalKind, number> = { plan: 0, orchestration: 120 };

export type Submission =
  | MissedEdits
  | ({ readonly id: string; readonly revision: number } & (
      | { readonly status: 'proposed' }
      | { readonly status: 'cooldown'; readonly secondsLeft: number }
    ));

interface Submitted extends Omit<Draft, 'content'> {
  readonly now: Date;
  /** Given the content that it replaces, if any. */
  compose(earlier: Proposal | undefined): Proposal;
}

/** Stores what an agent proposes, as the next revision of the one that stands in its conversation, if any. */
export function submitProposal(
  services: Services,
  attempt: Attempt,
  { kind, sawSeq, now, compose }: Submitted,
): Promise<Submission> {
  return asAttempt(services, attempt, async (tx, space, turn) => {
    const { workspaceId, spaceId, conversationId } = turn;
    const [open] = await tx
      .select({ id: proposals.id })
      .from(proposals)
      .where(
        and(eq(proposals.conversationId, conversationId), eq(proposals.kind, kind), eq(proposals.status, 'proposed')),
      );
    const standing = open && (await loadProposal(tx, open.id));
    const content = compose(standing?.content);
    const missed = await refuseIfEditsMissed(tx, turn, { kind, content, sawSeq }, standing);
    if (missed) return missed;
    await requireValid(tx, workspaceId, content, standing);

    const last = standing?.changesRequested ? undefined : await lastByAgent(tx, attempt, kind);
    const waited = Math.max(0, now.getTime() - (last?.at.getTime() ?? 0)) / 1000;
    const secondsLeft = Math.ceil(cooldownSeconds[kind] - waited);
    if (last && secondsLeft > 0) return { id: last.id, revision: last.revision, status: 'cooldown', secondsLeft };

    const proposal =
      standing ??
      only(await tx.insert(proposals).values({ workspaceId, spaceId, conversationId, kind, revision: 0 }).returning());
    const revision = await appendRevision(tx, proposal, { content, turnId: turn.id, createdAt: now });
    await tx.update(proposals).set({ changesRequested: false }).where(eq(proposals.id, proposal.id));
    if (!standing) await announceWaiting(tx, { workspaceId, subject: 'proposal', subjectId: proposal.id });
    await announceSpace(tx, space);
    return { id: proposal.id, revision, status: 'proposed' };
  });
}

async function lastByAgent(
  tx: Transaction,
  { spaceId, agentId }: Attempt,
  kind: ProposalKind,
): Promise<{ id: string; revision: number; at: Date } | undefined> {
  const [last] = await tx
    .select({ id: proposals.id, revision: proposals.revision, at: proposalRevisions.createdAt })
    .from(proposalRevisions)
    .innerJoin(proposals, eq(proposals.id, proposalRevisions.proposalId))
    .innerJoin(turns, eq(turns.id, proposalRevisions.turnId))
    .where(and(eq(proposals.spaceId, spaceId), eq(proposals.kind, kind), eq(turns.agentId, agentId)))
    .orderBy(desc(proposalRevisions.createdAt))
    .limit(1);
  return last;
}
