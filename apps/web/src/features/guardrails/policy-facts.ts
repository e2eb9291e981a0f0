import type { ExecutionPolicy } from '@detent/modes';
import { Cpu, Globe, KeyRound, TriangleAlert } from 'lucide-react';
import type { Fact } from './fact-list.tsx';

const maxShownHosts = 8;
const secretsLabels = { all: 'All of the repository’s', 'for-reviews': 'Those for reviews', none: 'None' };

/** What a command would have, for the mode inspector and the probe. */
export function policyFacts({ hosts, secrets, limits }: ExecutionPolicy, sandboxed: boolean): Record<string, Fact> {
  const { memoryMb, processes, diskMb } = limits.value;
  return {
    Network: network(hosts, sandboxed),
    Secrets: { icon: KeyRound, value: secretsLabels[secrets.value], detail: secrets.reason },
    Limits: {
      icon: Cpu,
      value: `${size(memoryMb)} of memory, ${processes.toLocaleString('en')} processes, ${size(diskMb)} of disk`,
      detail: limits.reason,
    },
  };
}

function network({ value: policy, reason }: ExecutionPolicy['hosts'], sandboxed: boolean): Fact {
  if (!sandboxed) {
    const value = policy.network ? 'Open' : 'Denied by a rule';
    return { icon: TriangleAlert, value, detail: 'With no sandbox, a command could reach any host.', warn: true };
  }
  if (!policy.network) return { icon: Globe, value: 'Off', detail: reason };
  const ruled = (decision: string): string[] =>
    policy.rules.flatMap((rule) => ('host' in rule.subject && rule.decision === decision ? rule.subject.host : []));
  const denied = ruled('deny');
  const allowed = [...policy.allowed.map(({ host }) => host), ...ruled('allow')].filter(
    (host) => !denied.includes(host),
  );
  return {
    icon: Globe,
    value: allowed.length > 0 ? `Allows ${listed(allowed)}` : 'No host is allowed in advance',
    detail: denied.length > 0 ? `Rules deny ${listed(denied)}. ${reason}` : reason,
  };
}

function listed(hosts: readonly string[]): string {
  const more = hosts.length > maxShownHosts ? [`${hosts.length - maxShownHosts} more`] : [];
  return new Intl.ListFormat('en').format([...hosts.slice(0, maxShownHosts), ...more]);
}

function size(megabytes: number): string {
  return megabytes < 1024 ? `${megabytes} MB` : `${Number((megabytes / 1024).toFixed(1))} GB`;
}
