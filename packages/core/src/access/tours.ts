import { members, type Queryable, workspaces } from '@detent/db';
import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { Refusal } from '../platform/errors.ts';
import type { Context } from './actor.ts';

/** Keeps a tour to its sample and its script, so that the scripted model never meets anyone's own code. */
export async function refuseInTour(db: Queryable, { workspaceId }: Context, wish: string): Promise<void> {
  if ((await db.$count(workspaces, and(eq(workspaces.id, workspaceId), isNotNull(workspaces.tourFrom)))) === 0) return;
  throw new Refusal(
    'BAD_REQUEST',
    `The tour keeps to its sample project and its scripted model. Leave it, and ${wish} in your own workspace.`,
  );
}

/** A tour's one member is its admin, which they must not stay once they are no admin where they started it. */
export async function endTour(db: Queryable, startedIn: string, userId: string): Promise<void> {
  const tours = db.select({ id: workspaces.id }).from(workspaces).where(eq(workspaces.tourFrom, startedIn));
  await db.delete(members).where(and(eq(members.userId, userId), inArray(members.workspaceId, tours)));
}
