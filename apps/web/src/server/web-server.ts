import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Environment } from '@detent/core/config';
import { NodeRequest, sendNodeResponse } from 'srvx/node';
import { openInstance } from './instance.ts';
import { openPages, type PagesSource } from './pages.ts';
import { refuseForeignHost } from './request-guards.ts';
import { serveApi } from './serve-api.ts';

const securityHeaders = new Map([
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'DENY'],
  ['referrer-policy', 'same-origin'],
  ['cross-origin-opener-policy', 'same-origin'],
  ['cross-origin-resource-policy', 'same-origin'],
]);

export interface WebServer {
  /** Takes no more requests, and waits for those that are under way. */
  stop(): Promise<void>;
}

/** Next draws the pages. The API goes round it, because its routing would cost more than most procedures do. */
export async function startWebServer(env: Environment, pages: PagesSource): Promise<WebServer> {
  const instance = openInstance(env);
  const { config, log } = instance.services;
  const servePage = await openPages(pages, config);

  async function serve(req: IncomingMessage, res: ServerResponse): Promise<void> {
    const isForApi = req.url?.startsWith('/api/');
    const answer =
      refuseForeignHost(config, req.headers.host) ?? (isForApi && (await serveApi(instance, requestOf(req, res))));
    if (!answer) return servePage(req, res.setHeaders(securityHeaders));
    // Not on `res`: once that has a header, Node 20 keeps only the last of an answer's cookies.
    for (const [name, value] of securityHeaders) answer.headers.set(name, value);
    return sendNodeResponse(res, answer);
  }

  const server = createServer((req, res) =>
    serve(req, res).catch((err: unknown) => {
      log.error({ err }, 'A request failed');
      if (res.headersSent) res.destroy();
      else res.writeHead(500).end();
    }),
  );
  await once(server.listen(config.port, config.host), 'listening');

  return {
    async stop() {
      const closed = once(server.close(), 'close');
      // An event stream never ends by itself.
      await instance.live.close();
      // A connection whose last answer ends now would otherwise wait for another request.
      const closing = setInterval(() => server.closeIdleConnections(), 50);
      await closed.finally(() => clearInterval(closing));
      await instance.services.close();
    },
  };
}

function requestOf(req: IncomingMessage, res: ServerResponse): Request {
  const request = new NodeRequest({ req, res });
  // Sign-ins are limited by this address.
  if (!request.headers.has('x-forwarded-for')) request.headers.set('x-forwarded-for', req.socket.remoteAddress ?? '');
  return request;
}
