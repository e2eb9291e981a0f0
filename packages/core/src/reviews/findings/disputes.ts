import { type Opinion, reviewNodes, reviews, spaces } from '@detent/db';
import type { Priority } from '@detent/verdicts';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Context } from '../../access/actor.ts';
import { whyNot } from '../../access/permissions.ts';
import type { Page, Paging } from '../../platform/input/fields.ts';
import { page } from '../../platform/input/paging.ts';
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

/** For an operator's inbox. */
export function listWaitingDisputes(ctx: Context, paging: Paging): Promise<Page<DisputedFinding>> {
  if (whyNot(ctx, 'answerDispute')) return Promise.resolve({ items: [], nextCursor: null });
  const { id, title, body, authors, anchor, status, axes, opinions } = reviewNodes;
  const query = ctx.db
    .select({
      ...{ id, title, body, authors, anchor, status, axes, opinions },
      priority: sql<Priority>`${reviewNodes.priority}`,
      spaceId: spaces.id,
      spaceName: spaces.name,
    })
    .from(reviewNodes)
    .innerJoin(reviews, eq(reviews.id, reviewNodes.reviewId))
    .innerJoin(spaces, eq(spaces.id, reviews.spaceId));
  const where = and(eq(reviewNodes.workspaceId, ctx.workspaceId), isNull(spaces.archivedAt), isWaiting);
  return page(query, { by: id, where }, paging);
}
