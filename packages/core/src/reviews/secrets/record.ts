import { reviewNodes, type Transaction } from '@detent/db';
import { isStanding, type Report } from '@detent/verdicts';
import { findingsIn } from '../findings/read.ts';
import { changeFinding } from '../findings/record.ts';
import { reopen } from '../findings/weigh.ts';
import type { Review, Round } from '../review.ts';
import { type Hit, titleOf } from './scan.ts';

/** More are recorded by later rounds, as these are closed. The axis fails either way. */
const maxNewFindings = 100;

const scanner = { id: null, name: 'Secret scan' };

/** Makes the scan's findings match its hits. Those findings fail the axis, and so do hits that were left without one. */
export async function recordHits(tx: Transaction, review: Review, round: Round, hits: readonly Hit[]): Promise<Report> {
  const anchoredAt = round.headSha;
  const unrecorded = new Map(hits.map((hit) => [hit.fingerprint, hit]));
  for (const finding of await findingsIn(tx, review.spaceId)) {
    if (!finding.fingerprint) continue;
    const hit = unrecorded.get(finding.fingerprint);
    unrecorded.delete(finding.fingerprint);
    if (hit) await changeFinding(tx, finding.id, { anchor: hit.anchor, anchoredAt });
    if (hit && finding.status === 'fixed') await reopen(tx, finding);
    if (!hit && isStanding(finding)) {
      const reason = `The added lines of ${anchoredAt.slice(0, 7)} no longer hold it. Earlier commits may, so revoke it.`;
      await changeFinding(tx, finding.id, { status: 'fixed', closing: { by: scanner, reason } });
    }
  }
  const fresh = [...unrecorded.values()].slice(0, maxNewFindings);
  for (const hit of fresh) {
    await tx.insert(reviewNodes).values({
      workspaceId: review.workspaceId,
      reviewId: review.id,
      kind: 'bug',
      priority: 'P0',
      confidence: 1,
      title: titleOf(hit),
      body: 'Whoever can read the repository can use it. Revoke it, and read its replacement from the environment or a secret store. If it is made up, an operator can dismiss this.',
      anchor: hit.anchor,
      anchoredAt,
      foundIn: round.tree,
      authors: [scanner],
      axes: ['secrets'],
      fingerprint: hit.fingerprint,
    });
  }
  const unlisted = unrecorded.size - fresh.length;
  return unlisted > 0
    ? { state: 'fail', detail: `${unlisted} more secrets were found than could be listed.` }
    : { state: 'pass', detail: 'The added lines were scanned.' };
}
