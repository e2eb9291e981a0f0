import { join } from 'node:path';
import { bootstrap } from '@detent/core/workspaces';
import { type FakeGitHub, scratchDatabase, scratchFolder, startFakeGitHub } from '@detent/testkit';
import { openInstance } from '@detent/web/server/instance';
import { serveApi } from '@detent/web/server/serve-api';
import { startWorker } from '@detent/worker';
import { test as base, expect, inject } from 'vitest';
import { pinnedClaudeCode } from '../../infra/build/claude-code.ts';
import { adminLogin, type Server, signIn } from './api.ts';
import { foundTeam, type Team } from './team.ts';

type WorkerOptions = Parameters<typeof startWorker>[1];

export type World = Awaited<ReturnType<typeof startWorld>>;

/** The web server's routes on a database of their own, with nobody signed up and no worker. */
export async function emptyInstance() {
  const { url, template } = inject('postgres');
  const database = await scratchDatabase(url, { template });
  const env = {
    DATABASE_URL: database.url,
    DETENT_HOME: await scratchFolder(),
    DETENT_SECRET: 'made-up secret',
    DETENT_CLAUDE_CODE: pinnedClaudeCode,
  };
  const instance = openInstance(env);
  const server: Server = {
    url: instance.services.config.url,
    fetch: (request) => serveApi(instance, request),
  };
  return { ...instance, server, close: () => Promise.all([instance.live.close(), instance.services.close()]) };
}

/** All of Detent in this process: routers, use cases, a worker, PostgreSQL, git and the sandbox. */
async function startWorld() {
  const instance = await emptyInstance();
  const { services, server } = instance;
  await bootstrap(services, { DETENT_ADMIN_EMAIL: adminLogin.email, DETENT_ADMIN_PASSWORD: adminLogin.password });

  /** Real time, unless a test sets `now`. */
  const clock: { now?: Date } = {};
  const start = (options?: WorkerOptions) =>
    startWorker(services, {
      // A poll that came by itself would hear the news, or meet the failure, that a test had meant for another request.
      pollsByClock: false,
      // The machine's own package sources are no part of a test.
      toolchainEnv: null,
      ...options,
      timing: { now: () => clock.now ?? new Date(), retryMs: 1, ...options?.timing },
    });
  let worker = await start();

  return {
    ...instance,
    db: services.db,
    clock,
    admin: await signIn(server, adminLogin),
    worktreeOf: (spaceId: string) => join(services.config.checkoutsDir, spaceId, 'tree'),
    drainWorker: () => worker.drain(),
    async restartWorker(options?: WorkerOptions, graceMs?: number) {
      await worker.stop(graceMs);
      worker = await start(options);
    },
    async close() {
      await worker.stop();
      await instance.close();
    },
  };
}

export const test = base.extend<{ world: World; team: Team; github: FakeGitHub }>({
  world: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const world = await startWorld();
      await use(world);
      await world.close();
    },
    { scope: 'file' },
  ],
  async team({ world }, use) {
    const team = await foundTeam(world.server, world.admin);
    await use(team);
    await team.model.close();
    // The scripted model is as strict as real providers, so every test also checks the transcript.
    expect(team.model.refusals).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async github({}, use) {
    const github = await startFakeGitHub();
    await use(github);
    await github.close();
    expect(github.refusals).toEqual([]);
  },
});

/** What a call was refused with. */
export async function refusalOf(call: Promise<unknown>): Promise<{ code: string; message: string }> {
  const error = await call.then(
    () => undefined,
    (thrown) => thrown,
  );
  return { code: error ? (error.data?.code ?? 'thrown') : 'OK', message: error?.message ?? '' };
}
