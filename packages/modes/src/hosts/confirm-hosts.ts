import type { Rule } from '../guard.ts';
import { decideHost, hostRulesToRemember } from './decide-host.ts';
import { explainHost } from './explain-host.ts';
import type { HostPolicy } from './host-policy.ts';
import { formatTarget, type Target } from './target.ts';

/** The hosts that a confirmation is about. */
export interface AskedHosts {
  readonly targets: readonly Target[];
  readonly holdsSecrets: boolean;
  /** What has already run without them. Not set where the command waits for the answer. */
  readonly refusedIn?: 'command' | 'setup';
}

export interface HostPrompt {
  readonly hosts: AskedHosts;
  readonly reason: string;
  readonly remembers: readonly Rule[];
}

export const maxHostsInTitle = 3;

/** What to ask about those of the hosts that need a confirmation, if any do. */
export function promptForHosts(policy: HostPolicy, wanted: readonly Target[]): HostPrompt | undefined {
  const asking = wanted
    .map(({ hostname, port }) => ({ target: { hostname, port }, ruling: decideHost(policy, { hostname, port }) }))
    .filter(({ ruling }) => ruling.decision === 'prompt');
  if (asking.length === 0) return undefined;
  const targets = asking.map(({ target }) => target);
  const reasons = asking.map(({ target, ruling }) =>
    asking.length > 1 && ruling.by !== 'rule' ? whyAskAboutSeveral(policy) : explainHost(target, ruling),
  );
  const forRepository = hostRulesToRemember(policy, targets);
  return {
    hosts: { targets, holdsSecrets: policy.holdsSecrets },
    reason: [...new Set(reasons)].slice(0, maxHostsInTitle).join(' '),
    // An agent's rule that asks comes before any rule of the repository.
    remembers: forRepository.length > 0 ? forRepository : hostRulesToRemember(policy, targets, 'space'),
  };
}

function whyAskAboutSeveral({ actsFreely }: HostPolicy): string {
  return actsFreely
    ? 'This command holds secrets, so a person must confirm each new host even under “Act freely”.'
    : "A person must confirm each host that is neither the repository's git host nor one of its package sources.";
}

/**
 * Why a command that names these hosts does not start, if so. A closed address is no such reason: `localhost` may be
 * the command's own server.
 */
export function whyNotHosts(policy: HostPolicy, named: readonly Target[]): string | undefined {
  for (const target of named) {
    const ruling = decideHost(policy, target);
    if (ruling.decision === 'deny' && ['rule', 'unattended', 'declined'].includes(ruling.by))
      return explainHost(target, ruling);
  }
  return undefined;
}

/** As in "a.example:443 and b.example:80". A long list is cut short. */
export function listHosts(targets: readonly Target[], max: number = maxHostsInTitle): string {
  const more = targets.length > max ? [`${targets.length - max} more`] : [];
  return new Intl.ListFormat('en').format([...targets.slice(0, max).map(formatTarget), ...more]);
}

export function titleOfHosts({ targets, refusedIn }: AskedHosts): string {
  return `Let ${refusedIn === 'setup' ? 'the setup command' : 'a command'} reach ${listHosts(targets)}`;
}

export const secretsWarning =
  'This command holds the repository’s secrets, and could send them to any host that you allow.';

/** What allowing the hosts does, for whoever is asked. */
export function describeGrant({ refusedIn }: AskedHosts): string {
  if (!refusedIn) return 'The command has not run yet. Allowing covers this command line for the rest of the turn.';
  return refusedIn === 'setup'
    ? 'The setup has already run, without this connection. If you allow it, the setup runs again before the agent’s next command.'
    : 'The command has already run, without this connection. If you allow it, the agent can run it again in this turn.';
}
