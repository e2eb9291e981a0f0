import {
  proposals,
  type Queryable,
  repos,
  requests,
  reviewRounds,
  reviews,
  runs,
  spaces,
  turns,
  verdicts,
} from '@detent/db';
import { and, desc, eq, isNull } from 'drizzle-orm';

export type TourFacts = Awaited<ReturnType<typeof tourFacts>>;

/** What has happened in a tour, newest first. It is read in one snapshot, so that no step seems undone in passing. */
export function tourFacts(db: Queryable, workspaceId: string) {
  const isOpen = and(eq(spaces.workspaceId, workspaceId), isNull(spaces.archivedAt));
  return db.transaction(
    async (tx) => ({
      repo: (await tx.select({ id: repos.id }).from(repos).where(eq(repos.workspaceId, workspaceId)))[0],
      spaces: await tx
        .select()
        .from(spaces)
        .where(and(isOpen, isNull(spaces.runId)))
        .orderBy(desc(spaces.id)),
      /** Those that a person started. */
      turns: await tx
        .select()
        .from(turns)
        .where(and(eq(turns.workspaceId, workspaceId), isNull(turns.runId)))
        .orderBy(desc(turns.id))
        .limit(50),
      proposals: await tx
        .select({ proposal: proposals, run: runs })
        .from(proposals)
        .innerJoin(spaces, eq(spaces.id, proposals.spaceId))
        .leftJoin(runs, eq(runs.proposalId, proposals.id))
        .where(isOpen)
        .orderBy(desc(proposals.id)),
      reviews: await tx
        .select({ review: reviews, round: reviewRounds, outcome: verdicts.outcome })
        .from(reviews)
        .innerJoin(spaces, eq(spaces.id, reviews.spaceId))
        .leftJoin(reviewRounds, eq(reviewRounds.id, reviews.roundId))
        .leftJoin(verdicts, eq(verdicts.id, reviews.verdictId))
        .where(isOpen)
        .orderBy(desc(reviews.id)),
      asking: await tx
        .select({ spaceId: requests.spaceId, conversationId: requests.conversationId })
        .from(requests)
        .where(and(eq(requests.workspaceId, workspaceId), eq(requests.status, 'open'))),
    }),
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
