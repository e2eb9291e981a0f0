import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { findCluster } from '@detent/postgres';
import { scratchFolder } from '@detent/testkit';
import { adminLogin, type Server } from './api.ts';
import { eventually } from './team.ts';

const command = join(import.meta.dirname, '../../dist/detent.js');

export const withAdmin = { DETENT_ADMIN_EMAIL: adminLogin.email, DETENT_ADMIN_PASSWORD: adminLogin.password };

/** `detent start` from the production build, with a data folder and a port of its own. */
export async function startDetent(env: Record<string, string> = {}) {
  const home = env.DETENT_HOME ?? (await scratchFolder());
  const port = env.PORT ?? String(await freePort());
  const url = `http://localhost:${port}`;
  const child = spawn(process.execPath, [command, 'start'], {
    env: { PATH: process.env.PATH, HOME: home, ...env, DETENT_HOME: home, PORT: port } as never,
    detached: true,
  });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  await eventually(async () => {
    if (child.exitCode !== null) throw new Error(`Detent did not start:\n${output}`);
    return output.includes(url) && (await fetch(`${url}/api/health`).catch(() => undefined))?.ok;
  });

  const server: Server = { url, fetch };
  return {
    ...server,
    /** Starts it again on the same folder and port. */
    env: { ...env, DETENT_HOME: home, PORT: port },
    output: () => output,
    async stop() {
      child.kill();
      await closed;
    },
    /** `kill -9` of the launcher, the web server, the worker and PostgreSQL. */
    async killEverything() {
      const cluster = await findCluster(join(home, 'postgres'));
      process.kill(-(child.pid as number), 'SIGKILL');
      if (cluster) process.kill(cluster.pid, 'SIGKILL');
      await closed;
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
