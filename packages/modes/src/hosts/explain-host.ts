import { describeRule } from '../explain-ruling.ts';
import type { HostRuling } from './decide-host.ts';
import { formatTarget, type Target } from './target.ts';

/** What became of a command's connections to one host. */
export interface HostVisit extends Target {
  readonly outcome: 'reached' | 'refused' | 'needs-confirmation' | 'unreachable';
  /** What allowed the host, or did not. */
  readonly by: HostRuling['by'] | 'secret-in-name';
  /** Whole sentences, for people and for the model. */
  readonly reason: string;
}

export interface HostReport {
  /** In the order in which the command first asked for them. */
  readonly visits: readonly HostVisit[];
  /** It asked for more hosts than are recorded. */
  readonly isTruncated: boolean;
}

/** Says why, and what to do about a refusal. */
export function explainHost(target: Target, ruling: HostRuling): string {
  const host = formatTarget(target);
  const listIt = `An admin can add ${host} to the workspace's allowed hosts, in Settings.`;
  switch (ruling.by) {
    case 'listed':
      return `${host} is among the workspace's allowed hosts.`;
    case 'mirror':
      return `${host} is one of this server's package mirrors.`;
    case 'git-host':
      return `${host} is the repository's git host.`;
    case 'package-source':
      return `${host} is one of the repository's package sources.`;
    case 'granted':
      return `${host} was confirmed for this command.`;
    case 'act-freely':
      return `This space is set to “Act freely”, which does not ask about ${host}.`;
    case 'rule':
      return `${describeRule(ruling.rule)}${consequences[ruling.decision](host)}`;
    case 'new-host':
      return `${host} is neither the repository's git host nor one of its package sources, so a person must confirm it.`;
    case 'holds-secrets':
      return `${host} is a new host and this command holds secrets, so a person must confirm it even under “Act freely”.`;
    case 'unattended':
      return `${host} needs a confirmation, and nobody can give one here. An admin can allow it with a rule, in Settings.`;
    case 'declined':
      return `${host} was asked about in this turn and not allowed, so it stays closed. Work without it.`;
    case 'no-network':
      return `Using the network is denied here, so ${host} is closed like every other host. Work without it.`;
    case 'malformed':
      return 'That is not a host name and a port. Check the address.';
    case 'loopback':
      return `${host} leads to the server's own loopback, which is closed unless that port is listed. ${listIt}`;
    case 'own-address':
      return `${host} leads to the server itself, which is closed to commands. ${listIt}`;
    case 'private':
      return `${host} leads to a private address, which is closed to commands. ${listIt}`;
    case 'link-local':
      return `${host} leads to a link-local or cloud metadata address, which is closed to commands. Work without it.`;
    case 'unusable':
      return `${host} leads to an address that belongs to no single host. Check the address.`;
  }
}

const consequences: Record<HostRuling['decision'], (host: string) => string> = {
  allow: () => '.',
  prompt: (host) => `, so a person must confirm ${host}.`,
  deny: (host) => `, so ${host} is closed. Work without it.`,
};
