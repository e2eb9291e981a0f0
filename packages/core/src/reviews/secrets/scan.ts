import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { reviewNodes, type Transaction } from '@detent/db';
import type { FilePatch } from '@detent/git';
import { type Anchor, isStanding } from '@detent/verdicts';
import type { Services } from '../../platform/services.ts';
import { findingsIn } from '../findings/read.ts';
import { changeFinding } from '../findings/record.ts';
import { reopen } from '../findings/weigh.ts';
import type { Review, Round } from '../review.ts';
import { numberedLines } from '../rounds/diff-text.ts';
import { detectSecrets, fingerprintOf } from './detect.ts';

export interface Hit {
  readonly kind: string;
  readonly anchor: Anchor;
  readonly fingerprint: string;
}

/** More are recorded by later rounds, as these are closed. The axis fails either way. */
const maxNewFindings = 100;

const scanner = { id: null, name: 'Secret scan' };

/** The secrets in the added lines. One that stands in several places is one hit. */
export async function scanForSecrets(services: Services, files: readonly FilePatch[]): Promise<Hit[]> {
  const hits = new Map<string, Hit>();
  for (const { path: file, hunks } of files) {
    const added = hunks.flatMap(numberedLines).filter(({ sign }) => sign === '+');
    if (added.length === 0) continue;
    const lineOf = (nth: number): number => added[Math.min(nth, added.length) - 1]?.number ?? 1;
    for (const { kind, value, startLine, endLine } of await detectSecrets(
      added.map(({ text }) => text).join('\n'),
      file,
    )) {
      const fingerprint = fingerprintOf(services, value);
      const anchor = { file, startLine: lineOf(startLine), endLine: lineOf(endLine) };
      if (!hits.has(fingerprint)) hits.set(fingerprint, { kind, anchor, fingerprint });
    }
    // A large change must not hold up the turns that share this process.
    await yieldToOthers();
  }
  return [...hits.values()];
}

/** Makes the scan's findings match its hits. Gives how many hits were left without one. */
export async function recordHits(tx: Transaction, review: Review, round: Round, hits: readonly Hit[]): Promise<number> {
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
  for (const { kind, anchor, fingerprint } of fresh) {
    await tx.insert(reviewNodes).values({
      workspaceId: review.workspaceId,
      reviewId: review.id,
      kind: 'bug',
      priority: 'P0',
      confidence: 1,
      title: `${kind} in ${anchor.file}`,
      body: 'Whoever can read the repository can use it. Revoke it, and read its replacement from the environment or a secret store. If it is made up, an operator can dismiss this.',
      anchor,
      anchoredAt,
      foundIn: round.tree,
      authors: [scanner],
      axes: ['secrets'],
      fingerprint,
    });
  }
  return unrecorded.size - fresh.length;
}
