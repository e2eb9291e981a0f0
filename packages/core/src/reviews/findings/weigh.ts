import type { Opinion, Transaction } from '@detent/db';
import { bySeverity, isStanding } from '@detent/verdicts';
import { found, Refusal } from '../../platform/errors.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import type { Review } from '../review.ts';
import { type Finding, type FindingRow, findingsIn } from './read.ts';
import { absorb, changeFinding, type Voice } from './record.ts';

// What agents and people do to a finding, under its review's lock. Every route leads through these rules.

export async function pickFinding(tx: Transaction, { spaceId }: Review, findingId: string): Promise<Finding> {
  return found(
    (await findingsIn(tx, spaceId)).filter(({ id }) => id === findingId),
    'finding',
  );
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
  const status = opinions.some((opinion) => opinion.stance === 'confirms') ? 'consensusReady' : 'open';
  return changeFinding(tx, finding.id, { opinions, status });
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
  const status = opinions.some(({ stance }) => stance === 'confirms') ? 'consensusReady' : 'open';
  return changeFinding(tx, id, { status, closing: null });
}
