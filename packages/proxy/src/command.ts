import { randomBytes } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { formatTarget, type HostPolicy, type HostReport, type HostVisit, type Target } from '@detent/modes';
import { ProxyError } from './errors.ts';

const maxRecordedHosts = 100;

/** Gives the policy for a connection that is about to be decided. It may wait to learn that the target is a mirror. */
export type Widen = (target: Target, reached: readonly Target[]) => Promise<HostPolicy>;

/** A command as the proxy knows it: what it may reach, and what it has asked for. */
export class Command {
  readonly token: string = randomBytes(16).toString('hex');
  policy: HostPolicy;
  /** Names that the server could not resolve. Where lookups fail by timing out, each try would cost seconds. */
  readonly leftToCompanyProxy: Set<string> = new Set();
  readonly #visits = new Map<string, HostVisit>();
  readonly #atEnd = new Set<() => void>();
  readonly #widen: Widen | undefined;
  #isTruncated = false;
  #hasEnded = false;

  constructor(policy: HostPolicy, widen?: Widen) {
    this.policy = policy;
    this.#widen = widen;
  }

  /** Brings the policy up to date for a target that the command has not reached yet. */
  async prepareFor(target: Target): Promise<void> {
    if (!this.#widen || this.#visits.get(formatTarget(target))?.outcome === 'reached') return;
    const reached = [...this.#visits.values()].filter(({ outcome }) => outcome === 'reached');
    this.policy = await this.#widen(target, reached);
  }

  /** Keeps a socket open no longer than the last of these commands runs. */
  static hold(owners: readonly Command[], socket: Duplex): void {
    const closeIfOrphaned = (): void => {
      if (owners.every((owner) => owner.#hasEnded)) socket.destroy(new ProxyError(503, 'The command has ended.'));
    };
    for (const owner of owners) owner.#atEnd.add(closeIfOrphaned);
    socket.once('close', () => {
      for (const owner of owners) owner.#atEnd.delete(closeIfOrphaned);
    });
    closeIfOrphaned();
  }

  /** The latest outcome stands, except that a host which was once reached has had the command's data for good. */
  record(visit: HostVisit): void {
    const host = formatTarget(visit);
    const earlier = this.#visits.get(host);
    if (this.#hasEnded || earlier?.outcome === 'reached') return;
    if (earlier || this.#visits.size < maxRecordedHosts) this.#visits.set(host, visit);
    else this.#isTruncated = true;
  }

  report(): HostReport {
    return { visits: [...this.#visits.values()], isTruncated: this.#isTruncated };
  }

  end(): void {
    this.#hasEnded = true;
    for (const closeIfOrphaned of this.#atEnd) closeIfOrphaned();
  }
}
