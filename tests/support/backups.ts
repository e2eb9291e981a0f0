import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { shippedMigrations } from '@detent/db/migrate';
import { scratchDatabase, scratchFolder } from '@detent/testkit';
import { openInstance } from '@detent/web/server/instance';
import { serveApi } from '@detent/web/server/serve-api';
import { startWorker } from '@detent/worker';
import { inject, onTestFinished } from 'vitest';
import { writeBackup } from '../../apps/cli/src/backup/write.ts';
import type { Server } from './api.ts';
import type { World } from './world.ts';

export const migrationsFolder = join(import.meta.dirname, '../../packages/db/migrations');

export async function backUp({ services: { config } }: World, changes = {}) {
  const file = join(await scratchFolder(), 'detent.tar.gz');
  const source = { home: config.home, url: config.databaseUrl, secret: config.secret, ...changes };
  return { file, source, warnings: await writeBackup(file, source) };
}

export async function emptyTarget() {
  const { url } = await scratchDatabase(inject('postgres').url);
  return { url, home: await scratchFolder(), shippedMigrations: shippedMigrations(migrationsFolder) };
}

/** The routes on what was restored, with the secret of its data folder. It has no worker until one is started. */
export async function openRestored({ url, home }: { url: string; home: string }) {
  const secret = await readFile(join(home, 'secret'), 'utf8');
  const instance = openInstance({ DATABASE_URL: url, DETENT_HOME: home, DETENT_SECRET: secret });
  const { services, live } = instance;
  const server: Server = { url: services.config.url, fetch: (request) => serveApi(instance, request) };
  let worker: Awaited<ReturnType<typeof startWorker>> | undefined;
  onTestFinished(async () => {
    await worker?.stop();
    await Promise.all([live.close(), services.close()]);
  });
  return {
    services,
    server,
    async startWorker() {
      worker = await startWorker(services, { pollsByClock: false, toolchainEnv: null });
    },
  };
}
