import type { Decision, ExecutionPolicy, HostPolicy, HostSource } from '@detent/modes';
import { Cpu, Globe, KeyRound, TriangleAlert } from 'lucide-react';
import type { Fact } from './fact-list.tsx';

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
  return { icon: Globe, value: 'Through Detent’s proxy', detail: reason, lists: hostLists(policy) };
}

/** What is particular to the repository comes first. */
function hostLists({ allowed, rules }: HostPolicy): Fact['lists'] {
  const from = (source: HostSource): string[] => allowed.flatMap((each) => (each.source === source ? each.host : []));
  const ruled = (decision: Decision): string[] =>
    rules.flatMap((rule) => ('host' in rule.subject && rule.decision === decision ? rule.subject.host : []));
  return {
    'Git host': from('git-host'),
    'The repository’s package sources': from('package-source'),
    'The server’s package sources': from('mirror'),
    'The workspace’s allowed hosts': from('listed'),
    'Allowed by rules': ruled('allow'),
    'Asked about by rules': ruled('prompt'),
    'Denied by rules': ruled('deny'),
  };
}

function size(megabytes: number): string {
  return megabytes < 1024 ? `${megabytes} MB` : `${Number((megabytes / 1024).toFixed(1))} GB`;
}
