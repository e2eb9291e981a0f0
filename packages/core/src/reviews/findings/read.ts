import { type Queryable, reviewNodes, reviews } from '@detent/db';
import { bySeverity, isSound, type StoredFinding, type Weighed } from '@detent/verdicts';
import { and, eq, inArray, isNull } from 'drizzle-orm';

export type FindingRow = typeof reviewNodes.$inferSelect;
export type Finding = FindingRow & Weighed;

/** As the table has them, sound or not, without those that were merged into another. Only a verdict reads these. */
export function rowsIn(db: Queryable, spaceId: string): Promise<FindingRow[]> {
  const ofSpace = db.select({ id: reviews.id }).from(reviews).where(eq(reviews.spaceId, spaceId));
  return db
    .select()
    .from(reviewNodes)
    .where(and(inArray(reviewNodes.reviewId, ofSpace), isNull(reviewNodes.mergedInto)))
    .orderBy(reviewNodes.id);
}

/** Most severe first. One whose priority or confidence is unsound is dropped. */
export async function findingsIn(db: Queryable, spaceId: string): Promise<Finding[]> {
  return (await rowsIn(db, spaceId)).filter(isSound).sort(bySeverity);
}

export function isDisputed({ opinions }: FindingRow): boolean {
  return opinions.some(({ stance }) => stance === 'disputes');
}

export function forVerdict(row: FindingRow): StoredFinding {
  const { id, title, status, priority, confidence, axes } = row;
  // JSON has no NaN or infinity. Stored as null, such a confidence is dropped in a replay too.
  return {
    id,
    title,
    status,
    priority,
    confidence: Number.isFinite(confidence) ? confidence : null,
    axes,
    disputed: isDisputed(row),
  };
}

export function forModels(finding: Finding): object {
  const { id, status, kind, priority, confidence, title, body, anchor, suggestion, authors, opinions, closing } =
    finding;
  return {
    id,
    status,
    kind,
    priority,
    confidence,
    title,
    body,
    anchor: anchor ?? undefined,
    suggestion: suggestion ?? undefined,
    foundBy: authors.map(({ name }) => name),
    opinions: opinions.map(({ by, stance, reason }) => `${by.name} ${stance}: ${reason}`),
    closedBecause: closing?.reason,
  };
}
