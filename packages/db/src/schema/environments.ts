import { bigint, boolean, integer, pgTable, uuid } from 'drizzle-orm/pg-core';
import { spaceId } from './spaces.ts';
import { tenant } from './workspaces.ts';

/** Where a space's checkout, /tmp and home folder are. A space has no row until a worker first needs its files. */
export const environments = pgTable('environments', {
  ...tenant(),
  spaceId: spaceId().unique('environments_one_per_space'),
  /** The `lockKey` of the worker that held it last, which may be gone. Null once it has been evicted. */
  workerKey: integer(),
  /** The checkouts folder that it lies in. Null once it has been evicted. */
  diskId: uuid(),
  /** New at each rebuild, and written in the folder too. A folder with another stamp is a stale copy. */
  stamp: uuid().notNull(),
  /** Until then it holds nothing that the snapshot lacks, so its loss is not worth a word. */
  hasRunCommands: boolean().notNull().default(false),
  /** Its size on disk, when that was last measured. */
  bytes: bigint({ mode: 'number' }),
});
