import { readAddress, readHome } from '@detent/core/config';
import { startCluster } from '@detent/postgres';
import { clusterDir, clusterLock, describeDatabase, givenDatabaseUrl, programsDir } from '../database/locate.ts';
import { prepareDatabase } from '../database/prepare.ts';
import { openHome, privacyWarning } from '../home/folder.ts';
import { claimHome } from '../home/instance.ts';
import { whileLocked } from '../home/lock.ts';
import { provideSecret } from '../home/secret.ts';
import { askHealth, type Listener, requireFreePort } from '../host/address.ts';
import { offerBubblewrap } from '../host/bubblewrap.ts';
import { requireGit } from '../host/git.ts';
import { spawnPart, watchCluster } from '../supervision/processes.ts';
import { pause, stopSignal, untilAborted } from '../supervision/signals.ts';
import { type RunningProcess, type Supervised, supervise } from '../supervision/supervisor.ts';

const healthPatienceSeconds = 60;

export async function start(): Promise<void> {
  const home = readHome(process.env);
  const address = readAddress(process.env);
  const givenUrl = givenDatabaseUrl();
  await requireGit();
  await openHome(home);
  await claimHome(home, address);
  await requireFreePort(address);
  console.log((await privacyWarning(home)) ?? `Data folder: ${home}`);

  const env = { ...process.env, DETENT_HOME: home, DETENT_SECRET: await provideSecret(home), DATABASE_URL: givenUrl };
  const interrupted = stopSignal();
  const failure = new AbortController();
  const stopping = AbortSignal.any([interrupted, failure.signal]);
  const installation = { programsDir: programsDir(home), report: console.log, signal: stopping };
  const parts: Supervised[] = [];
  let database: Supervised | undefined;

  async function beginDatabase(): Promise<RunningProcess> {
    const cluster = await whileLocked(clusterLock(home), () => startCluster({ dir: clusterDir(home), installation }));
    const moved = cluster.url !== env.DATABASE_URL;
    env.DATABASE_URL = cluster.url;
    // The parts reconnect by themselves, but only to the port that they know.
    if (moved) await stopAll(parts);
    return watchCluster(cluster);
  }

  try {
    await offerBubblewrap(installation);
    console.log(givenUrl ? `Connecting to PostgreSQL at ${describeDatabase(givenUrl)}` : 'Starting PostgreSQL');
    if (!givenUrl) database = await supervise('PostgreSQL', beginDatabase, stopping);

    console.log('Bringing the database up to date');
    const setupUrl = await prepareDatabase('bootstrap', env, stopping);

    console.log('Starting the web server and a worker');
    parts.push(await supervise('The web server', () => spawnPart('web', env), stopping));
    parts.push(await supervise('The worker', () => spawnPart('worker', env), stopping));
    await untilHealthy(address, parts, stopping);

    console.log(`\nDetent is running at ${address.url}`);
    if (setupUrl) console.log(`Create the first account with this one-time link: ${setupUrl}`);
    console.log('Press Ctrl-C to stop.\n');
    await untilAborted(stopping);
  } catch (error) {
    if (!interrupted.aborted) throw error;
  } finally {
    failure.abort();
    await stopAll(parts);
    await database?.stop();
  }
  console.log('Detent has stopped.');
  process.exit(0);
}

async function stopAll(parts: readonly Supervised[]): Promise<void> {
  await Promise.all(parts.map((part) => part.stop()));
}

/** A part that dies this early would only die again, so that ends the start. */
async function untilHealthy(listener: Listener, parts: readonly Supervised[], stopping: AbortSignal): Promise<void> {
  const death = Promise.race(parts.map(({ firstEnd }) => firstEnd));
  const deadline = performance.now() + healthPatienceSeconds * 1000;
  while (performance.now() < deadline) {
    const news = await Promise.race([death, askHealth(listener)]);
    stopping.throwIfAborted();
    if (news === 200) return;
    if (typeof news === 'string') throw new Error(`${news} while starting. Its own messages are above.`);
    await pause(50, stopping);
  }
  throw new Error(`Detent was not healthy after ${healthPatienceSeconds} seconds. Its messages are above.`);
}
