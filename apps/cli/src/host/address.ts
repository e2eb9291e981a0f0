import { once } from 'node:events';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { hasCode } from '../explain.ts';

export interface Listener {
  readonly host: string;
  readonly port: number;
}

export async function requireFreePort({ host, port }: Listener): Promise<void> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (hasCode(error, 'EADDRINUSE')) {
      throw new Error(`Port ${port} is already in use. Stop what is using it, or set PORT to another.`);
    }
    if (hasCode(error, 'EACCES')) throw new Error(`This user may not listen on port ${port}. Set PORT above 1023.`);
    throw new Error(`DETENT_HOST is “${host}”, which is not an address of this machine. Try 127.0.0.1 or 0.0.0.0.`);
  }
  await once(server.close(), 'close');
}

const loopbackOf: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** The status of the health route, if anything answers. */
export function askHealth({ host, port }: Listener): Promise<number | undefined> {
  return new Promise((resolve) => {
    const target = { host: loopbackOf[host] ?? host, port, path: '/api/health' };
    get({ ...target, agent: false, signal: AbortSignal.timeout(5_000) }, (response) =>
      resolve(response.resume().statusCode),
    ).on('error', () => resolve(undefined));
  });
}
