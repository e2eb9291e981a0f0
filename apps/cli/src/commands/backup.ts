import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { readHome } from '@detent/core/config';
import { shippedMigrations } from '@detent/db/migrate';
import { restoreBackup } from '../backup/restore.ts';
import { writeBackup } from '../backup/write.ts';
import { withExistingDatabase } from '../database/existing.ts';
import { givenDatabaseUrl, programsDir } from '../database/locate.ts';
import { givenSecret } from '../home/secret.ts';
import { migrationsFolder } from '../shipped.ts';
import { stopSignal } from '../supervision/signals.ts';

export async function backup(typed: string): Promise<void> {
  const file = resolve(typed);
  const home = readHome(process.env);
  const signal = stopSignal();
  const installation = { programsDir: programsDir(home), report: console.error, signal };
  const warnings = await withExistingDatabase(home, installation, (found) =>
    writeBackup(file, { ...found, home, installation, signal }),
  );
  console.log(`Wrote ${file} (${Math.ceil((await stat(file)).size / 1e5) / 10} MB).`);
  console.log('It is not encrypted. It holds the database, all code, and the secret that opens every stored key.');
  for (const warning of warnings) console.error(`detent: ${warning}`);
  // A nightly job must not take such a backup for a good one.
  if (warnings.length > 0) process.exitCode = 2;
}

export async function restore(typed: string): Promise<void> {
  const home = readHome(process.env);
  const signal = stopSignal();
  const { takenAt } = await restoreBackup(resolve(typed), {
    home,
    url: givenDatabaseUrl(),
    secret: givenSecret(),
    shippedMigrations: shippedMigrations(migrationsFolder),
    installation: { programsDir: programsDir(home), report: console.error, signal },
    signal,
  });
  console.log(`Restored the backup of ${takenAt} into ${home}.`);
  console.log('Stop the instance that it came from before you start this one: work that was under way will go on.');
}
