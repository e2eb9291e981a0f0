import { request } from 'node:http';
import type { Socket } from 'node:net';
import { unescape as decode } from 'node:querystring';
import { coversTarget, formatTarget, readAllowedHosts, type Target, targetOfUrl } from '@detent/modes';
import { ProxyError } from './errors.ts';
import type { Header } from './messages.ts';

/** The proxy through which the server itself reaches the world. */
export interface CompanyProxy {
  readonly target: Target;
  readonly isSecure: boolean;
  /** Its credentials, if it has any. */
  readonly headers: readonly Header[];
}

export type Scheme = 'http' | 'https';

/** Reads the variables as curl and git do, so that commands take the way that Detent's own fetches take. */
export function companyProxyFor(env: NodeJS.ProcessEnv, scheme: Scheme, target: Target): CompanyProxy | undefined {
  const read = (name: string): string => (env[name] || env[name.toUpperCase()] || '').trim();
  const typed = read(`${scheme}_proxy`) || read('all_proxy');
  if (!typed || isExempt(read('no_proxy'), target)) return undefined;

  const url = typed.includes('://') ? typed : `http://${typed}`;
  const proxy = /^https?:/i.test(url) ? targetOfUrl(url) : undefined;
  if (!proxy) {
    const variable = `${scheme.toUpperCase()}_PROXY`;
    throw new ProxyError(
      502,
      `The server's own proxy is not an http or https address. An admin must set ${variable} to one.`,
    );
  }
  const { protocol, username, password } = new URL(url);
  const credentials = Buffer.from(`${decode(username)}:${decode(password)}`).toString('base64');
  return {
    target: proxy,
    isSecure: protocol === 'https:',
    headers: username || password ? [['Proxy-Authorization', `Basic ${credentials}`]] : [],
  };
}

/** A name stands for itself and all under it, with or without a dot before it. */
function isExempt(noProxy: string, target: Target): boolean {
  const typed = noProxy.split(/[\s,]+/);
  const hosts = typed.map((entry) => entry.replace(/^\*?\./, '')).flatMap((host) => [host, `*.${host}`]);
  return typed.includes('*') || readAllowedHosts(hosts).some((entry) => coversTarget(entry, target));
}

/** Makes a connection to the company's proxy into one to `target`. It is asked by name, since such proxies filter by name. */
export function tunnelThrough(socket: Socket, proxy: CompanyProxy, target: Target): Promise<void> {
  const path = formatTarget(target);
  return new Promise((resolve, reject) => {
    request({
      createConnection: () => socket,
      method: 'CONNECT',
      path,
      headers: ['Host', path, ...proxy.headers.flat()],
    })
      .on('connect', ({ statusCode = 0 }, _socket, head) => {
        if (statusCode < 200 || statusCode > 299) return reject(companyProxyFailure(statusCode, target));
        socket.unshift(head);
        resolve();
      })
      .on('error', reject)
      .end();
  });
}

/** Only the status is passed on, because a proxy's own error pages can quote the credentials that it was sent. */
export function companyProxyFailure(status: number, target: Target): ProxyError {
  return new ProxyError(
    502,
    status === 407
      ? "The server's own proxy did not accept its credentials. An admin must check HTTPS_PROXY and HTTP_PROXY."
      : `The server's own proxy answered ${status} for ${formatTarget(target)}. It may block that host, or not find it.`,
  );
}
