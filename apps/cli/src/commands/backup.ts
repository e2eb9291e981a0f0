import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { readHome } from '@detent/core/config';
import { shippedMigrations } from '@detent/db/migrate';
import { restoreBackup } from '../backup/restore.ts';
import { writeBackup } from '../backup/write.ts';
import { withExistingDatabase } from '../database/existing.ts';
import { givenDatabaseUrl, programsDir } from '../database/locate.ts';
import { givenSecret, secretFile } from '../home/secret.ts';
import { migrationsFolder } from '../package-paths.ts';
import { stopSignal } from '../supervision/signals.ts';

export async function backup(typed: string, { includeSecret }: { includeSecret?: boolean }): Promise<void> {
  const file = resolve(typed);
  const home = readHome(process.env);
  const signal = stopSignal();
  const installation = { programsDir: programsDir(home), report: console.error, signal };
  const warnings = await withExistingDatabase(home, installation, (found) =>
    writeBackup(file, { ...found, includeSecret, home, installation, signal }),
  );
  console.log(`Wrote ${file} (${Math.ceil((await stat(file)).size / 1e5) / 10} MB).`);
  if (includeSecret) {
    console.log('It is not encrypted. It holds the database, all code, and the secret that opens every stored key.');
  } else {
    const where = givenSecret() ? 'DETENT_SECRET' : secretFile(home);
    console.log(
      'It is not encrypted. It holds the database and all code, but not the secret that opens the stored keys.',
    );
    console.log(`Keep a copy of ${where} somewhere else, or those keys must be entered again after a restore.`);
  }
  for (const warning of warnings) console.error(`detent: ${warning}`);
  // A nightly job must not take such a backup for a good one.
  if (warnings.length > 0) process.exitCode = 2;
}

export async function restore(typed: string): Promise<void> {
  const home = readHome(process.env);
  const signal = stopSignal();
  const { takenAt, hasNewSecret, lostKeys } = await restoreBackup(resolve(typed), {
    home,
    url: givenDatabaseUrl(),
    secret: givenSecret(),
    shippedMigrations: shippedMigrations(migrationsFolder),
    installation: { programsDir: programsDir(home), report: console.error, signal },
    signal,
  });
  console.log(`Restored the backup of ${takenAt} into ${home}.`);
  if (lostKeys.length > 0) {
    const why = hasNewSecret
      ? 'The backup holds no secret, so a new one was made. It'
      : 'The secret that is in use here';
    const where = givenSecret() ? 'set DETENT_SECRET to it' : `put it in ${secretFile(home)}`;
    console.log(`\n${why} does not open these keys. Enter them again in Settings:\n${lostKeys.join('\n')}`);
    console.log(`If you still have the old secret, ${where} before you start Detent, and they open as they are.\n`);
  }
  console.log('Stop the instance that it came from before you start this one: work that was under way will go on.');
}
