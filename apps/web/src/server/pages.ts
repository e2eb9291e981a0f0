import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Address } from '@detent/core/config';
import { standaloneEnvironment } from './standalone-config.ts';

type Serve = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Next's own types would make NODE_ENV a part of every environment, in all that imports this file. */
type Next = (options: PagesSource & { hostname: string; port: number; httpServer?: Server }) => {
  prepare(): Promise<void>;
  getRequestHandler(): Serve;
};

export interface PagesSource {
  /** The Next app: its standalone build, or with `dev` its sources. */
  readonly dir: string;
  readonly dev?: true;
}

/** Starts Next, and gives its way to answer for pages and their files. */
export async function openPages({ dir, dev }: PagesSource, { host, port }: Address): Promise<Serve> {
  if (!dev) Object.assign(process.env, await standaloneEnvironment(dir));
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  const next: Next = createRequire(join(dir, 'package.json'))('next');
  // Next takes over every request that offers an upgrade, as Java's do, and leaves it unanswered. Only reloading needs that.
  const httpServer = dev ? undefined : createServer();
  const app = next({ dir, dev, hostname: host, port, httpServer });
  await app.prepare();
  const serve = app.getRequestHandler();

  return (request, response) => {
    // Next reads the nonce from the request's policy, and puts it on its own scripts. No other script can run.
    const policy = contentPolicy(`'nonce-${randomUUID()}'${dev ? " 'unsafe-eval'" : ''}`);
    request.headers['content-security-policy'] = policy;
    response.setHeader('content-security-policy', policy);
    return serve(request, response);
  };
}

function contentPolicy(scripts: string): string {
  return [
    "default-src 'self'",
    `script-src 'self' ${scripts}`,
    // Highlighting and the graph set style attributes, which take no nonce.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
