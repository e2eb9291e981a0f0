import { lock } from 'proper-lockfile';
import { GitError } from './error.ts';

/** Runs `work` while no other process or machine does for this path. A dead holder's lock lapses in 5 seconds. */
export async function exclusively<T>(path: string, work: () => Promise<T>): Promise<T> {
  let lost = false;
  const release = await lock(path, {
    realpath: false,
    stale: 5000,
    update: 1000,
    retries: { retries: 6000, factor: 1.3, minTimeout: 10, maxTimeout: 150 },
    onCompromised: () => {
      lost = true;
    },
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ELOCKED'
      ? new GitError('Other work has kept the repository busy for too long. Try again.')
      : error;
  });
  try {
    return await work();
  } finally {
    if (!lost) await release();
  }
}
