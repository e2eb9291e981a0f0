import * as tables from '@detent/db';
import { headline } from '@detent/plans';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import type { TargetType } from '../access/audited/wording.ts';
import { links } from '../platform/links.ts';

const { agents, pipelines, proposalRevisions, proposals, repos, requests, reviewNodes, reviews, runs, spaces, users } =
  tables;

export interface Target {
  readonly name: string;
  /** Null once it has been removed. */
  readonly href: string | null;
}

type Finder = (ctx: Context, ids: string[]) => Promise<(Target & { id: string })[]>;

/** Names are read when the log is, so they are the ones that people know now. */
export const findTargets: Record<TargetType, Finder> = {
  async space({ db, workspaceId }, ids) {
    const rows = await db.select({ id: spaces.id, name: spaces.name }).from(spaces).where(inArray(spaces.id, ids));
    return rows.map((row) => ({ ...row, href: links.space(workspaceId, row.id) }));
  },

  async request({ db, workspaceId }, ids) {
    const rows = await db
      .select({ id: requests.id, name: spaces.name, spaceId: spaces.id, conversation: requests.conversationId })
      .from(requests)
      .innerJoin(spaces, eq(spaces.id, requests.spaceId))
      .where(inArray(requests.id, ids));
    return rows.map(({ id, name, spaceId, conversation }) => ({
      id,
      name,
      href: links.space(workspaceId, spaceId, { conversation }),
    }));
  },

  async proposal({ db, workspaceId }, ids) {
    const { proposalId, revision, content } = proposalRevisions;
    const rows = await db
      .select({ id: proposals.id, spaceId: proposals.spaceId, goal: sql<string>`${content}->>'goal'` })
      .from(proposals)
      .innerJoin(proposalRevisions, and(eq(proposalId, proposals.id), eq(revision, proposals.revision)))
      .where(inArray(proposals.id, ids));
    return rows.map(({ id, spaceId, goal }) => ({
      id,
      name: headline(goal),
      href: links.space(workspaceId, spaceId, { tab: 'plan', proposal: id }),
    }));
  },

  async run({ db, workspaceId }, ids) {
    const rows = await db.select({ id: runs.id, name: runs.name }).from(runs).where(inArray(runs.id, ids));
    return rows.map((row) => ({ ...row, href: links.run(workspaceId, row.id) }));
  },

  async pipeline({ db, workspaceId }, ids) {
    const rows = await db
      .select({ id: pipelines.id, name: pipelines.name, removedAt: pipelines.removedAt })
      .from(pipelines)
      .where(inArray(pipelines.id, ids));
    return rows.map(({ id, name, removedAt }) => ({
      id,
      name,
      href: removedAt ? null : links.pipeline(workspaceId, id),
    }));
  },

  async finding({ db, workspaceId }, ids) {
    const rows = await db
      .select({ id: reviewNodes.id, name: reviewNodes.title, spaceId: reviews.spaceId })
      .from(reviewNodes)
      .innerJoin(reviews, eq(reviews.id, reviewNodes.reviewId))
      .where(inArray(reviewNodes.id, ids));
    return rows.map(({ id, name, spaceId }) => ({ id, name, href: links.space(workspaceId, spaceId) }));
  },

  async person({ db, workspaceId }, ids) {
    const rows = await db.select({ id: users.id, name: users.name }).from(users).where(inArray(users.id, ids));
    return rows.map((row) => ({ ...row, href: links.settings(workspaceId, 'members') }));
  },

  async repo({ db, workspaceId }, ids) {
    const rows = await db.select().from(repos).where(inArray(repos.id, ids));
    return rows.map(({ id, name, removedAt }) => ({
      id,
      name,
      href: removedAt ? null : links.settings(workspaceId, `repositories/${id}`),
    }));
  },

  async agent({ db, workspaceId }, ids) {
    const rows = await db.select({ id: agents.id, name: agents.name }).from(agents).where(inArray(agents.id, ids));
    return rows.map((row) => ({ ...row, href: links.settings(workspaceId, 'agents') }));
  },
};
