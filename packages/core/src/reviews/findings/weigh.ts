import { type Opinion, reviewNodes, type Transaction } from '@detent/db';
import { bySeverity, isSerious, isStanding } from '@detent/verdicts';
import { eq, or } from 'drizzle-orm';
import { announceWaiting } from '../../platform/announce.ts';
import { found, Refusal } from '../../platform/errors.ts';
import { loadWorktree } from '../../spaces/worktree.ts';
import type { Review } from '../review.ts';
import { awaitsOperator, disputeCounts, type Finding, type FindingRow, findingsIn, reportsOf } from './read.ts';
import { absorb, changeFinding, type Voice } from './record.ts';

// What agents and people do to a finding, under its review's lock. Every route leads through these rules.

export async function pickFinding(tx: Transaction, { spaceId }: Review, findingId: string): Promise<Finding> {
  const findings = await findingsIn(tx, spaceId);
  const finding = found(
    findings.filter((each) => reportsOf(each).some(({ id }) => id === findingId)),
    'finding',
  );
  if (finding.id !== findingId) {
    throw new Refusal('CONFLICT', `That finding has been merged into “${finding.title}”. Go on with that one.`);
  }
  return finding;
}

export function isAuthor({ authors, axes }: FindingRow, { peer, axis }: Voice): boolean {
  return authors.some(({ id }) => id === peer.id) || (axis !== undefined && axes.includes(axis));
}

/**
 * A peer has one opinion of a finding, which is its latest. A dispute without authority only asks an operator, so it
 * takes the place of nothing that counts: withdrawing a confirmation would make the verdict milder too.
 */
export async function weigh(
  tx: Transaction,
  finding: Finding,
  voice: Voice,
  { stance, reason }: Pick<Opinion, 'stance' | 'reason'>,
): Promise<FindingRow> {
  requireStanding(finding);
  if (isAuthor(finding, voice)) {
    throw new Refusal('FORBIDDEN', 'You found this yourself. Only someone else can confirm or dispute it.');
  }
  const asks = stance === 'disputes' && !voice.hasAuthority;
  const opinions: Opinion[] = [
    ...finding.opinions.filter(
      ({ by, weight }) => by.id !== voice.peer.id || (asks && isSerious(finding) && weight !== 'asks'),
    ),
    { stance, reason, by: voice.peer, weight: asks ? 'asks' : 'counts' },
  ];
  if (asks && isSerious(finding) && !awaitsOperator(finding)) {
    await announceWaiting(tx, { workspaceId: finding.workspaceId, subject: 'dispute', subjectId: finding.id });
  }
  return changeOpinions(tx, finding, opinions);
}

/** An operator's answer to every dispute of the finding that asks for one. */
export function answerDisputes(
  tx: Transaction,
  finding: FindingRow,
  isUpheld: boolean,
  answer: NonNullable<Opinion['answer']>,
): Promise<FindingRow> {
  const asking = new Set(finding.opinions.flatMap(({ by, weight }) => (weight === 'asks' ? [by.id] : [])));
  const opinions = finding.opinions.flatMap((opinion): Opinion[] => {
    if (opinion.weight === 'asks') return [{ ...opinion, weight: isUpheld ? 'counts' : 'rejected', answer }];
    // Once it counts, a dispute is its peer's one opinion.
    return isUpheld && asking.has(opinion.by.id) ? [] : [opinion];
  });
  return changeOpinions(tx, finding, opinions);
}

function changeOpinions(tx: Transaction, { id }: FindingRow, opinions: Opinion[]): Promise<FindingRow> {
  return changeFinding(tx, id, { opinions, status: statusBy(opinions) });
}

/** Gives the finding that is kept. The other stays with it, as one of its duplicates. */
export async function mergeDuplicate(
  tx: Transaction,
  voice: Voice,
  duplicate: Finding,
  kept: Finding,
): Promise<FindingRow> {
  requireStanding(duplicate);
  requireStanding(kept);
  requireAuthorityOver(duplicate, voice, 'merge');
  if (duplicate.id === kept.id || duplicate.fingerprint || kept.fingerprint) {
    throw new Refusal('BAD_REQUEST', 'A finding cannot be merged with itself, or with one from the scan for secrets.');
  }
  const losesWeight = kept.status === 'open' && (duplicate.status === 'consensusReady' || disputeCounts(kept));
  if (bySeverity(duplicate, kept) < 0 || losesWeight) {
    throw new Refusal('BAD_REQUEST', 'That would keep the milder of the two. Merge them the other way, or leave both.');
  }
  await tx
    .update(reviewNodes)
    .set({ mergedInto: kept.id })
    .where(or(eq(reviewNodes.id, duplicate.id), eq(reviewNodes.mergedInto, duplicate.id)));
  const unanswered = duplicate.opinions.filter(({ weight }) => weight === 'asks');
  await changeOpinions(tx, kept, [...kept.opinions, ...unanswered]);
  return absorb(tx, kept, duplicate);
}

function requireAuthorityOver(finding: Finding, { hasAuthority }: Voice, verb: 'merge' | 'close'): void {
  if (hasAuthority || !isSerious(finding)) return;
  throw new Refusal(
    'FORBIDDEN',
    `Only a review round or an operator can ${verb} a ${finding.priority}, and this conversation is not an operator’s alone. Dispute it instead, which asks an operator.`,
  );
}

export async function markFixed(
  tx: Transaction,
  { spaceId }: Review,
  finding: Finding,
  voice: Voice,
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
  requireAuthorityOver(finding, voice, 'close');
  return changeFinding(tx, finding.id, { status: 'fixed', closing: { by: voice.peer, reason } });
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
