import {
  agents,
  conversations,
  entries,
  modelRequests,
  only,
  providers,
  repos,
  requests,
  reviewRounds,
  reviews,
  spaces,
  steps,
  turns,
  worktrees,
} from '@detent/db';
import { modelAbilities } from '@detent/providers';
import { and, desc, eq, isNotNull, isNull, ne, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../access/actor.ts';
import type { conversationInput } from '../conversations/conversations.ts';
import { found } from '../platform/errors.ts';
import { type Page, text, workspacePageInput } from '../platform/input/fields.ts';
import { page } from '../platform/input/paging.ts';
import type { Space, spaceInput } from '../spaces/space.ts';
import { findWorktree } from '../spaces/worktree.ts';
import { providerOfAgent } from '../workspaces/agents.ts';
import { committedTotals, isSpent, type Spending, spending } from './spending/ledger.ts';
import { isHeld, loadTurn, type Turn, type turnInput, turnIsLive } from './turn.ts';

export const listSpacesInput = workspacePageInput.extend({
  archived: z.boolean().default(false),
  /** Words that must all be in the name. */
  search: text(200).optional(),
});

export type SpaceSummary = Pick<Space, 'id' | 'name' | 'mode' | 'createdAt'> & {
  readonly repoName: string | null;
  readonly activity: 'running' | 'waiting' | null;
};

type TurnSummary = Pick<
  Turn,
  | 'id'
  | 'spaceId'
  | 'conversationId'
  | 'agentId'
  | 'startedBy'
  | 'status'
  | 'waitingOn'
  | 'mode'
  | 'outcome'
  | 'stopRequested'
  | 'receipt'
> & {
  readonly error: string | null;
};

export interface SpaceView extends Space {
  /** The space's first conversation. */
  readonly conversationId: string;
  readonly hasReview: boolean;
  readonly conversations: {
    id: string;
    title: string | null;
    messageId: string | null;
    parentId: string | null;
    /** The agent that a round of the review started it for. */
    reviewer: { agentId: string; round: number } | null;
  }[];
  readonly repo: { id: string; name: string; branch: string; baseBranch: string; notices: string[] } | null;
  /** Those that have not ended, oldest first. A held one waits for its sender to confirm it. */
  readonly turns: (TurnSummary & { held: boolean })[];
}

/** Without those of runs, which are reached from their run. */
export function listSpaces(ctx: Context, input: z.output<typeof listSpacesInput>): Promise<Page<SpaceSummary>> {
  const activity = sql<SpaceSummary['activity']>`case
    when exists (select from ${requests} where ${requests.spaceId} = ${spaces.id} and ${requests.status} = 'open' and ${requests.turnId} is not null) then 'waiting'
    when exists (select from ${turns} where ${turns.spaceId} = ${spaces.id} and ${turns.status} = 'running') then 'running'
  end`;
  const query = ctx.db
    .select({
      id: spaces.id,
      name: spaces.name,
      mode: spaces.mode,
      createdAt: spaces.createdAt,
      repoName: repos.name,
      activity,
    })
    .from(spaces)
    .leftJoin(worktrees, eq(worktrees.spaceId, spaces.id))
    .leftJoin(repos, eq(repos.id, worktrees.repoId));
  const where = and(
    eq(spaces.workspaceId, ctx.workspaceId),
    (input.archived ? isNotNull : isNull)(spaces.archivedAt),
    isNull(spaces.runId),
    ...(input.search?.match(/\S+/g) ?? []).map((word) => sql`strpos(lower(${spaces.name}), lower(${word})) > 0`),
  );
  return page(query, { by: spaces.id, where, newestFirst: true }, input);
}

export async function getSpace({ db }: Context, { spaceId }: z.output<typeof spaceInput>): Promise<SpaceView> {
  const [rows, talks, worktree, live, reviewCount, reviewing] = await Promise.all([
    db.select().from(spaces).where(eq(spaces.id, spaceId)),
    db
      .select({
        id: conversations.id,
        title: conversations.title,
        messageId: conversations.messageId,
        parentId: entries.conversationId,
      })
      .from(conversations)
      .leftJoin(entries, eq(entries.id, conversations.messageId))
      .where(eq(conversations.spaceId, spaceId))
      .orderBy(conversations.createdAt),
    findWorktree(db, spaceId),
    db
      .select()
      .from(turns)
      .where(and(eq(turns.spaceId, spaceId), turnIsLive))
      .orderBy(turns.createdAt),
    db.$count(reviews, eq(reviews.spaceId, spaceId)),
    db
      .select({ conversationId: steps.conversationId, agentId: steps.agentId, round: reviewRounds.number })
      .from(reviews)
      .innerJoin(reviewRounds, eq(reviewRounds.reviewId, reviews.id))
      .innerJoin(steps, eq(steps.runId, reviewRounds.runId))
      .where(eq(reviews.spaceId, spaceId)),
  ]);
  const space = found(rows, 'space');
  const reviewers = new Map(
    reviewing.map(({ conversationId, agentId, round }) => [conversationId, agentId ? { agentId, round } : null]),
  );
  return {
    ...space,
    conversationId: only(talks).id,
    conversations: talks.map((talk) => ({ ...talk, reviewer: reviewers.get(talk.id) ?? null })),
    hasReview: reviewCount > 0,
    repo: worktree && {
      id: worktree.repoId,
      name: worktree.repo.name,
      notices: worktree.repo.notices,
      branch: worktree.branch,
      baseBranch: worktree.baseBranch,
    },
    turns: live.map((turn) => ({ ...summary(turn), held: isHeld(turn, space.mode) })),
  };
}

/** `usage` is what the turn's caps are held to, so a request in flight is in it at its worst case. */
export async function getTurn(
  { db }: Context,
  { turnId }: z.output<typeof turnInput>,
): Promise<TurnSummary & { usage: Spending }> {
  return { ...summary(await loadTurn(db, turnId)), usage: await spending(db, eq(turns.id, turnId), committedTotals) };
}

/** What a conversation has cost so far, and how full the model's context was at its last request. */
export async function conversationUsage(
  { db }: Context,
  { conversationId }: z.output<typeof conversationInput>,
): Promise<Spending & { contextTokens: number; contextLimit: number | null }> {
  const ended = and(eq(turns.conversationId, conversationId), isSpent);
  const [spent, [last]] = await Promise.all([
    spending(db, ended),
    db
      .select({ request: modelRequests, provider: providers })
      .from(modelRequests)
      .innerJoin(turns, eq(turns.id, modelRequests.turnId))
      .innerJoin(agents, eq(agents.id, turns.agentId))
      .leftJoin(providers, providerOfAgent)
      .where(and(ended, ne(modelRequests.inputTokens, 0)))
      .orderBy(desc(modelRequests.createdAt))
      .limit(1),
  ]);
  return {
    ...spent,
    contextTokens: last ? last.request.inputTokens + last.request.outputTokens : 0,
    contextLimit: last?.provider ? modelAbilities(last.provider).contextTokens : null,
  };
}

function summary(turn: Turn): TurnSummary {
  const { id, spaceId, conversationId, agentId, startedBy, status, mode, outcome, stopRequested, receipt } = turn;
  return {
    id,
    spaceId,
    conversationId,
    agentId,
    startedBy,
    status,
    waitingOn: turn.waitingOn,
    mode,
    outcome,
    stopRequested,
    receipt,
    error: turn.error?.message ?? null,
  };
}
