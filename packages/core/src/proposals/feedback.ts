import {
  entries,
  proposalComments,
  proposalRevisions,
  type Queryable,
  type Transaction,
  turns,
  users,
} from '@detent/db';
import type { Mode } from '@detent/modes';
import type { Feedback, ProposalKind } from '@detent/plans';
import { and, desc, eq, gt, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { isLive } from '../turns/turn.ts';
import { loadProposal, type ProposalView, type proposalInput } from './read.ts';

/** The mode whose verb revises each kind. */
export const modeFor: Record<ProposalKind, Mode> = { plan: 'plan', orchestration: 'orchestrate' };

/** What people have said about a proposal that no revision has answered. */
export interface OpenFeedback {
  /** Comments that have not been sent, and messages to the agent, oldest first. */
  readonly items: (Feedback & { readonly id: string })[];
  /** Whether the agent is at work on some of those messages. */
  readonly isRevising: boolean;
}

export async function getOpenFeedback(ctx: Context, input: z.output<typeof proposalInput>): Promise<OpenFeedback> {
  return openFeedback(ctx.db, await loadProposal(ctx.db, input.proposalId));
}

export async function openFeedback(db: Queryable, proposal: ProposalView): Promise<OpenFeedback> {
  const messages = await messagesSinceRevision(db, proposal);
  const isRevising = messages.some(({ turn }) => isLive(turn));
  const requests = messages.flatMap(({ id, body, turn }) =>
    body.kind === 'message' && (isLive(turn) || proposal.changesRequested)
      ? [{ id, nodeKey: null, authorName: body.author.name, text: body.text }]
      : [],
  );
  return { items: [...requests, ...(await unsentComments(db, proposal.id))], isRevising };
}

export function unsentComments(db: Queryable, proposalId: string): Promise<OpenFeedback['items']> {
  const { id, nodeKey, text, userId, sentAt } = proposalComments;
  return db
    .select({ id, nodeKey, text, authorName: users.name })
    .from(proposalComments)
    .innerJoin(users, eq(users.id, userId))
    .where(and(eq(proposalComments.proposalId, proposalId), isNull(sentAt)))
    .orderBy(id);
}

export async function markSent(tx: Transaction, sent: OpenFeedback['items']): Promise<void> {
  const ids = sent.map(({ id }) => id);
  await tx.update(proposalComments).set({ sentAt: sql`now()` }).where(inArray(proposalComments.id, ids));
}

/** Those sent in the mode that revises it, since the agent last did. Ids sort by time. */
function messagesSinceRevision(db: Queryable, { id, kind, conversationId }: ProposalView) {
  const lastByAgent = db
    .select({ id: proposalRevisions.id })
    .from(proposalRevisions)
    .where(and(eq(proposalRevisions.proposalId, id), isNotNull(proposalRevisions.turnId)))
    .orderBy(desc(proposalRevisions.revision))
    .limit(1);
  return db
    .select({ id: entries.id, body: entries.body, turn: turns })
    .from(entries)
    .innerJoin(turns, eq(turns.id, entries.turnId))
    .where(
      and(
        eq(entries.conversationId, conversationId),
        eq(entries.kind, 'message'),
        gt(entries.id, lastByAgent),
        eq(turns.sentInMode, modeFor[kind]),
      ),
    )
    .orderBy(entries.seq);
}
