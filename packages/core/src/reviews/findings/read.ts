import { agents, type Opinion, type Queryable, reviewNodes, reviews } from '@detent/db';
import { bySeverity, isSerious, isSound, isStanding, type StoredFinding, type Weighed } from '@detent/verdicts';
import { eq, inArray } from 'drizzle-orm';

export type FindingRow = typeof reviewNodes.$inferSelect;

export interface Finding extends Omit<FindingRow, keyof Weighed>, Weighed {
  /** Other reports of the same fault, each with its own text and lines. */
  readonly duplicates: readonly FindingRow[];
}

function allRowsIn(db: Queryable, spaceId: string): Promise<FindingRow[]> {
  const ofSpace = db.select({ id: reviews.id }).from(reviews).where(eq(reviews.spaceId, spaceId));
  return db.select().from(reviewNodes).where(inArray(reviewNodes.reviewId, ofSpace)).orderBy(reviewNodes.id);
}

/** As the table has them, sound or not, without those that were merged into another. Only a verdict reads these. */
export async function rowsIn(db: Queryable, spaceId: string): Promise<FindingRow[]> {
  return (await allRowsIn(db, spaceId)).filter(({ mergedInto }) => !mergedInto);
}

/** Most severe first. One whose priority or confidence is unsound is dropped. */
export async function findingsIn(db: Queryable, spaceId: string): Promise<Finding[]> {
  const rows = await allRowsIn(db, spaceId);
  const duplicates = rows.filter(({ mergedInto }) => mergedInto);
  return rows
    .filter(({ mergedInto }) => !mergedInto)
    .filter(isSound)
    .map((row) => ({ ...row, duplicates: duplicates.filter(({ mergedInto }) => mergedInto === row.id) }))
    .sort(bySeverity);
}

/** A finding, and then its duplicates. */
export function reportsOf(finding: Finding): FindingRow[] {
  return [finding, ...finding.duplicates];
}

/** The ids of those that no agent reported. Anyone who may record findings can word one like a reviewer's. */
export async function writtenByPeople(db: Queryable, findings: readonly Finding[]): Promise<Set<string>> {
  const unclaimed = findings.filter(({ axes }) => axes.length === 0);
  const authorIds = unclaimed.flatMap(({ authors }) => authors.flatMap(({ id }) => id ?? []));
  const known = await db.select({ id: agents.id }).from(agents).where(inArray(agents.id, authorIds));
  const agentIds = new Set<string | null>(known.map(({ id }) => id));
  return new Set(unclaimed.flatMap(({ id, authors }) => (authors.some((by) => agentIds.has(by.id)) ? [] : id)));
}

export function isDisputed({ opinions }: FindingRow): boolean {
  return opinions.some(({ stance, weight }) => stance === 'disputes' && weight !== 'rejected');
}

export function disputeCounts({ opinions }: FindingRow): boolean {
  return opinions.some(({ stance, weight }) => stance === 'disputes' && weight === 'counts');
}

/** A dispute of a mild or closed finding asks nobody, because no answer would change the verdict. */
export function awaitsOperator(finding: FindingRow & Weighed): boolean {
  return isStanding(finding) && isSerious(finding) && finding.opinions.some(({ weight }) => weight === 'asks');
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
    disputeCounts: disputeCounts(row),
  };
}

export function forModels(finding: Finding): object {
  const { id, status, kind, priority, confidence, duplicates, opinions, closing } = finding;
  return {
    ...{ id, status, kind, priority, confidence },
    ...reportForModels(finding),
    alsoReported: duplicates.length > 0 ? duplicates.map(reportForModels) : undefined,
    opinions: opinions.map(({ by, stance, reason, weight }) => `${by.name} ${stance}${caveats[weight]}: ${reason}`),
    closedBecause: closing?.reason,
  };
}

const caveats: Record<Opinion['weight'], string> = {
  counts: '',
  asks: ' (no operator has upheld this)',
  rejected: ' (an operator rejected this)',
};

function reportForModels({ title, body, anchor, suggestion, authors }: FindingRow): object {
  return {
    title,
    body,
    anchor: anchor ?? undefined,
    suggestion: suggestion ?? undefined,
    foundBy: authors.map(({ name }) => name),
  };
}
