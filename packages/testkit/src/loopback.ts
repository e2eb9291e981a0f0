import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Loopback {
  readonly url: string;
  /** Also cuts any request that is under way. */
  close(): Promise<void>;
}

/** With `onTunnel` it takes CONNECT too, as a proxy does, and answers what comes through the tunnel itself. */
export async function serveOnLoopback(
  respond: RequestListener,
  onTunnel?: (authority: string) => void,
): Promise<Loopback> {
  // Idle connections stay open, so that none is closed just as a client reuses it.
  const server = createServer({ keepAliveTimeout: 0 }, respond);
  if (onTunnel) {
    server.on('connect', ({ url = '' }, socket) => {
      onTunnel(url);
      socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
      server.emit('connection', socket);
    });
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
