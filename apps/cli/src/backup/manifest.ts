import { z } from 'zod';

/** The entries of a backup, in their order. `secret` is there only if it was asked for. The mirrors' files follow, under `mirrors/`. */
export const entries = { manifest: 'detent-backup.json', secret: 'secret', dump: 'database.dump' } as const;

/** Counts up when an older release could no longer read the archive. */
export const format = 2;

const manifest = z.object({
  format: z.number(),
  release: z.string(),
  takenAt: z.string(),
  /** The major version of the server. */
  postgres: z.number(),
  /** How many the database had. */
  migrations: z.number(),
});

export type Manifest = z.output<typeof manifest>;

/** Refuses what this release, which ships so many migrations, could not run on. */
export function readManifest(text: string, shippedMigrations: number): Manifest {
  const given = JSON.parse(text);
  if (given.format > format || given.migrations > shippedMigrations) {
    throw new Error(`This backup is from a newer release of Detent (${given.release}). Upgrade Detent to restore it.`);
  }
  return manifest.parse(given);
}
