import { pathToFileURL } from 'node:url';
import { readAddress, readHome } from '@detent/core/config';
import { findDatabaseUrl } from '../database/locate.ts';
import { prepareDatabase } from '../database/prepare.ts';
import { openHome } from '../home/folder.ts';
import { provideSecret } from '../home/secret.ts';
import { requireFreePort } from '../host/address.ts';
import { requireGit } from '../host/git.ts';
import { type Part, scriptOf } from '../shipped.ts';

export async function runWeb(): Promise<void> {
  const address = readAddress(process.env);
  await requireFreePort(address);
  await joinInstance();
  const setupUrl = await prepareDatabase('bootstrap', process.env);
  console.log(`Starting the web server at ${address.url}`);
  if (setupUrl) console.log(`Create the first account with this one-time link: ${setupUrl}`);
  await become('web');
}

export async function runWorker(): Promise<void> {
  await joinInstance();
  await prepareDatabase('migrate', process.env);
  console.log('Starting a worker');
  await become('worker');
}

/** Completes this process's environment from the data folder. */
async function joinInstance(): Promise<void> {
  const home = readHome(process.env);
  await requireGit();
  const databaseUrl = await findDatabaseUrl(home);
  if (!databaseUrl) throw new Error(`No database is running in ${home}. Set DATABASE_URL, or run “detent start”.`);
  await openHome(home);
  Object.assign(process.env, {
    DETENT_HOME: home,
    DATABASE_URL: databaseUrl,
    DETENT_SECRET: await provideSecret(home),
  });
}

/** In this very process, so that a service manager's signals and the exit code need no relay. */
async function become(part: Part): Promise<void> {
  await import(pathToFileURL(scriptOf(part)).href);
}
