import { existsSync } from 'node:fs';
import type { Installation } from '@detent/postgres';
import { findInstance } from '../home/instance.ts';
import { findSecret } from '../home/secret.ts';
import { borrowCluster } from './borrow.ts';
import { clusterDir, findDatabaseUrl } from './locate.ts';

/** For a command that looks after an instance, running or not. It creates and migrates nothing. */
export async function withExistingDatabase<Result>(
  home: string,
  installation: Installation,
  work: (found: { url: string; secret: string }) => Promise<Result>,
): Promise<Result> {
  const [url, secret] = await Promise.all([findDatabaseUrl(home), findSecret(home)]);
  if (!url && !existsSync(clusterDir(home))) {
    throw new Error(`${home} has no database. Set the DETENT_HOME or DATABASE_URL that Detent runs with.`);
  }
  if (!secret) throw new Error(`${home} has no secret. Set the DETENT_HOME or DETENT_SECRET that Detent runs with.`);
  if (url) return work({ url, secret });
  if (await findInstance(home)) {
    throw new Error(
      `Detent is running on ${home}. Set the DATABASE_URL that it runs with, or try again if it is only just starting.`,
    );
  }
  const loan = await borrowCluster(home, installation);
  return work({ url: loan.url, secret }).finally(loan.giveBack);
}
