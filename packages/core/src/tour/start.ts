import { agents, members, providers, spaces, type Transaction, workspaces } from '@detent/db';
import { ensureRepository } from '@detent/git';
import { sample } from '@detent/tour';
import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, permit } from '../access/actor.ts';
import { enter } from '../access/enter.ts';
import { endTour, refuseInTour } from '../access/tours.ts';
import { workspaceInput } from '../platform/input/fields.ts';
import { ensureRepo } from '../repos/edit.ts';
import { sampleDir, sampleSource } from '../repos/repos.ts';
import { builtInReviewers } from '../reviews/rounds/reviewers.ts';
import { addSpace, startingPoint } from '../spaces/create.ts';
import { foundWorkspace, lockWorkspace } from '../workspaces/workspaces.ts';
import { type TourPlace, tourProgress } from './progress.ts';

export const startTourInput = workspaceInput.extend({ afresh: z.boolean().default(false) });

/** Leads to where the caller's tour stands. Each part is made only if it is missing, so a start that broke off is mended. */
export async function startTour(
  home: Context,
  { afresh }: z.output<typeof startTourInput>,
): Promise<{ workspaceId: string; place: TourPlace | null }> {
  permit(home, 'manageSettings');
  await refuseInTour(home.db, home, 'start another tour');
  const workspaceId = await home.db.transaction(async (tx) => {
    await lockWorkspace(tx, home.workspaceId);
    if (afresh) await endTour(tx, home.workspaceId, home.actor.user.id);
    return (await findTour(tx, home)) ?? foundTour(tx, home);
  });
  const tour = await enter(home, home.actor, { workspaceId });
  await furnish(tour);
  return { workspaceId, place: (await tourProgress(tour))?.place ?? null };
}

async function findTour(tx: Transaction, { workspaceId, actor }: Context): Promise<string | undefined> {
  const [tour] = await tx
    .select({ id: workspaces.id })
    .from(workspaces)
    .innerJoin(members, eq(members.workspaceId, workspaces.id))
    .where(and(eq(workspaces.tourFrom, workspaceId), eq(members.userId, actor.user.id)));
  return tour?.id;
}

async function foundTour(tx: Transaction, home: Context): Promise<string> {
  const { id: workspaceId } = await foundWorkspace(tx, home.actor, 'Tour');
  await tx.update(workspaces).set({ tourFrom: home.workspaceId }).where(eq(workspaces.id, workspaceId));
  await tx.insert(providers).values({
    workspaceId,
    kind: 'scripted',
    model: 'Scripted model',
    price: { inputPerMillion: 0, outputPerMillion: 0, cacheReadPerMillion: 0, cacheWritePerMillion: 0 },
    isDefault: true,
  });
  // An agent's name goes wherever its words go: to findings, tickets, the inbox and the audit log.
  await builtInReviewers(tx, workspaceId);
  await tx
    .update(agents)
    .set({ name: sql`'Scripted-' || lower(${agents.name})` })
    .where(eq(agents.workspaceId, workspaceId));
  return workspaceId;
}

async function furnish(tour: Context): Promise<void> {
  const { db, workspaceId } = tour;
  const { name, checkCommand, files } = sample;
  await ensureRepository(sampleDir(tour, workspaceId), files);
  const { id: repoId } = await ensureRepo(tour, { name, checkCommand, source: sampleSource });
  const start = await startingPoint(tour, repoId, {});
  await db.transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    if ((await tx.$count(spaces, eq(spaces.workspaceId, workspaceId))) > 0) return;
    await addSpace(tx, tour, { name: 'Gift codes', mode: 'plan' }, start);
  });
}
