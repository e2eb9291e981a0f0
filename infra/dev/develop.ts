import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { clusterDir, programsDir } from '../../apps/cli/src/database/locate.ts';
import { openHome } from '../../apps/cli/src/home/folder.ts';
import { provideSecret } from '../../apps/cli/src/home/secret.ts';
import { stopSignal, untilAborted } from '../../apps/cli/src/supervision/signals.ts';
import { openServices } from '../../packages/core/src/exports/platform.ts';
import { bootstrap } from '../../packages/core/src/exports/workspaces.ts';
import { readConfig } from '../../packages/core/src/platform/config.ts';
import { migrate } from '../../packages/db/src/migrate.ts';
import { startCluster } from '../../packages/postgres/src/index.ts';
import { root } from '../build/checkout.js';

/** Runs Detent from its sources, on a data folder of its own. The pages, the API and the worker reload as files change. */
export async function develop(home: string): Promise<void> {
  const stopping = stopSignal();
  await openHome(home);
  const cluster = await startCluster({
    dir: clusterDir(home),
    installation: { programsDir: programsDir(home), report: console.log },
  });
  try {
    const env = {
      ...process.env,
      DETENT_HOME: home,
      DETENT_SECRET: await provideSecret(home),
      DATABASE_URL: cluster.url,
    };
    const config = readConfig(env);
    await migrate(cluster.url, join(root, 'packages/db/migrations'));
    const services = openServices(config);
    const { setupUrl } = await bootstrap(services, env).finally(() => services.close());
    if (setupUrl) console.log(`Create the first account with this one-time link: ${setupUrl}`);

    const watch = (script: string): Promise<unknown> => {
      const child = spawn(join(root, 'node_modules/.bin/tsx'), ['watch', '--clear-screen=false', script], {
        cwd: root,
        env,
        stdio: ['ignore', 'inherit', 'inherit'],
      });
      void untilAborted(stopping).then(() => child.kill());
      return once(child, 'exit');
    };
    await Promise.all([watch('infra/dev/web.ts'), watch('apps/cli/src/parts/worker.ts')]);
  } finally {
    await cluster.stop();
  }
}
