import { entries, proposalRevisions, type Transaction } from '@detent/db';
import { type Change, type Proposal, type ProposalKind, undoneChanges } from '@detent/plans';
import type { Notice } from '@detent/transcript';
import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { append } from '../conversations/log.ts';
import { destinationOf, type Turn } from '../turns/turn.ts';
import { loadProposal, loadRevision, type ProposalView } from './read.ts';

/** What people did to a proposal while its agent was writing the next revision. */
export type MissedEdits = { readonly id: string; readonly revision: number } & (
  | { readonly status: 'stale'; readonly startedFrom: number; readonly edits: Change[] }
  | { readonly status: 'decided' }
);

export interface Draft {
  readonly kind: ProposalKind;
  readonly content: Proposal;
  /** The last entry that the model had read when it wrote this. */
  readonly sawSeq: number;
}

/**
 * Refuses a draft that would undo people's edits or propose again what they have just decided, and says so in the
 * conversation. Once the model has read that refusal, what it submits is its considered answer.
 */
export async function refuseIfEditsMissed(
  tx: Transaction,
  turn: Turn,
  draft: Draft,
  standing: ProposalView | undefined,
): Promise<MissedEdits | undefined> {
  const acts = await unseenActs(tx, turn, draft.sawSeq);
  const missed = await (standing ? missedEdits(tx, turn, draft, standing, acts) : missedDecision(tx, draft, acts));
  if (!missed) return undefined;
  const text =
    missed.status === 'stale'
      ? `The agent's revision would have undone edits to the ${draft.kind}, so it was sent back to merge them`
      : `The agent's revision came after the ${draft.kind} was decided, so it was not stored`;
  const proposal = { id: missed.id, revision: missed.revision };
  await append(tx, destinationOf(turn), [{ kind: 'notice', topic: 'plan', text, proposal }]);
  return missed;
}

type Act = NonNullable<Notice['proposal']>;

/** People's acts since the turn started, or since the last refusal that the model has read. Oldest first. */
async function unseenActs(tx: Transaction, turn: Turn, sawSeq: number): Promise<Act[]> {
  const here = eq(entries.conversationId, turn.conversationId);
  const startedAt = sql`(select min(seq) from ${entries} where ${here} and turn_id = ${turn.id} and kind = 'started')`;
  const notices = await tx
    .select({ seq: entries.seq, turnId: entries.turnId, body: entries.body })
    .from(entries)
    .where(and(here, eq(entries.kind, 'notice'), gt(entries.seq, startedAt)))
    .orderBy(entries.seq);
  const aboutProposals = notices.flatMap(({ seq, turnId, body }) =>
    body.kind === 'notice' && body.proposal ? [{ seq, isRefusal: turnId === turn.id, act: body.proposal }] : [],
  );
  const toldAt = aboutProposals.findLast(({ seq, isRefusal }) => isRefusal && seq <= sawSeq)?.seq ?? 0;
  return aboutProposals.filter(({ seq, isRefusal }) => !isRefusal && seq > toldAt).map(({ act }) => act);
}

async function missedEdits(
  tx: Transaction,
  turn: Turn,
  draft: Draft,
  { id, revision, content }: ProposalView,
  acts: readonly Act[],
): Promise<MissedEdits | undefined> {
  const firstEdit = acts.find((act) => act.id === id);
  if (!firstEdit) return undefined;
  const [own] = await tx
    .select({ revision: proposalRevisions.revision })
    .from(proposalRevisions)
    .where(and(eq(proposalRevisions.proposalId, id), eq(proposalRevisions.turnId, turn.id)))
    .orderBy(desc(proposalRevisions.revision))
    .limit(1);
  const startedFrom = Math.max(firstEdit.revision, own?.revision ?? 0);
  const edits = undoneChanges(
    await loadRevision(tx, { proposalId: id, revision: startedFrom }),
    content,
    draft.content,
  );
  return edits.length > 0 ? { id, revision, status: 'stale', startedFrom, edits } : undefined;
}

async function missedDecision(tx: Transaction, draft: Draft, acts: readonly Act[]): Promise<MissedEdits | undefined> {
  const last = acts.at(-1);
  const decided = last && (await loadProposal(tx, last.id));
  return decided?.kind === draft.kind ? { id: decided.id, revision: decided.revision, status: 'decided' } : undefined;
}
