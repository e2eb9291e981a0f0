import { enqueueOnce, githubConnections, repos, reviews, spaces } from '@detent/db';
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { asRefusal } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { findRepo } from '../../repos/repos.ts';
import { secondsToWait } from '../pulls/follow.ts';
import { pollBranches } from './branches.ts';
import { pollPulls } from './pulls.ts';
import { resumeHeldBack } from './resume-held-back.ts';

/** Runs each minute, for the repositories that can have news. */
export async function schedulePolls({ db }: Services): Promise<void> {
  const connected = db.select({ id: githubConnections.workspaceId }).from(githubConnections);
  const withBranches = db
    .select({ id: reviews.repoId })
    .from(reviews)
    .innerJoin(spaces, eq(spaces.id, reviews.spaceId))
    .where(and(eq(reviews.subject, 'branch'), isNull(spaces.archivedAt)));
  const watched = and(
    isNull(repos.removedAt),
    or(inArray(repos.workspaceId, connected), inArray(repos.id, withBranches)),
  );
  for (const { id } of await db.select({ id: repos.id }).from(repos).where(watched))
    await enqueueOnce(db, 'poll_repo', id);
}

/** Catches up on whatever no webhook told. */
export async function pollRepo(services: Services, repoId: string): Promise<void> {
  const { db } = services;
  const repo = await findRepo(db, repoId);
  if (!repo) return;
  const passOver = async (error: unknown): Promise<void> => {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    services.log.info({ repoId }, `A repository could not be polled: ${refusal.message}`);
    const wait = secondsToWait(error);
    if (wait) await enqueueOnce(db, 'poll_repo', repoId, wait);
  };
  await pollPulls(services, repo).catch(passOver);
  await pollBranches(services, repo).catch(passOver);
  await resumeHeldBack(services, repo);
}
