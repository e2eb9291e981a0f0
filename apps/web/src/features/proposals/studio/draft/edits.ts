import { type Proposal, type ProposedTicket, type Role, withAncestors } from '@detent/plans';

/** Random, so that what two people add at once does not collide when their drafts are merged. */
export function freshKey(noun: string): string {
  return `${noun}-${Math.random().toString(36).slice(2, 7)}`;
}

export function changeTicket(proposal: Proposal, key: string, change: Partial<ProposedTicket>): Proposal {
  return { ...proposal, tickets: proposal.tickets.map((one) => (one.key === key ? { ...one, ...change } : one)) };
}

export function changeRole(proposal: Proposal, key: string, change: Partial<Role>): Proposal {
  return { ...proposal, roles: proposal.roles.map((one) => (one.key === key ? { ...one, ...change } : one)) };
}

export function addTicket(proposal: Proposal, ticket: Pick<ProposedTicket, 'key'> & Partial<ProposedTicket>): Proposal {
  const blank = { title: '', description: '', dependsOn: [], role: proposal.synthesis.role };
  return { ...proposal, tickets: [...proposal.tickets, { ...blank, ...ticket }] };
}

/** Makes `to` wait for `from`, or no longer. */
export function setLink(proposal: Proposal, from: string, to: string, linked: boolean): Proposal {
  const others = proposal.tickets.find(({ key }) => key === to)?.dependsOn.filter((key) => key !== from) ?? [];
  return changeTicket(proposal, to, { dependsOn: linked ? [...others, from] : others });
}

/** The rest keeps its order: its children move up a level, and what waited for it waits for what it stood for. */
export function removeTicket(proposal: Proposal, key: string): Proposal {
  const gone = proposal.tickets.find((ticket) => ticket.key === key);
  if (!gone) return proposal;
  const children = proposal.tickets.filter(({ parent }) => parent === key).map((child) => child.key);
  const standIns = children.length > 0 ? children : gone.dependsOn;
  const tickets = proposal.tickets
    .filter((ticket) => ticket !== gone)
    .map((ticket) => {
      const own = ticket.dependsOn.flatMap((other) => (other === key ? standIns : [other]));
      return ticket.parent === key
        ? { ...ticket, parent: gone.parent, dependsOn: [...new Set([...own, ...gone.dependsOn])] }
        : { ...ticket, dependsOn: [...new Set(own)] };
    });
  return { ...proposal, tickets };
}

/** The tickets that this one could be put under: any but itself and what is under it. */
export function possibleParents({ tickets }: Proposal, key: string): ProposedTicket[] {
  return tickets.filter((other) => !withAncestors(tickets, [other.key]).has(key));
}

/** Puts back, as they are in `saved`, the parts that were approved while the draft was being edited. */
export function restoreFrozen(
  draft: Proposal,
  saved: Proposal,
  frozen: Record<'ticket' | 'role', ReadonlySet<string>>,
): Proposal {
  function restored<Item extends { key: string }>(mine: Item[], theirs: Item[], keys: ReadonlySet<string>): Item[] {
    const approved = theirs.filter(({ key }) => keys.has(key));
    return [...new Map([...mine, ...approved].map((item) => [item.key, item])).values()];
  }
  return {
    ...draft,
    roles: restored(draft.roles, saved.roles, frozen.role),
    tickets: restored(draft.tickets, saved.tickets, frozen.ticket),
  };
}
