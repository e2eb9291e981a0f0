import { only, type Part, reviewRounds, steps } from '@detent/db';
import { and, eq, isNull } from 'drizzle-orm';
import type { Services } from '../../platform/services.ts';
import { mirrorOf } from '../../repos/repos.ts';
import { advanceRun } from '../../runs/advance.ts';
import type { Bodies, Body } from '../../runs/steps/body.ts';
import { type Round, reviewById } from '../review.ts';
import { knownSecrets } from '../secrets/known.ts';
import { maskOf } from '../secrets/mask.ts';
import { handOver } from './bodies.ts';
import { type Changes, renderRange } from './diff-range.ts';
import { contextLines } from './diff-text.ts';

/** Renders the diffs of the reviewers that have started and have no conversation yet, and moves their run with those. */
export async function briefReviewers(services: Services, runId: string, bodies: Bodies): Promise<void> {
  const { db } = services;
  const round = only(await db.select().from(reviewRounds).where(eq(reviewRounds.runId, runId)));
  const unbriefed = await db
    .select({ key: steps.key })
    .from(steps)
    .where(and(eq(steps.runId, runId), eq(steps.status, 'running'), isNull(steps.conversationId)));
  const parts = round.parts.filter((part) => unbriefed.some(({ key }) => key === part.key));
  if (parts.length === 0) return;
  const diffs = await renderParts(services, round, parts);

  const check: Body['check'] = async (context) => {
    const { key, conversationId } = context.step;
    if (!conversationId && diffs.has(key)) return handOver(context, diffs.get(key));
    return (await bodies.reviewer.check?.(context)) ?? {};
  };
  await advanceRun(services, runId, { ...bodies, reviewer: { ...bodies.reviewer, check } });
}

/** By each part's key. Git is asked once for each range, however many parts it has. */
async function renderParts(
  services: Services,
  { reviewId, headSha }: Round,
  parts: readonly Part[],
): Promise<Map<string, string | undefined>> {
  const { repoId, spaceId } = await reviewById(services.db, reviewId);
  const mirror = mirrorOf(services, repoId);
  const mask = maskOf(await knownSecrets(services, spaceId));
  const changesFrom = new Map<string, Changes>();
  for (const from of new Set(parts.flatMap(({ diff }) => diff?.from ?? []))) {
    await Promise.all([mirror.filePatches(from, headSha, contextLines), mirror.copies(from, headSha)]).then(
      ([files, copies]) => changesFrom.set(from, { from, files, copies }),
      (err: unknown) => services.log.error({ err, reviewId }, 'A diff could not be read'),
    );
  }
  return new Map(
    parts.map(({ key, diff }) => {
      const changes = diff && changesFrom.get(diff.from);
      return [key, diff ? changes && renderRange(changes, diff, mask) : ''];
    }),
  );
}
