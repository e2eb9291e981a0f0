import { agents, reviews, spaces, worktrees } from '@detent/db';
import { sql } from 'drizzle-orm';

const isBuiltInReviewer = sql`${agents.role} is not null and ${agents.runId} is null`;
const isOnFork = sql`exists (select from ${worktrees} where ${worktrees.spaceId} = ${spaces.id} and ${worktrees.isFork})`;

/**
 * Of an agent in a space: a change under review could steer it. That holds for every agent where strangers can write,
 * and for built-in reviewers everywhere, because nobody watches them work.
 */
export const isSteerable = sql<boolean>`exists (
  select from ${reviews} where ${reviews.spaceId} = ${spaces.id} and ${reviews.subject} <> 'own'
    and (${reviews.subject} = 'pull' or ${isOnFork} or (${isBuiltInReviewer}))
)`;
