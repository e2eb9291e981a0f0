import { type Installation, startCluster } from '@detent/postgres';
import pg from 'pg';
import { findInstance } from '../home/instance.ts';
import { whileLocked } from '../home/lock.ts';
import { clusterDir, clusterLock } from './locate.ts';

/** Every borrower holds a share of this advisory lock. */
const borrowers = "hashtext('detent.borrowers')";

export interface BorrowedCluster {
  readonly url: string;
  giveBack(): Promise<void>;
}

/** The private cluster, for one command. Any number may share it. The last stops it, unless an instance has it by then. */
export function borrowCluster(home: string, installation: Installation): Promise<BorrowedCluster> {
  return whileLocked(clusterLock(home), async () => {
    const cluster = await startCluster({ dir: clusterDir(home), installation });
    // A connection that breaks has nothing left to give back, and must not end the process.
    const client = new pg.Client({ connectionString: cluster.url }).on('error', () => undefined);
    await client.connect();
    await client.query(`select pg_advisory_lock_shared(${borrowers})`);

    async function leave(): Promise<void> {
      const last = await client.query(`select where pg_try_advisory_lock(${borrowers})`).catch(() => undefined);
      await client.end();
      if (last?.rowCount && !(await findInstance(home))) await cluster.stop();
    }
    return { url: cluster.url, giveBack: () => whileLocked(clusterLock(home), leave) };
  });
}
