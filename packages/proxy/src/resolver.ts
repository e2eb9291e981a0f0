import { lookup } from 'node:dns/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { Network } from './dial.ts';

/** Long enough for the system to try its second name server. */
const lookupMs = 12_000;

/** Lookups run on a few threads that the whole worker shares, so those of one name that overlap are made once. */
const pending = new Map<string, Promise<string[]>>();

/** The system's resolver, with its hosts file. */
export const resolveWithSystem: Network['resolve'] = (hostname) => {
  const answer =
    pending.get(hostname) ??
    lookup(hostname, { all: true })
      .then(
        (found) => found.map(({ address }) => address),
        () => [],
      )
      .finally(() => pending.delete(hostname));
  pending.set(hostname, answer);
  return Promise.race([answer, delay(lookupMs, [], { ref: false })]);
};
