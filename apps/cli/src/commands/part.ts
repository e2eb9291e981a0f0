import { readAddress, readHome } from '@detent/core/config';
import { findDatabaseUrl } from '../database/locate.ts';
import { prepareDatabase } from '../database/prepare.ts';
import { openHome } from '../home/folder.ts';
import { provideSecret } from '../home/secret.ts';
import { requireFreePort } from '../host/address.ts';
import { requireGit } from '../host/git.ts';
import type { Part } from '../package-paths.ts';
import { spawnPart } from '../supervision/processes.ts';
import { stopSignal, untilAborted } from '../supervision/signals.ts';
import { supervise } from '../supervision/supervisor.ts';

export async function runWeb(): Promise<void> {
  const address = readAddress(process.env);
  await requireFreePort(address);
  await requireGit();
  const setupUrl = await prepareDatabase('bootstrap', await instanceEnvironment());
  console.log(`Starting the web server at ${address.url}`);
  if (setupUrl) console.log(`Create the first account with this one-time link: ${setupUrl}`);
  await keepRunning('The web server', 'web');
}

export async function runWorker(): Promise<void> {
  await requireGit();
  await prepareDatabase('migrate', await instanceEnvironment());
  console.log('Starting a worker');
  await keepRunning('The worker', 'worker');
}

async function keepRunning(name: string, part: Part): Promise<void> {
  const stopping = stopSignal();
  // Looked up at each start, because a private database may come back on another port.
  const supervised = await supervise(name, async () => spawnPart(part, await instanceEnvironment()), stopping);
  await untilAborted(stopping);
  await supervised.stop();
}

/** This process's environment, completed from the data folder. */
async function instanceEnvironment(): Promise<NodeJS.ProcessEnv> {
  const home = readHome(process.env);
  const databaseUrl = await findDatabaseUrl(home);
  if (!databaseUrl) throw new Error(`No database is running in ${home}. Set DATABASE_URL, or run “detent start”.`);
  await openHome(home);
  return { ...process.env, DETENT_HOME: home, DATABASE_URL: databaseUrl, DETENT_SECRET: await provideSecret(home) };
}
