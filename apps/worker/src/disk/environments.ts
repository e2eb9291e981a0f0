import { isId } from '@detent/core/platform';
import { HeldElsewhere, holdEnvironment, lockSpace } from '@detent/core/worker';
import { environments, operations, type Queryable, runs, spaces, turns, worktrees } from '@detent/db';
import type { WorkerContext } from '@detent/harness';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { namesIn } from './leftovers.ts';

const hasTurn = (status: string): SQL<boolean> =>
  sql`exists (select from ${turns} where ${turns.spaceId} = ${spaces.id} and ${turns.status} = ${status})`;

const isInUse = sql<boolean>`(${hasTurn('running')} or exists (
  select from ${operations} where ${operations.spaceId} = ${spaces.id} and ${operations.status} = 'running'))`;

/**
 * Archived, or left by a run that has ended. Someone who goes on in a run's space keeps its installed packages until
 * a day after their last turn.
 */
const isFinished = sql<boolean>`(${spaces.archivedAt} is not null or (${runs.endedAt} is not null and not exists (
  select from ${turns} where ${turns.spaceId} = ${spaces.id}
    and coalesce(${turns.endedAt}, now()) > greatest(${runs.endedAt}, now() - interval '1 day'))))`;

export interface SpaceFacts {
  readonly spaceId: string;
  readonly repoId: string;
  /** Of its current environment, wherever that is. */
  readonly stamp: string | null;
  readonly workerKey: number | null;
  readonly isInUse: boolean;
  readonly isWaiting: boolean;
  readonly isFinished: boolean;
}

function factsOf(db: Queryable, ids: readonly string[]): Promise<SpaceFacts[]> {
  return db
    .select({
      spaceId: spaces.id,
      repoId: worktrees.repoId,
      stamp: environments.stamp,
      workerKey: environments.workerKey,
      isInUse,
      isWaiting: hasTurn('waiting'),
      isFinished,
    })
    .from(spaces)
    .innerJoin(worktrees, eq(worktrees.spaceId, spaces.id))
    .leftJoin(runs, eq(runs.id, spaces.runId))
    .leftJoin(environments, eq(environments.spaceId, spaces.id))
    .where(sql`${spaces.id} = any(${sql.param(ids)}::uuid[])`);
}

/** The spaces that have a folder on this disk. */
export async function spacesOnDisk({ db, config }: WorkerContext): Promise<SpaceFacts[]> {
  const ids = (await namesIn(config.checkoutsDir)).filter(isId);
  return ids.length > 0 ? factsOf(db, ids) : [];
}

/** No turn or operation can start in the space while `work` runs. Undefined if one is running. */
function whileIdle<Result>(
  { db }: WorkerContext,
  spaceId: string,
  work: (tx: Queryable, facts: SpaceFacts) => Promise<Result>,
): Promise<Result | undefined> {
  return db.transaction(async (tx) => {
    await lockSpace(tx, spaceId);
    const [facts] = await factsOf(tx, [spaceId]);
    return facts && !facts.isInUse ? work(tx, facts) : undefined;
  });
}

/** Moves a space's folder to the trash, unless it is in use or no longer `isDue` under the lock. Says whether it did. */
export async function discardEnvironment(
  context: WorkerContext,
  spaceId: string,
  isDue: (facts: SpaceFacts) => boolean | Promise<boolean>,
): Promise<boolean> {
  const { folders } = context.executor;
  const done = await whileIdle(context, spaceId, async (tx, facts) => {
    if (!(await isDue(facts))) return false;
    await tx
      .update(environments)
      .set({ workerKey: null, diskId: null, bytes: null })
      .where(and(eq(environments.spaceId, spaceId), eq(environments.diskId, folders.diskId)));
    await folders.discard(spaceId);
    return true;
  });
  if (done) context.log.info({ spaceId }, 'An environment was discarded');
  return done ?? false;
}

/** Gives a row to each checkout from before environments had rows, so that its space's next turn comes to it. */
export async function claimOldCheckouts(context: WorkerContext): Promise<void> {
  for (const { spaceId, stamp, isFinished } of await spacesOnDisk(context)) {
    if (stamp !== null || isFinished) continue;
    await holdEnvironment(context, context.executor.folders, spaceId).catch((error: unknown) => {
      if (!(error instanceof HeldElsewhere)) throw error;
    });
  }
}

/** Discards the folders of finished spaces, and the stale copies of those that were rebuilt on another worker. */
export async function discardUnneeded(context: WorkerContext): Promise<void> {
  const isUnneeded = async ({ spaceId, stamp, isFinished }: SpaceFacts): Promise<boolean> =>
    isFinished || (stamp !== null && stamp !== (await context.executor.folders.stampOf(spaceId)));
  for (const space of await spacesOnDisk(context)) {
    if (await isUnneeded(space)) await discardEnvironment(context, space.spaceId, isUnneeded);
  }
}

/** Lets go of the sandboxes of spaces that have moved or gone quiet, so that memory follows only the present work. */
export async function releaseSandboxes(context: WorkerContext): Promise<void> {
  const { executor, workerKey } = context;
  const awake = executor.spacesAwake();
  if (awake.size === 0) return;
  for (const { spaceId, ...space } of await factsOf(context.db, [...awake.keys()])) {
    if (space.isInUse || (space.workerKey === workerKey && awake.get(spaceId)?.isWarm)) continue;
    await whileIdle(context, spaceId, () => executor.release(spaceId));
  }
}
