import { covers, decidingRule, type Rule, rememberedByLowestRole, type Scope } from '../guard.ts';
import { type AddressKind, addressKind, fixedAddresses, isSameAddress } from './addresses.ts';
import { type AllowedHost, coversAddress, coversTarget, opensAddress, readAllowedHosts } from './allowed-hosts.ts';
import type { HostPolicy, HostSource } from './host-policy.ts';
import { answeredWith, canonicalTarget, formatTarget, ruleHostOf, type Target } from './target.ts';

type Allowance =
  | { readonly decision: 'allow'; readonly by: HostSource | 'granted' | 'act-freely' }
  | { readonly decision: 'allow'; readonly by: 'rule'; readonly rule: Rule };

type Prompt =
  | { readonly decision: 'prompt'; readonly by: 'new-host' | 'holds-secrets' }
  | { readonly decision: 'prompt'; readonly by: 'rule'; readonly rule: Rule };

export type HostDenial =
  | { readonly decision: 'deny'; readonly by: 'no-network' | 'malformed' | 'unattended' | 'declined' | 'own-address' }
  | { readonly decision: 'deny'; readonly by: Exclude<AddressKind, 'public'> }
  | { readonly decision: 'deny'; readonly by: 'rule'; readonly rule: Rule };

export type HostRuling = Allowance | Prompt | HostDenial;

/** Names that no public resolver answers for. */
const internalName = /^[^.]+$|\.(internal|local|localdomain|home\.arpa|lan|corp|home)$/;

/**
 * Decides by the name alone. Looking a name up sends it to whoever runs its domain, so only an allowed one may be
 * looked up. `refuseAddress` then checks each answer.
 */
export function decideHost(policy: HostPolicy, typed: Target): HostRuling {
  if (!policy.network) return { decision: 'deny', by: 'no-network' };
  const target = canonicalTarget(typed);
  if (!target) return { decision: 'deny', by: 'malformed' };
  const rule = ruleOnHost(policy, target);
  if (rule?.decision === 'deny') return { decision: 'deny', by: 'rule', rule };

  const fixed = fixedAddresses(target.hostname) ?? [];
  const [denial, ...others] = fixed.map((ip) => refuseAddress(policy, target, ip, []));
  if (denial && others.every(Boolean)) return denial;

  // An admin's entry means the port that it names. A source's is only that of its address's scheme.
  const isCovered = (entry: Entry): boolean =>
    (entry.source === 'listed' ? [target] : answeredWith(target)).some((each) => coversTarget(entry, each)) ||
    fixed.some((ip) => coversAddress(entry, ip, target.port));
  const source = entriesOf(policy).find(isCovered)?.source;
  if (source && rule?.decision !== 'prompt') return { decision: 'allow', by: source };
  if (rule?.decision === 'allow') return { decision: 'allow', by: 'rule', rule };
  if (policy.granted.includes(formatTarget(target))) return { decision: 'allow', by: 'granted' };
  if (policy.declined.includes(formatTarget(target))) return { decision: 'deny', by: 'declined' };
  if (policy.actsFreely && (source || !policy.holdsSecrets)) return { decision: 'allow', by: 'act-freely' };
  if (!policy.attended) return { decision: 'deny', by: 'unattended' };
  if (rule) return { decision: 'prompt', by: 'rule', rule };
  return { decision: 'prompt', by: policy.actsFreely ? 'holds-secrets' : 'new-host' };
}

/**
 * Why an allowed, canonical target may not be reached at `ip`, which it resolved to. Undefined if it may.
 * `ownAddresses` are those of the machine's interfaces.
 */
export function refuseAddress(
  policy: HostPolicy,
  target: Target,
  ip: string,
  ownAddresses: readonly string[],
): HostDenial | undefined {
  const rule = ruleOnHost(policy, { hostname: ip, port: target.port });
  if (rule?.decision === 'deny') return { decision: 'deny', by: 'rule', rule };

  const kind = addressKind(ip);
  const isListed = adminEntriesOf(policy).some(
    (entry) => opensAddress(entry, target, ip) && (kind !== 'loopback' || entry.port !== undefined),
  );
  if (isListed) return undefined;
  if (kind !== 'public') return { decision: 'deny', by: kind };
  return ownAddresses.some((own) => isSameAddress(own, ip)) ? { decision: 'deny', by: 'own-address' } : undefined;
}

/** The same for a name that only the company's proxy can resolve. With no address to check, the name must do. */
export function refuseUnresolved(policy: HostPolicy, target: Target): HostDenial | undefined {
  const isListed = adminEntriesOf(policy).some((entry) => coversTarget(entry, target));
  return !isListed && internalName.test(target.hostname) ? { decision: 'deny', by: 'private' } : undefined;
}

/** A port that a command finds in its own network, at `host`: the same loopback address, or the same name. */
export interface ForwardedPort extends Target {
  readonly host: string;
}

/**
 * Where a sandbox must listen so that programs which use no proxy, such as `psql`, reach the listed ports. It has no
 * address but loopback, so another machine needs a name. A mirror's and a git host's clients use the proxy.
 */
export function forwardedPorts(policy: HostPolicy): ForwardedPort[] {
  const ports = adminEntriesOf(policy).flatMap((entry) => {
    if (!('hostname' in entry) || entry.port === undefined) return [];
    const { hostname, port, source } = entry;
    const loopback = fixedAddresses(hostname)?.filter((ip) => addressKind(ip) === 'loopback');
    const hosts = loopback ?? (source === 'listed' ? [hostname] : []);
    return hosts.map((host) => ({ hostname, port, host }));
  });
  return [...new Map(ports.map((open) => [`${open.host} ${open.port}`, open])).values()];
}

/** The rules that would let these hosts through unasked, with the lowest role that may remember them, or none. */
export function hostRulesToRemember(
  policy: HostPolicy,
  targets: readonly Target[],
  scope: Scope = 'repository',
): Rule[] {
  const subjects = targets.flatMap((typed) => canonicalTarget(typed) ?? []).map((to) => ({ host: ruleHostOf(to) }));
  return rememberedByLowestRole(scope, subjects, (rules) => {
    const afterwards = { ...policy, rules: [...policy.rules, ...rules], granted: [], actsFreely: false };
    return targets.every((target) => decideHost(afterwards, target).decision === 'allow');
  });
}

/** Allowing `networkEgress` lifts a rule that asks about it, but allows no host by itself. */
function ruleOnHost({ rules }: HostPolicy, host: Target): Rule | undefined {
  const covering = rules.filter((rule) => covers(rule, { effects: ['networkEgress'], host }));
  const rule = decidingRule(covering);
  return rule?.decision === 'allow' ? decidingRule(covering.filter(({ subject }) => 'host' in subject)) : rule;
}

type Entry = AllowedHost & { readonly source: HostSource };

/** An install makes thousands of requests under one policy, so its entries are read once. */
const readEntries = new WeakMap<HostPolicy['allowed'], Entry[]>();

function entriesOf({ allowed }: HostPolicy): Entry[] {
  const entries =
    readEntries.get(allowed) ??
    allowed.flatMap(({ host, source }) => readAllowedHosts([host]).map((entry) => ({ ...entry, source })));
  readEntries.set(allowed, entries);
  return entries;
}

/** Anyone who can change a repository's files can name a package source, so that opens no closed address. */
function adminEntriesOf(policy: HostPolicy): Entry[] {
  return entriesOf(policy).filter(({ source }) => source !== 'package-source');
}
