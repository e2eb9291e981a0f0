import { type GuardPreset, type Rule, ruleOnEffect } from '../guard.ts';
import { readAllowedHosts } from './allowed-hosts.ts';
import { urlsOfRemote } from './git-remote.ts';
import { answeredWith, formatTarget, type Target, targetOfUrl } from './target.ts';

/** Why a host is allowed unasked. An admin stands behind all but `package-source`, which a repository's files name. */
export type HostSource = 'listed' | 'mirror' | 'git-host' | 'package-source';

/** What people have answered in a turn: the hosts that they allowed for one command line, and those that they did not. */
export interface HostAnswers {
  readonly granted?: readonly Target[];
  readonly declined?: readonly Target[];
  /** The guard has let the command use the network, so a rule that asks about `networkEgress` has its answer. */
  readonly mayUseNetwork?: boolean;
}

export interface HostFacts extends Pick<HostAnswers, 'granted' | 'declined'> {
  /** The workspace's `allowedHosts`. */
  readonly listed?: readonly string[];
  /** The URL of the repository's remote. */
  readonly gitHost?: string;
  /** The URLs that the repository's toolchains and lock files name. */
  readonly packageSources?: readonly string[];
  /** The URLs of the package sources that the server itself is set up with. */
  readonly mirrors?: readonly string[];
  readonly holdsSecrets: boolean;
  /** Whether anyone can answer a confirmation. */
  readonly attended: boolean;
}

/** What one command may reach. It is plain data with no credentials in it, so it can be stored and shown. */
export interface HostPolicy {
  /** False if `networkEgress` is denied. Then nothing else counts. */
  readonly network: boolean;
  /** Each `host` is written like an entry of `allowedHosts`. */
  readonly allowed: readonly { readonly host: string; readonly source: HostSource }[];
  /** The rules on hosts and on `networkEgress`. */
  readonly rules: readonly Rule[];
  /** As `host:port`. */
  readonly granted: readonly string[];
  readonly declined: readonly string[];
  readonly actsFreely: boolean;
  readonly holdsSecrets: boolean;
  readonly attended: boolean;
}

export function hostPolicy(preset: GuardPreset, facts: HostFacts): HostPolicy {
  const { listed = [], gitHost, packageSources = [], mirrors = [], holdsSecrets, attended } = facts;
  const network = ruleOnEffect(preset, 'networkEgress').decision !== 'deny';
  const allowed = [
    ...readAllowedHosts(listed).map(({ text }) => ({ host: text, source: 'listed' as const })),
    ...hostsOfUrls(mirrors, 'mirror'),
    ...hostsOfUrls(gitHost ? urlsOfRemote(gitHost) : [], 'git-host'),
    ...hostsOfUrls(packageSources, 'package-source'),
  ];
  return {
    network,
    allowed: network ? firstOfEachHost(allowed) : [],
    rules: preset.rules.filter(
      ({ subject }) => 'host' in subject || ('effect' in subject && subject.effect === 'networkEgress'),
    ),
    ...formatAnswers(facts),
    actsFreely: preset.autonomy === 'actFreely',
    holdsSecrets,
    attended,
  };
}

export function withHostAnswers(policy: HostPolicy, answers: HostAnswers): HostPolicy {
  const rules = answers.mayUseNetwork
    ? policy.rules.filter(({ subject, decision }) => 'host' in subject || decision !== 'prompt')
    : policy.rules;
  return { ...policy, rules, ...formatAnswers(answers) };
}

function formatAnswers({ granted = [], declined = [] }: HostAnswers): Pick<HostPolicy, 'granted' | 'declined'> {
  const format = (targets: readonly Target[]): string[] => targets.flatMap(answeredWith).map(formatTarget);
  return { granted: format(granted), declined: format(declined) };
}

/** The policy of a program that is to reach nothing. */
export const closedHosts: HostPolicy = {
  network: false,
  allowed: [],
  rules: [],
  granted: [],
  declined: [],
  actsFreely: false,
  holdsSecrets: false,
  attended: false,
};

/** The policy that `hostPolicy` would have made with these `mirrors`. A worker learns its own as commands need them. */
export function withMirrors(policy: HostPolicy, mirrors: readonly string[]): HostPolicy {
  if (!policy.network || mirrors.length === 0) return policy;
  const listed = policy.allowed.filter(({ source }) => source === 'listed');
  return { ...policy, allowed: firstOfEachHost([...listed, ...hostsOfUrls(mirrors, 'mirror'), ...policy.allowed]) };
}

function hostsOfUrls(urls: readonly string[], source: HostSource): HostPolicy['allowed'] {
  return urls.flatMap((url) => targetOfUrl(url) ?? []).map((target) => ({ host: formatTarget(target), source }));
}

function firstOfEachHost(allowed: HostPolicy['allowed']): HostPolicy['allowed'] {
  const seen = new Set<string>();
  return allowed.filter(({ host }) => !seen.has(host) && seen.add(host));
}
