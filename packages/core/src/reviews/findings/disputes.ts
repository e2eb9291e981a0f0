import { type Opinion, reviewNodes, reviews, spaces } from '@detent/db';
import type { Priority } from '@detent/verdicts';
import { and, eq, inArray, isNull, type SQLWrapper, sql } from 'drizzle-orm';
import type { Context } from '../../access/actor.ts';
import { findingIsSound } from '../list.ts';
import type { FindingRow } from './read.ts';

/** A finding with a dispute that waits for an operator. */
export interface DisputedFinding
  extends Pick<FindingRow, 'id' | 'title' | 'body' | 'authors' | 'anchor' | 'status' | 'axes'> {
  readonly priority: Priority;
  readonly opinions: Opinion[];
  readonly spaceId: string;
  readonly spaceName: string;
}

/** `awaitsOperator`, in SQL. */
const isWaiting = and(
  findingIsSound,
  inArray(reviewNodes.status, ['open', 'consensusReady']),
  inArray(reviewNodes.priority, ['P0', 'P1']),
  sql`exists (select from json_array_elements(${reviewNodes.opinions}) as opinion where opinion->>'weight' = 'asks')`,
);

export function waitingDisputes({ db, workspaceId }: Context): SQLWrapper {
  return db
    .select({ id: reviewNodes.id })
    .from(reviewNodes)
    .innerJoin(reviews, eq(reviews.id, reviewNodes.reviewId))
    .innerJoin(spaces, eq(spaces.id, reviews.spaceId))
    .where(and(eq(reviewNodes.workspaceId, workspaceId), isNull(spaces.archivedAt), isWaiting));
}

export function disputesById({ db }: Context, ids: string[]): Promise<DisputedFinding[]> {
  const { id, title, body, authors, anchor, status, axes, opinions } = reviewNodes;
  return db
    .select({
      ...{ id, title, body, authors, anchor, status, axes, opinions },
      priority: sql<Priority>`${reviewNodes.priority}`,
      spaceId: spaces.id,
      spaceName: spaces.name,
    })
    .from(reviewNodes)
    .innerJoin(reviews, eq(reviews.id, reviewNodes.reviewId))
    .innerJoin(spaces, eq(spaces.id, reviews.spaceId))
    .where(inArray(id, ids));
}
