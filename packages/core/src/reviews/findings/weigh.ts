import { type Opinion, reviewNodes, type Transaction } from '@detent/db';
import { bySeverity, isSound, isStanding } from '@detent/verdicts';
import { and, eq, isNull } from 'drizzle-orm';
import { found, Refusal } from '../../platform/errors.ts';
import { isId } from '../../platform/inputs.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import type { Review } from '../review.ts';
import type { Finding, FindingRow } from './read.ts';
import { absorb, changeFinding, type Voice } from './record.ts';

// What agents and people do to a finding, under its review's lock. Every route leads through these rules.

export async function pickFinding(tx: Transaction, review: Review, findingId: string): Promise<Finding> {
  const isIt = and(eq(reviewNodes.id, findingId), eq(reviewNodes.reviewId, review.id), isNull(reviewNodes.mergedInto));
  const rows = isId(findingId) ? await tx.select().from(reviewNodes).where(isIt) : [];
  return found(rows.filter(isSound), 'finding');
}

export function isAuthor({ authors, axes }: FindingRow, { peer, axis }: Voice): boolean {
  return authors.some(({ id }) => id === peer.id) || (axis !== undefined && axes.includes(axis));
}

/** A peer has one opinion of a finding, which is its latest. */
export function weigh(
  tx: Transaction,
  finding: Finding,
  voice: Voice,
  { stance, reason }: Omit<Opinion, 'by'>,
): Promise<FindingRow> {
  requireStanding(finding);
  if (isAuthor(finding, voice)) {
    throw new Refusal('FORBIDDEN', 'You found this yourself. Only someone else can confirm or dispute it.');
  }
  const opinions = [
    ...finding.opinions.filter(({ by }) => by.id !== voice.peer.id),
    { stance, reason, by: voice.peer },
  ];
  return changeFinding(tx, finding.id, { opinions, status: statusBy(opinions) });
}

/** Gives the finding that is kept. */
export async function mergeDuplicate(tx: Transaction, duplicate: Finding, kept: Finding): Promise<FindingRow> {
  requireStanding(duplicate);
  requireStanding(kept);
  if (duplicate.id === kept.id || duplicate.fingerprint || kept.fingerprint) {
    throw new Refusal('BAD_REQUEST', 'A finding cannot be merged with itself, or with one from the scan for secrets.');
  }
  const losesWeight = kept.status === 'open' && (duplicate.status === 'consensusReady' || kept.opinions.length > 0);
  if (bySeverity(duplicate, kept) < 0 || losesWeight) {
    throw new Refusal('BAD_REQUEST', 'That would keep the milder of the two. Merge them the other way, or leave both.');
  }
  await changeFinding(tx, duplicate.id, { mergedInto: kept.id });
  return absorb(tx, kept, duplicate);
}

export async function markFixed(
  tx: Transaction,
  { spaceId }: Review,
  finding: Finding,
  { peer }: Voice,
  reason: string,
): Promise<FindingRow> {
  requireStanding(finding);
  if (finding.fingerprint) {
    throw new Refusal('BAD_REQUEST', 'A secret counts as fixed once the scan of a later push no longer finds it.');
  }
  if ((await loadWorktree(tx, spaceId)).tree === finding.foundIn) {
    throw new Refusal(
      'BAD_REQUEST',
      'The files are the same as when this was found. It can be fixed on a later head only.',
    );
  }
  return changeFinding(tx, finding.id, { status: 'fixed', closing: { by: peer, reason } });
}

export function requireStanding(finding: Finding): void {
  if (!isStanding(finding)) throw new Refusal('CONFLICT', `That finding is already ${finding.status}.`);
}

export function reopen(tx: Transaction, { id, opinions }: FindingRow): Promise<FindingRow> {
  return changeFinding(tx, id, { status: statusBy(opinions), closing: null });
}

function statusBy(opinions: readonly Opinion[]): 'open' | 'consensusReady' {
  return opinions.some(({ stance }) => stance === 'confirms') ? 'consensusReady' : 'open';
}
