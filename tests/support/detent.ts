import { join } from 'node:path';
import { findCluster } from '@detent/postgres';
import { freePort, scratchFolder } from '@detent/testkit';
import { adminLogin, type Server } from './api.ts';
import { builtDetent, launch } from './processes.ts';
import { eventually } from './team.ts';

export const withAdmin = { DETENT_ADMIN_EMAIL: adminLogin.email, DETENT_ADMIN_PASSWORD: adminLogin.password };

/** `detent start` from the production build, with a data folder and a port of its own. */
export async function startDetent(env: Record<string, string> = {}, command = builtDetent) {
  const home = env.DETENT_HOME ?? (await scratchFolder());
  const port = env.PORT ?? String(await freePort());
  const url = `http://localhost:${port}`;
  const detent = launch([...command, 'start'], { env: { HOME: home, ...env, DETENT_HOME: home, PORT: port } });
  // Its last words come once it is healthy, and after any setup link.
  await eventually(async () => {
    if (detent.hasExited()) throw new Error(`Detent did not start:\n${detent.output()}`);
    return detent.output().includes('Press Ctrl-C');
  });

  const server: Server = { url, fetch };
  return {
    ...server,
    /** Starts it again on the same folder and port. */
    env: { ...env, DETENT_HOME: home, PORT: port },
    output: detent.output,
    async stop() {
      if (!detent.hasExited()) process.kill(detent.pid);
      await detent.exited;
    },
    /** `kill -9` of the launcher, the web server, the worker and PostgreSQL. */
    async killEverything() {
      const cluster = await findCluster(join(home, 'postgres'));
      process.kill(-detent.pid, 'SIGKILL');
      if (cluster) process.kill(cluster.pid, 'SIGKILL');
      await detent.exited;
    },
  };
}
