import { readConfig } from '@detent/core/config';
import { openServices } from '@detent/core/platform';
import { bootstrap } from '@detent/core/workspaces';
import { migrate } from '@detent/db/migrate';
import type { Preparation, Prepared } from '../database/prepare.ts';
import { requireDatabase } from '../database/reach.ts';
import { explain } from '../explain.ts';
import { readMetricsAddress } from '../metrics/address.ts';
import { migrationsFolder } from '../package-paths.ts';
import { endWithLauncher } from './end-with-launcher.ts';

async function prepare(preparation: Preparation): Promise<Prepared> {
  const config = readConfig(process.env);
  // A bad value is named here, once, and not by a part that dies again and again.
  readMetricsAddress(process.env, 'web');
  await requireDatabase(config.databaseUrl);
  await migrate(config.databaseUrl, migrationsFolder).catch((error) => {
    // Drizzle's own message is the statement; PostgreSQL's reason is its cause.
    throw new Error(`The database could not be migrated: ${explain(error.cause ?? error)}`);
  });
  if (preparation === 'migrate') return { setupUrl: null };
  const services = openServices(config);
  try {
    return await bootstrap(services, process.env);
  } finally {
    await services.close();
  }
}

endWithLauncher();
const prepared = await prepare(process.argv[2] as Preparation).catch((error) => ({ problem: explain(error) }));
process.send?.(prepared, () => process.exit());
