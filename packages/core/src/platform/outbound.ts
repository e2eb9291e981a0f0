import { lookup } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { ipOf, mayConnect } from '@detent/modes';

class PrivateAddress extends Error {}

/**
 * An agent for one request to `url`. It checks the addresses that the connection really goes to, so no name gets round
 * it. Node looks up no address that a URL spells out, so that is refused here, by a throw.
 */
export function publicOrAllowed(url: URL, allowedHosts: readonly string[]): http.Agent {
  const spelledOut = ipOf(url.hostname);
  if (spelledOut && !mayConnect(url, spelledOut, allowedHosts)) throw new PrivateAddress();

  const lookUpPermitted: LookupFunction = (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const permitted = error ? [] : found.filter(({ address }) => mayConnect(url, address, allowedHosts));
      const [first] = permitted;
      if (!first) done(error ?? new PrivateAddress(), []);
      else done(null, options.all ? permitted : first.address, first.family);
    });
  return new (url.protocol === 'https:' ? https : http).Agent({ lookup: lookUpPermitted });
}

export const wasPrivate = (error: Error): boolean => error instanceof PrivateAddress;
