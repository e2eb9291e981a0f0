import { readConfig, readHome } from '@detent/core/config';
import { openServices, type Services } from '@detent/core/platform';
import { workerStatus } from '@detent/core/worker-status';
import type { Worker } from '@detent/worker';
import { borrowCluster } from '../database/borrow.ts';
import { findDatabaseUrl, givenDatabaseUrl, programsDir } from '../database/locate.ts';
import { requireMigrated } from '../database/migrations.ts';
import { prepareDatabase } from '../database/prepare.ts';
import { explain } from '../explain.ts';
import { openHome } from '../home/folder.ts';
import { findInstance, type Instance } from '../home/instance.ts';
import { findSecret, provideSecret } from '../home/secret.ts';
import { offerBubblewrap } from '../host/bubblewrap.ts';
import { requireGit } from '../host/git.ts';
import { pause, untilAborted } from '../supervision/signals.ts';
import type { Terminal } from './terminal.ts';

const quietWaitMs = 1000;

/** What a command needs to have a turn run. */
export interface Backend {
  readonly services: Services;
  readonly instance: Instance | undefined;
  /** Starts a worker in this process if no other is alive. Call it while waiting: others may leave. */
  provideWorker(): Promise<void>;
}

type Work<Result> = (backend: Backend) => Promise<Result>;

/** Uses the running instance. Without one, it starts what is missing, and stops that again. */
export async function withBackend<Result>(
  terminal: Terminal,
  interrupted: AbortSignal,
  work: Work<Result>,
): Promise<Result> {
  const home = readHome(process.env);
  await requireGit();
  await openHome(home);
  const instance = await findInstance(home);
  if (instance) {
    const services = await joinInstance(home, instance);
    return work({ services, instance, provideWorker: async () => undefined }).finally(services.close);
  }

  const installation = { programsDir: programsDir(home), report: terminal.note, signal: interrupted };
  await offerBubblewrap(installation);
  const env = { ...process.env, DETENT_SECRET: await provideSecret(home), DATABASE_URL: givenDatabaseUrl() };
  const loan = env.DATABASE_URL ? undefined : await borrowCluster(home, installation);
  env.DATABASE_URL ??= loan?.url;
  try {
    await prepareDatabase('bootstrap', env, interrupted);
    const services = openServices(readConfig(env));
    return await withSpareWorker(services, terminal, interrupted, work).finally(services.close);
  } finally {
    await loan?.giveBack();
  }
}

async function joinInstance(home: string, { pid }: Instance): Promise<Services> {
  const [url, secret] = await Promise.all([findDatabaseUrl(home), findSecret(home)]);
  if (!url || !secret) {
    throw new Error(
      `Detent is running on ${home} (process ${pid}). Set the ${url ? 'DETENT_SECRET' : 'DATABASE_URL'} that it runs with, or try again if it is only just starting.`,
    );
  }
  await requireMigrated(url);
  return openServices(readConfig({ ...process.env, DATABASE_URL: url, DETENT_SECRET: secret }));
}

async function withSpareWorker<Result>(
  services: Services,
  terminal: Terminal,
  interrupted: AbortSignal,
  work: Work<Result>,
): Promise<Result> {
  let worker: Worker | undefined;
  async function provideWorker(): Promise<void> {
    if (worker || (await workerStatus(services)).alive > 0) return;
    worker = await (await import('@detent/worker')).startWorker(services);
    worker.done.catch((error) => {
      // No tidying up: a worker without its lock must not write again.
      terminal.note(`detent: The worker stopped: ${explain(error)}. The work goes on when Detent next runs.`);
      process.exit(1);
    });
  }

  try {
    return await work({ services, instance: undefined, provideWorker });
  } finally {
    if (worker) await retire(worker, terminal, interrupted);
  }
}

/** A worker takes any job, so this one may be in the middle of another command's turn. */
async function retire(worker: Worker, terminal: Terminal, interrupted: AbortSignal): Promise<void> {
  const drained = Promise.race([worker.drain(), untilAborted(interrupted)]).then(() => true);
  if (!(await Promise.race([drained, pause(quietWaitMs, interrupted)])) && !interrupted.aborted) {
    terminal.note('Finishing other turns that this command took on. Ctrl-C leaves them to the next worker.');
  }
  await drained;
  await worker.stop();
}
