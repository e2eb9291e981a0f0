import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '@detent/core/platform';
import { workers } from '@detent/db';
import type { Executor, MirrorOptions } from '@detent/executor';
import { and, arrayContained, eq } from 'drizzle-orm';

/** By then the worker has started, and has taken up the work that waited for it. */
const settledMs = 30_000;

/** Keeps what the toolchains name on the worker's row, where the mode inspector and the probe read it. */
export function storedMirrors({ db, log }: Services, workerKey: number, env: NodeJS.ProcessEnv): MirrorOptions {
  return {
    env,
    async onFound(origins) {
      const mirrors = [...origins];
      // The list only grows, and an earlier update may arrive after a later one.
      const isBehind = and(eq(workers.lockKey, workerKey), arrayContained(workers.mirrors, mirrors));
      await db.update(workers).set({ mirrors }).where(isBehind);
    },
    onProblem(question, error) {
      // A parser's message quotes the file, which may hold a token.
      const [cause] = String(error).split('\n');
      log.warn({ cause }, `Could not learn ${question}`);
    },
  };
}

/** The mode inspector then shows them, even if no command has run yet. */
export async function findMirrorsSoon(executor: Executor, signal: AbortSignal): Promise<void> {
  await sleep(settledMs, undefined, { signal }).catch(() => undefined);
  if (!signal.aborted) await executor.findMirrors();
}
