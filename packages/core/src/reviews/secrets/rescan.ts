import { reviewNodes, reviewRounds } from '@detent/db';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Services } from '../../platform/services.ts';
import { mirrorOf } from '../../repos/repos.ts';
import { changeRound, loadReview, lockReview, type Round } from '../review.ts';
import { contextLines } from '../rounds/diff-text.ts';
import { without } from '../rounds/exempt.ts';
import { fingerprintKey, type Scan, scanForSecrets, titleOf } from './scan.ts';
import { sealSecrets } from './seal.ts';

type Scanned = Scan & { readonly round: Round };

/**
 * Under a new DETENT_SECRET, what a review's scans sealed does not open, and their findings' fingerprints match nothing.
 * Nobody can enter those again, but the mirror has the commits that they came from. Returns what to mask.
 */
export async function scanAgain(services: Services, spaceId: string): Promise<string[]> {
  const { db, vault } = services;
  const review = await loadReview(db, spaceId);
  const wasScanned = and(eq(reviewRounds.reviewId, review.id), isNotNull(reviewRounds.scan));
  const scans: Scanned[] = [];
  for (const round of await db.select().from(reviewRounds).where(wasScanned).orderBy(reviewRounds.number)) {
    const files = await mirrorOf(services, review.repoId).filePatches(round.mergeBase, round.headSha, contextLines);
    const ignored = round.exempt.filter(({ why }) => why === 'ignored');
    scans.push({ round, ...(await scanForSecrets(without(files, ignored), fingerprintKey(vault))) });
  }

  await db.transaction(async (tx) => {
    await lockReview(tx, spaceId);
    for (const { round, pieces } of scans) {
      await changeRound(tx, round.id, { scan: round.scan && { ...round.scan, sealed: sealSecrets(vault, pieces) } });
    }
    const ofScans = and(eq(reviewNodes.reviewId, review.id), isNotNull(reviewNodes.fingerprint));
    const findings = await tx.select().from(reviewNodes).where(ofScans).orderBy(reviewNodes.id);
    for (const [fingerprint, findingId] of matchFindings(scans, findings)) {
      await tx.update(reviewNodes).set({ fingerprint }).where(eq(reviewNodes.id, findingId));
    }
  });
  return [...new Set(scans.flatMap(({ pieces }) => pieces))];
}

/**
 * Each hit's finding, by the order in which the rounds recorded them. Lines would not tell: a secret that replaced a
 * dismissed one stands on the same line, and must not inherit the dismissal.
 */
function matchFindings(
  scans: readonly Scanned[],
  findings: readonly { id: string; title: string; foundIn: string }[],
): Map<string, string> {
  const matched = new Map<string, string>();
  const left = new Set(findings);
  for (const { round, hits } of scans) {
    for (const hit of hits.filter(({ fingerprint }) => !matched.has(fingerprint))) {
      const finding = [...left].find(({ title, foundIn }) => foundIn === round.tree && title === titleOf(hit));
      if (!finding) continue;
      left.delete(finding);
      matched.set(hit.fingerprint, finding.id);
    }
  }
  return matched;
}
