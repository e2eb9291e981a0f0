import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Account, handOver, spawnAs } from './account.ts';
import { type Layout, readIfPresent, superuser } from './layout.ts';

const stagingPrefix = 'initdb-';

/** Builds the cluster aside and renames it into place, so that `data` is either complete or absent. */
export async function initialize(layout: Layout, account: Account, durable: boolean): Promise<void> {
  const password = randomBytes(24).toString('hex');
  const staging = await mkdtemp(join(layout.dir, stagingPrefix));
  try {
    await writeFile(join(staging, 'password'), password, { mode: 0o600 });
    await handOver(account, staging);
    const initdb = spawnAs(account, {
      program: 'initdb',
      folder: staging,
      logFile: layout.log,
      args: (folder) => [
        `--pgdata=${folder}/data`,
        `--pwfile=${folder}/password`,
        `--username=${superuser}`,
        '--auth=scram-sha-256',
        '--encoding=UTF8',
        `--locale=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
        '--lc-messages=C',
        ...(durable ? [] : ['--no-sync']),
      ],
    });
    const [code] = await once(initdb, 'exit');
    if (code !== 0) throw new Error(`PostgreSQL could not create its files:\n${await readIfPresent(layout.log)}`);
    await writeFile(layout.password, password, { mode: 0o600, flush: durable });
    await rename(join(staging, 'data'), layout.data);
  } finally {
    await removeStaging(layout);
  }
}

/** Removes this attempt's leftovers, and those of any that was interrupted. */
async function removeStaging({ dir }: Layout): Promise<void> {
  const leftovers = (await readdir(dir)).filter((name) => name.startsWith(stagingPrefix));
  await Promise.all(leftovers.map((name) => rm(join(dir, name), { recursive: true, force: true, maxRetries: 5 })));
}
