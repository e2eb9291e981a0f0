import { leafGraph, leavesUnder, type ProposedTicket, withDependencies } from '@detent/plans';

export interface Subset {
  /** The leaves that are not yet approved. */
  readonly open: string[];
  /** Those of them that are chosen, themselves or through a parent. All, where nobody is choosing. */
  readonly leaves: string[];
  /** Those that the chosen ones wait for, and that are not chosen. */
  readonly missing: string[];
}

export function subsetOf(
  tickets: readonly ProposedTicket[],
  approved: readonly string[],
  chosen: readonly string[] | undefined,
): Subset {
  const open = [...leafGraph(tickets).keys()].filter((key) => !approved.includes(key));
  if (!chosen) return { open, leaves: open, missing: [] };
  const under = leavesUnder(tickets);
  const ticked = new Set(chosen.flatMap((key) => under.get(key) ?? []));
  const leaves = open.filter((key) => ticked.has(key));
  const missing = withDependencies(tickets, leaves).filter((key) => !ticked.has(key) && open.includes(key));
  return { open, leaves, missing };
}
