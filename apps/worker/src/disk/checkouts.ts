import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { isId } from '@detent/core/platform';
import { lockSpace } from '@detent/core/worker';
import { newId, type Queryable, runs, spaces, turns } from '@detent/db';
import type { WorkerContext } from '@detent/harness';
import { and, eq, sql } from 'drizzle-orm';
import { namesIn, trashPrefix } from './leftovers.ts';

/**
 * Archived, or left by a run that has ended. Someone who goes on in a run's space keeps its installed packages until
 * a day after their last turn.
 */
const isFinished = sql`(${spaces.archivedAt} is not null or ${runs.endedAt} is not null) and not exists (
  select from ${turns} where ${turns.spaceId} = ${spaces.id} and (${turns.status} = 'running'
    or (${spaces.archivedAt} is null
      and coalesce(${turns.endedAt}, now()) > greatest(${runs.endedAt}, now() - interval '1 day'))))`;

/** Renames the checkouts of finished spaces to trash. Their files are in the mirror, and are rebuilt if needed. */
export async function discardCheckouts({ config: { checkoutsDir }, db, executor, log }: WorkerContext): Promise<void> {
  for (const spaceId of await finishedAmong(db, (await namesIn(checkoutsDir)).filter(isId))) {
    // No turn can start while this lock is held, so none finds half a checkout.
    await db.transaction(async (tx) => {
      await lockSpace(tx, spaceId);
      if ((await finishedAmong(tx, [spaceId])).length === 0) return;
      await executor.release(spaceId);
      await rename(join(checkoutsDir, spaceId), join(checkoutsDir, trashPrefix + newId())).then(
        () => log.info({ spaceId }, 'A checkout was discarded'),
        // Another worker may share the folder.
        (error) => error.code === 'ENOENT' || log.warn({ err: error, spaceId }, 'A checkout could not be discarded'),
      );
    });
  }
}

async function finishedAmong(db: Queryable, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .select({ id: spaces.id })
    .from(spaces)
    .leftJoin(runs, eq(runs.id, spaces.runId))
    .where(and(sql`${spaces.id} = any(${sql.param(ids)}::uuid[])`, isFinished));
  return rows.map(({ id }) => id);
}
