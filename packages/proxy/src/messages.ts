import type { IncomingMessage } from 'node:http';
import { canonicalTarget, formatTarget, type Target } from '@detent/modes';
import { ProxyError } from './errors.ts';

export type Header = [name: string, value: string];

/** Where a request that is not a CONNECT goes. */
export interface Destination {
  readonly target: Target;
  readonly isSecure: boolean;
  /** What its Host header must say. */
  readonly authority: string;
  /** As it was sent: servers tell apart spellings that a URL parser would make the same. */
  readonly path: string;
}

const hopByHop = ['connection', 'keep-alive', 'te', 'trailer', 'transfer-encoding', 'upgrade'];

export function parseAuthority(authority: string, defaultPort?: number): Target {
  const [, hostname = '', port] = /^(\[[^\]]*\]|[^:]*)(?::(\d+))?$/.exec(authority) ?? [];
  const target = canonicalTarget({ hostname, port: Number(port ?? defaultPort) });
  if (!target) throw new ProxyError(400, 'That is not a host name and a port. Check the address.');
  return target;
}

/** The request line alone decides. The Host header is never read. */
export function destinationOf({ url = '', method }: IncomingMessage): Destination {
  // The answer would repeat the credentials for the company's proxy.
  if (method === 'TRACE') throw new ProxyError(501, 'TRACE requests are not passed on.');
  const [, secure, typed, rest = ''] = /^(?:http|ws)(s?):\/\/([^/?#]*)([^#]*)/i.exec(url) ?? [];
  if (typed === undefined) throw new ProxyError(400, 'Ask for a whole http or https URL, or use CONNECT.');
  const defaultPort = secure ? 443 : 80;
  const target = parseAuthority(typed, defaultPort);
  return {
    target,
    isSecure: Boolean(secure),
    authority: target.port === defaultPort ? target.hostname : formatTarget(target),
    path: rest.startsWith('/') ? rest : `/${rest}`,
  };
}

/** A message's headers in their order and spelling, but for those in `dropped`, which are in lower case. */
export function headersWithout({ rawHeaders }: IncomingMessage, dropped: readonly string[]): Header[] {
  const names = new Set(dropped);
  return rawHeaders.flatMap((name, at): Header[] =>
    at % 2 === 0 && !names.has(name.toLowerCase()) ? [[name, rawHeaders[at + 1] ?? '']] : [],
  );
}

/** The headers that are meant for the other end, and not for this connection or a proxy. */
export function endToEndHeaders(message: IncomingMessage, dropped: readonly string[] = []): Header[] {
  const named = (message.headers.connection ?? '').split(',').map((name) => name.trim().toLowerCase());
  // Without its length, a body would be read as one more request.
  const ofConnection = named.filter((name) => name !== 'content-length');
  return headersWithout(message, [...hopByHop, ...ofConnection, ...dropped]).filter(([name]) => !/^proxy-/i.test(name));
}

/** Node reads a message's head as Latin-1, so that gives back the same bytes. */
export function formatHead(firstLine: string, headers: readonly Header[]): Buffer {
  return Buffer.from([firstLine, ...headers.map((header) => header.join(': ')), '', ''].join('\r\n'), 'latin1');
}

/** The password of Basic credentials for the proxy. */
export function tokenOf({ headers }: IncomingMessage): string {
  const [, encoded = ''] = /^basic +(\S+)$/i.exec(headers['proxy-authorization'] ?? '') ?? [];
  return Buffer.from(encoded, 'base64').toString().split(':')[1] ?? '';
}
