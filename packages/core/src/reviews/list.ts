import {
  type Queryable,
  repos,
  requests,
  reviewNodes,
  reviewRounds,
  reviews,
  runs,
  spaces,
  verdicts,
  worktrees,
} from '@detent/db';
import { priorities, type VerdictOutcome } from '@detent/verdicts';
import { and, between, eq, inArray, isNotNull, isNull, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import { id, type Page, type Paging, workspacePageInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import type { Review } from './review.ts';

export const listReviewsInput = workspacePageInput.extend({
  repoId: id.optional(),
  archived: z.boolean().default(false),
});

export type ReviewSummary = Pick<
  Review,
  'id' | 'spaceId' | 'subject' | 'number' | 'title' | 'state' | 'baseRef' | 'headRef' | 'createdAt' | 'verdictId'
> & {
  readonly repoName: string;
  readonly author: string | null;
  readonly running: boolean;
  readonly heldBack: Review['heldBack'];
  readonly outcome: VerdictOutcome | null;
  readonly stale: boolean;
  readonly openFindings: number;
  /** The check command that waits for an operator, and the commit that it would run on. */
  readonly awaitedCheck: { command: string; headSha: string } | null;
};

export const findingIsSound = and(
  inArray(reviewNodes.priority, [...priorities]),
  between(reviewNodes.confidence, 0, 1),
  isNull(reviewNodes.mergedInto),
);

const findingsThatAre = (...statuses: ('open' | 'consensusReady')[]): SQL<number> =>
  sql`(select count(*)::int from ${reviewNodes} where ${and(eq(reviewNodes.reviewId, reviews.id), findingIsSound, inArray(reviewNodes.status, statuses))})`;
const isCurrent = sql`(${reviews.due} is null and ${reviews.problem} is null and ${verdicts.roundId} = ${reviews.roundId} and ${verdicts.headSha} = ${reviews.headSha}
  and ${verdicts.mergeBase} is not distinct from ${reviews.mergeBase})`;
const awaitsConfirmation = sql`exists (select from ${requests} where ${requests.roundId} = ${reviews.roundId} and ${requests.status} = 'open')`;

const unpublished = sql`${eq(reviews.subject, 'pull')} and ${isCurrent}
  and (${verdicts.outcome} <> 'ship' or ${findingsThatAre('consensusReady')} > 0)
  and (${reviews.published}->>'headSha', ${reviews.published}->>'outcome') is distinct from (${verdicts.headSha}, ${verdicts.outcome})
  and ${repos.reviewSettings}->>'autoPublish' is distinct from 'true'`;

/** Newest first. */
export function listReviews(ctx: Context, input: z.output<typeof listReviewsInput>): Promise<Page<ReviewSummary>> {
  const { repoId, archived } = input;
  return summaries(
    ctx,
    and((archived ? isNotNull : isNull)(spaces.archivedAt), repoId ? eq(reviews.repoId, repoId) : undefined),
    input,
  );
}

/** Those with a check to confirm, or with a verdict that has something to say and that GitHub has not heard. */
export function waitingReviews({ db, workspaceId }: Context): SQLWrapper {
  return openReviews(db, and(eq(reviews.workspaceId, workspaceId), sql`(${awaitsConfirmation} or (${unpublished}))`));
}

export async function reviewsById(ctx: Context, ids: string[]): Promise<ReviewSummary[]> {
  return (await summaries(ctx, inArray(reviews.id, ids), { limit: ids.length })).items;
}

export async function awaitsPublishing(db: Queryable, reviewId: string): Promise<boolean> {
  return (await openReviews(db, and(eq(reviews.id, reviewId), unpublished))).length > 0;
}

const openReviews = (db: Queryable, filter: SQL | undefined) =>
  db
    .select({ id: reviews.id })
    .from(reviews)
    .innerJoin(spaces, and(eq(spaces.id, reviews.spaceId), eq(spaces.workspaceId, reviews.workspaceId)))
    .innerJoin(repos, eq(repos.id, reviews.repoId))
    .leftJoin(verdicts, eq(verdicts.id, reviews.verdictId))
    .where(and(isNull(spaces.archivedAt), filter));

function summaries(ctx: Context, filter: SQL | undefined, paging: Paging): Promise<Page<ReviewSummary>> {
  const { id: reviewId, spaceId, subject, number, title, state, baseRef, headRef, createdAt, verdictId } = reviews;
  const query = ctx.db
    .select({
      ...{ id: reviewId, spaceId, subject, number, title, state, baseRef, headRef, createdAt, verdictId },
      awaitedCheck: sql<ReviewSummary['awaitedCheck']>`case when ${awaitsConfirmation}
        then json_build_object('command', ${reviewRounds.checkRun}->>'command', 'headSha', ${reviewRounds.headSha}) end`,
      repoName: repos.name,
      author: sql<string | null>`${reviews.pull}->>'author'`,
      running: sql<boolean>`${reviews.due} is not null or coalesce(${runs.status} = 'running', false)`,
      heldBack: reviews.heldBack,
      outcome: verdicts.outcome,
      stale: sql<boolean>`${verdicts.id} is not null
        and (not ${isCurrent} or coalesce(${worktrees.tree} <> ${reviewRounds.tree}, false))`,
      openFindings: findingsThatAre('open', 'consensusReady'),
    })
    .from(reviews)
    .innerJoin(spaces, and(eq(spaces.id, reviews.spaceId), eq(spaces.workspaceId, reviews.workspaceId)))
    .innerJoin(repos, eq(repos.id, reviews.repoId))
    .leftJoin(reviewRounds, eq(reviewRounds.id, reviews.roundId))
    .leftJoin(worktrees, eq(worktrees.spaceId, reviews.sourceSpaceId))
    .leftJoin(runs, eq(runs.id, reviewRounds.runId))
    .leftJoin(verdicts, eq(verdicts.id, reviews.verdictId));
  return page(
    query,
    { by: reviews.id, where: and(eq(reviews.workspaceId, ctx.workspaceId), filter), newestFirst: true },
    paging,
  );
}
