import { describeBudget } from './budget.ts';
import type { Proposal } from './proposal.ts';

export interface Change {
  readonly part: 'overview' | 'role' | 'ticket';
  /** The role's or the ticket's. Empty for the overview. */
  readonly key: string;
  readonly title: string;
  readonly kind: 'added' | 'removed' | 'changed';
  /** Only those that differ, as text. A side that lacks the field is empty. */
  readonly fields: { readonly name: string; readonly before: string; readonly after: string }[];
}

interface Item extends Pick<Change, 'part' | 'key' | 'title'> {
  readonly fields: Readonly<Record<string, string>>;
}

/** What differs between two revisions. Roles and tickets are matched by key, and their order is no change. */
export function diffProposals(before: Proposal, after: Proposal): Change[] {
  const [old, fresh] = [itemsOf(before), itemsOf(after)];
  return [...new Map([...fresh, ...old, ...fresh])].flatMap(([id, { part, key, title, fields: named }]) => {
    const [was, is] = [old.get(id), fresh.get(id)];
    const fields = Object.keys(named)
      .map((name) => ({ name, before: was?.fields[name] ?? '', after: is?.fields[name] ?? '' }))
      .filter((field) => field.before !== field.after);
    const missingSide = was ? 'removed' : 'added';
    return fields.length > 0 ? [{ part, key, title, kind: was && is ? 'changed' : missingSide, fields }] : [];
  });
}

/** Those of the changes from `base` to `current` that `next` does not keep. */
export function undoneChanges(base: Proposal, current: Proposal, next: Proposal): Change[] {
  const further = diffProposals(current, next);
  return diffProposals(base, current).filter(({ part, key, fields }) =>
    further
      .find((change) => change.part === part && change.key === key)
      ?.fields.some(({ name }) => fields.some((field) => field.name === name)),
  );
}

/** A line for each change, with the new text. */
export function describeChanges(changes: readonly Change[]): string {
  return changes
    .map(({ part, key, kind, fields }) => {
      const what = part === 'overview' ? 'the overview' : `the ${part} "${key}"`;
      const values = kind === 'removed' ? [] : fields.map(({ name, after }) => `\n  ${name}: ${after || '(none)'}`);
      return `- ${kind} ${what}${values.join('')}`;
    })
    .join('\n');
}

function itemsOf({ goal, budget, synthesis, roles, tickets }: Proposal): Map<string, Item> {
  const overview = {
    Goal: goal,
    Budget: describeBudget(budget),
    'Synthesis role': synthesis.role,
    'Synthesis instructions': synthesis.instructions,
  };
  const items: Item[] = [
    { part: 'overview', key: '', title: 'Overview', fields: overview },
    ...roles.map(({ key, title, instructions, agentId = '' }) => ({
      part: 'role' as const,
      key,
      title,
      fields: { Title: title, Instructions: instructions, Agent: agentId },
    })),
    ...tickets.map(({ key, title, description, dependsOn, role, parent = '' }) => ({
      part: 'ticket' as const,
      key,
      title,
      fields: {
        Title: title,
        Description: description,
        'Waits for': [...new Set(dependsOn)].sort().join(', '),
        Role: role,
        'Part of': parent,
      },
    })),
  ];
  return new Map(items.map((item) => [`${item.part} ${item.key}`, item]));
}
