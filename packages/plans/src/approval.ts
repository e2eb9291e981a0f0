import { diffProposals } from './diff.ts';
import { leafGraph, leavesUnder, withAncestors, withDependencies } from './graph.ts';
import type { Proposal } from './proposal.ts';

export type Selection = { readonly leaves: string[] } | { readonly problem: string };

/** The leaves that are approved once `keys` are: all, without keys. Refused unless that is closed under dependencies. */
export function selectForApproval(
  { tickets }: Proposal,
  approved: readonly string[],
  keys?: readonly string[],
): Selection {
  const under = leavesUnder(tickets);
  const named = keys ?? [...under.keys()];
  const unknown = named.filter((key) => !under.has(key));
  if (unknown.length > 0) return { problem: `There is no node with the key ${quoted(unknown)}.` };

  const chosen = new Set([...approved, ...named.flatMap((key) => under.get(key) ?? [])]);
  const leaves = withDependencies(tickets, [...chosen]);
  const missing = leaves.filter((key) => !chosen.has(key));
  return missing.length > 0
    ? { problem: `The chosen nodes depend on ${quoted(missing)}. Approve those with them, or first.` }
    : { leaves };
}

/** What can no longer change: the approved leaves, the nodes above them, and the roles that work on them. */
export function frozenParts(
  { tickets }: Proposal,
  approved: readonly string[],
): Record<'ticket' | 'role', Set<string>> {
  const roles = tickets.filter(({ key }) => approved.includes(key)).map(({ role }) => role);
  return { ticket: withAncestors(tickets, approved), role: new Set(roles) };
}

/** The leaves that are not yet approved, and the nodes above them. */
export function undecidedNodes({ tickets }: Proposal, approved: readonly string[]): Set<string> {
  return withAncestors(
    tickets,
    [...leafGraph(tickets).keys()].filter((key) => !approved.includes(key)),
  );
}

/** How a valid `next` revision would change work that is already approved. Empty if it leaves that alone. */
export function frozenProblems(current: Proposal, next: Proposal, approved: readonly string[]): string[] {
  const frozen = frozenParts(current, approved);
  const edited = diffProposals(current, next)
    .filter(({ part, key }) => part !== 'overview' && frozen[part].has(key))
    .map(({ part, key }) => `The ${part} "${key}" is approved, so it cannot be changed or removed. Keep it as it was.`);
  if (edited.length > 0) return edited;

  // A new child changes what its parent stands for, without touching the parent.
  const [before, after] = [leafGraph(current.tickets), leafGraph(next.tickets)];
  return approved
    .filter((key) => after.get(key)?.toSorted().join('\n') !== before.get(key)?.toSorted().join('\n'))
    .map((key) => `"${key}" is approved, so nothing can be added under it, or under a node that it waits for.`);
}

function quoted(keys: readonly string[]): string {
  return keys.map((key) => `"${key}"`).join(', ');
}
