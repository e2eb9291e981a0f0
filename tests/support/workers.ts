import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@detent/testkit';
import { startWorker } from '@detent/worker';
import { onTestFinished } from 'vitest';
import type { TestSpace } from './team.ts';
import type { World } from './world.ts';

/** The world's own worker takes no jobs meanwhile. */
export async function ownWorkers(world: World) {
  await world.drainWorker();
  const started: Awaited<ReturnType<typeof startWorker>>[] = [];
  onTestFinished(async () => {
    await Promise.all(started.map((worker) => worker.stop()));
    await world.restartWorker();
  });
  return async (config: Partial<World['services']['config']> = {}, tidyMs?: number) => {
    const checkoutsDir = config.checkoutsDir ?? (await scratchFolder());
    const services = { ...world.services, config: { ...world.services.config, ...config, checkoutsDir } };
    const worker = await startWorker(services, { pollsByClock: false, toolchainEnv: null, tidyMs });
    started.push(worker);
    return {
      checkoutsDir,
      has: ({ spaceId }: TestSpace) => existsSync(join(checkoutsDir, spaceId)),
      stop: () => started.splice(started.indexOf(worker), 1)[0]?.stop(),
    };
  };
}
