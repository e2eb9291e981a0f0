import { leafGraph, leavesUnder, type ProposedTicket, reachable, withDependencies } from '@detent/plans';

/** The leaves that these keys need approved, other than those that already are. */
export function closedSubset(
  tickets: readonly ProposedTicket[],
  approved: readonly string[],
  keys: readonly string[],
): string[] {
  return withDependencies(tickets, keys).filter((key) => !approved.includes(key));
}

/** Ticking a node ticks what it waits for, and clearing one clears what waits for it. */
export function toggled(
  tickets: readonly ProposedTicket[],
  approved: readonly string[],
  chosen: readonly string[],
  key: string,
): string[] {
  const leaves = (leavesUnder(tickets).get(key) ?? []).filter((leaf) => !approved.includes(leaf));
  if (leaves.some((leaf) => !chosen.includes(leaf))) return closedSubset(tickets, approved, [...chosen, key]);
  const graph = leafGraph(tickets);
  return chosen.filter((other) => {
    const needs = reachable(graph, [other]);
    return !leaves.some((leaf) => needs.has(leaf));
  });
}
