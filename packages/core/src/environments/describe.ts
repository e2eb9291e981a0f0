import { environments, holderOf, workers } from '@detent/db';
import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../access/actor.ts';
import type { spaceInput } from '../spaces/space.ts';

export interface EnvironmentView {
  /** The machine of the worker that its work goes to. */
  readonly host: string;
  /** Null until it has been measured. */
  readonly bytes: number | null;
}

/** Null while no running worker has the space's environment. */
export async function describeEnvironment(
  { db }: Context,
  { spaceId }: z.output<typeof spaceInput>,
): Promise<EnvironmentView | null> {
  const [held] = await db
    .select({ host: workers.host, bytes: environments.bytes })
    .from(environments)
    .innerJoin(workers, eq(workers.lockKey, holderOf(spaceId)))
    .where(eq(environments.spaceId, spaceId));
  return held ?? null;
}
