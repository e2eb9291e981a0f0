import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '@detent/db/migrate';
import { startCluster } from '@detent/postgres';
import { scratchDatabase } from '@detent/testkit';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    postgres: { url: string; template: string };
  }
}

/** One PostgreSQL for the run, with a migrated database for each test file to copy. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const dir = await mkdtemp(join(tmpdir(), 'detent-tests-'));
  const cluster = await startCluster({ dir: join(dir, 'postgres'), durable: false });
  const template = await scratchDatabase(cluster.url);
  await migrate(template.url, join(import.meta.dirname, '../../packages/db/migrations'));
  project.provide('postgres', { url: cluster.url, template: template.name });
  return async () => {
    await cluster.stop();
    await rm(dir, { recursive: true });
  };
}
