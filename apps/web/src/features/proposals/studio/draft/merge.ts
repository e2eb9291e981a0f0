import type { Proposal, ProposedTicket, Role } from '@detent/plans';

/** Something that both sides changed, differently. */
export interface Conflict {
  readonly id: string;
  /** The title of the ticket or the role, or else the name of the part. */
  readonly subject: string;
  /** Without one, one side deleted what the other edited, and the values say whether each side has it. */
  readonly field?: string;
  readonly mine: unknown;
  readonly theirs: unknown;
}

export interface Sides<Value> {
  readonly base: Value;
  readonly mine: Value;
  readonly theirs: Value;
}

/** Both sides' changes, field by field. A conflict goes to mine, unless its id is among those `yielded`. */
export function mergeProposals(
  sides: Sides<Proposal>,
  yielded: readonly string[] = [],
): { content: Proposal; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  function settle<Value>(about: Omit<Conflict, 'mine' | 'theirs'>, mine: Value, theirs: Value): Value {
    conflicts.push({ ...about, mine, theirs });
    return yielded.includes(about.id) ? theirs : mine;
  }

  function record<Item extends object>(id: string, subject: string, { base, mine, theirs }: Sides<Item>): Item {
    const merged = { ...theirs };
    for (const field in { ...base, ...mine }) {
      if (mine[field] === base[field] || mine[field] === theirs[field]) continue;
      const contested = theirs[field] !== base[field];
      const about = { id: `${id} ${field}`, subject, field };
      merged[field] = contested ? settle(about, mine[field], theirs[field]) : mine[field];
    }
    return merged;
  }

  function list<Item extends Role | ProposedTicket>(
    part: string,
    lists: Sides<readonly Item[]>,
    mergeOne: (id: string, subject: string, item: Sides<Item>) => Item,
  ): Item[] {
    const keys = new Set([...lists.theirs, ...lists.mine].map(({ key }) => key));
    return [...keys].flatMap((key) => {
      const { base, mine, theirs } = each(lists, (items) => items.find((item) => item.key === key));
      const id = `${part} ${key}`;
      if (mine && theirs) return [mergeOne(id, mine.title, { base: base ?? theirs, mine, theirs })];
      const only = mine ?? theirs;
      if (!only || (base && isSame(base, only))) return [];
      return !base || settle({ id, subject: only.title }, Boolean(mine), Boolean(theirs)) ? [only] : [];
    });
  }

  const { goal } = record(
    'overview',
    'Overview',
    each(sides, ({ goal }) => ({ goal })),
  );
  const budget = record(
    'budget',
    'Budget',
    each(sides, (side) => side.budget),
  );
  const synthesis = record(
    'synthesis',
    'Synthesis',
    each(sides, (side) => side.synthesis),
  );
  const roles = list(
    'role',
    each(sides, (side) => side.roles),
    record,
  );
  const tickets = list(
    'ticket',
    each(sides, (side) => side.tickets),
    (id, subject, ticket) => ({
      ...record(
        id,
        subject,
        each(ticket, ({ dependsOn: _, ...fields }) => fields),
      ),
      dependsOn: mergeLinks(each(ticket, ({ dependsOn }) => dependsOn)),
    }),
  );
  return { content: mended({ goal, roles, tickets, synthesis, budget }, sides), conflicts };
}

function each<From, To>({ base, mine, theirs }: Sides<From>, pick: (side: From) => To): Sides<To> {
  return { base: pick(base), mine: pick(mine), theirs: pick(theirs) };
}

function isSame(one: object, other: object): boolean {
  const fields = Object.keys({ ...one, ...other });
  return JSON.stringify(one, fields) === JSON.stringify(other, fields);
}

/** Links never conflict: one that either side added is added, and one that either removed is removed. */
function mergeLinks({ base, mine, theirs }: Sides<readonly string[]>): string[] {
  const kept = (key: string): boolean => !base.includes(key) || (mine.includes(key) && theirs.includes(key));
  return [...new Set([...theirs, ...mine])].filter(kept);
}

/** One side may point at what the other deleted. Such links go, and such a role comes back. */
function mended(merged: Proposal, { mine, theirs }: Sides<Proposal>): Proposal {
  const present = new Set(merged.tickets.map(({ key }) => key));
  const wanted = new Set([...merged.roles.map(({ key }) => key), merged.synthesis.role]);
  for (const { role } of merged.tickets) wanted.add(role);
  const known = [...merged.roles, ...theirs.roles, ...mine.roles];
  return {
    ...merged,
    roles: [...wanted].flatMap((key) => known.find((role) => role.key === key) ?? []),
    tickets: merged.tickets.map(({ dependsOn, parent, ...ticket }) => ({
      ...ticket,
      dependsOn: dependsOn.filter((key) => present.has(key)),
      parent: parent && present.has(parent) ? parent : undefined,
    })),
  };
}
