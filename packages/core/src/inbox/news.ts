import {
  type Ask,
  type inboxPosts,
  only,
  type Queryable,
  requests,
  reviewNodes,
  runs,
  spaces,
  verdicts,
} from '@detent/db';
import { headline } from '@detent/plans';
import { isSound, outcomeLabels } from '@detent/verdicts';
import { eq } from 'drizzle-orm';
import { links } from '../platform/links.ts';
import { loadProposal } from '../proposals/read.ts';
import { awaitsOperator } from '../reviews/findings/read.ts';
import { awaitsPublishing } from '../reviews/list.ts';
import { type Review, reviewById } from '../reviews/review.ts';
import { latestVerdict } from '../reviews/verdict.ts';
import type { News } from './slack.ts';

type Subject = (typeof inboxPosts.$inferSelect)['subject'];

/** Undefined once it no longer waits. */
export const newsOf: Record<Subject, (db: Queryable, id: string) => Promise<News | undefined>> = {
  async request(db, id) {
    const { status, ask, workspaceId, spaceId, conversationId } = only(
      await db.select().from(requests).where(eq(requests.id, id)),
    );
    if (status !== 'open') return undefined;
    if (ask.kind === 'check')
      return aboutReview(db, { workspaceId, spaceId }, "A review's check command waits for a confirmation");
    const [title, line] = describeAsk(ask);
    const path = links.space(workspaceId, spaceId, { conversation: conversationId });
    return { headline: title, lines: [await nameOf(db, spaceId), line], path };
  },

  async proposal(db, id) {
    const { status, kind, content, workspaceId, spaceId, conversationId } = await loadProposal(db, id);
    if (status !== 'proposed') return undefined;
    return {
      headline: `${kind === 'plan' ? 'A plan' : 'An orchestration'} waits for approval`,
      lines: [await nameOf(db, spaceId), headline(content.goal)],
      path: links.space(workspaceId, spaceId, { conversation: conversationId, tab: 'plan', proposal: id }),
    };
  },

  async run(db, id) {
    const { status, pause, name, workspaceId } = only(await db.select().from(runs).where(eq(runs.id, id)));
    const path = links.run(workspaceId, id);
    if (status === 'failed') return { headline: 'A run has failed', lines: [name], path };
    return pause ? { headline: 'A run is paused', lines: [name, pause.text], path } : undefined;
  },

  async verdict(db, id) {
    const { reviewId, roundId, outcome } = only(await db.select().from(verdicts).where(eq(verdicts.id, id)));
    const review = await reviewById(db, reviewId);
    const latest = await latestVerdict(db, review);
    const stands = latest?.roundId === roundId && latest.outcome === outcome;
    if (!stands || !(await awaitsPublishing(db, reviewId))) return undefined;
    return aboutReview(db, review, `A verdict of ${outcomeLabels[outcome]} is ready to publish`);
  },

  async dispute(db, id) {
    const finding = only(await db.select().from(reviewNodes).where(eq(reviewNodes.id, id)));
    if (!isSound(finding) || !awaitsOperator(finding)) return undefined;
    return aboutReview(
      db,
      await reviewById(db, finding.reviewId),
      `A disputed ${finding.priority} waits for an operator`,
    );
  },
};

/** A confirmation's command and diff may hold a secret, so they stay in Detent. */
function describeAsk(ask: Ask): [headline: string, line: string] {
  if (ask.kind === 'question') return ['An agent has a question', ask.question];
  if (ask.kind === 'plan_exit') return ['An agent asks to leave Plan mode', ask.summary];
  return ['An agent asks for a confirmation', ask.title];
}

async function aboutReview(
  db: Queryable,
  { workspaceId, spaceId }: Pick<Review, 'workspaceId' | 'spaceId'>,
  title: string,
): Promise<News> {
  return { headline: title, lines: [await nameOf(db, spaceId)], path: links.space(workspaceId, spaceId) };
}

async function nameOf(db: Queryable, spaceId: string): Promise<string> {
  return only(await db.select({ name: spaces.name }).from(spaces).where(eq(spaces.id, spaceId))).name;
}
