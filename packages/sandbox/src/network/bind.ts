import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import type { Entrance } from '../confine/enclosure.ts';
import type { Host } from '../host/host.ts';
import type { Address } from '../sandbox.ts';

/** It is text, so that it needs no file of its own in the bundle. */
const binder = `
const bind = (address, at) => new Promise((done) => {
  const server = require('node:net').createServer((early) => early.destroy()).on('error', done);
  server.listen(address, () => process.send(at, server, () => server.close(done)));
});
process.once('message', (addresses) => Promise.all(addresses.map(bind)).then(() => process.disconnect()));`;

/**
 * Listens inside a session's network, leaving out an address that cannot be had. A socket stays in the network where it
 * was made, so a child that lives for a moment makes them there, and hands them over. A running command may connect at
 * once, so each server goes to `onBound` as it arrives, and the child drops a connection that comes even earlier.
 */
export async function bindInside(
  host: Host,
  { words: [program = '', ...words], fds }: Entrance,
  addresses: readonly Address[],
  onBound: (at: number, server: Server) => void,
): Promise<void> {
  const child = spawn(program, [...words, process.execPath, '-e', binder], {
    cwd: '/',
    env: { PATH: host.path.join(':') },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc', 'ignore', ...fds],
  });
  child.on('message', onBound);
  await once(child, 'spawn');
  child.send(addresses);
  await once(child, 'close');
}

export async function bindOnHost(): Promise<Server> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}
